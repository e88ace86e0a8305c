#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

#include "engine/render/frame.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// Draws chunks of instances, with one draw call for each mesh and material.
/// It needs a current context, and `load_driver`, from before it is made until it is destroyed.
class Renderer {
public:
    /// A tile's place in pixels from the picture's top left, and its pixels in sRGB with
    /// premultiplied alpha, bottom row first.
    using TileSink = std::function<void(const GridRect&, std::span<const std::uint8_t>)>;

    explicit Renderer(const std::filesystem::path& shaders);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    static constexpr double no_time_limit = std::numeric_limits<double>::max();

    /// Uploads the things that instances can be of. It forgets the chunks, which were of the last.
    void set_drawables(std::span<const Drawable> drawables);

    /// Makes these the chunks to draw, and returns whether they or their actors differ from last
    /// time. Only what does is uploaded, so call it every frame. Lamps that there is no time for
    /// within `allowance_ms` are lit by later calls.
    bool set_chunks(const Chunks& chunks, const Poses& poses = {},
                    double allowance_ms = no_time_limit);

    /// Draws the frame off screen.
    FrameStats draw(const Frame& frame);

    /// Draws a frame of any size in tiles of at most `tile_size`, row by row from the top left.
    /// Shadows, occlusion and bloom are worked out for the whole picture, so tiles meet unseen.
    FrameStats draw_in_tiles(const Frame& frame, glm::ivec2 tile_size, const TileSink& sink);

    /// Stretches what was last drawn over a part of the window, in pixels from its lower left.
    /// The rest is filled with `surround`.
    void show(const GridRect& area, glm::vec3 surround) const;

    /// What was last drawn, as a tile's pixels are.
    [[nodiscard]] std::vector<std::uint8_t> read_pixels() const;

    /// Shadow maps are kept while nothing moves. This makes the next frame draw them afresh.
    void forget_shadows();

    /// Takes up any shader file that has been saved since the last call, and returns whether a
    /// shader was replaced. One that does not compile keeps running as it was.
    bool reload_shaders();

    /// What is wrong with the shader files as they are now, each as FILE:LINE: CAUSE.
    [[nodiscard]] const std::vector<std::string>& shader_errors() const;

    [[nodiscard]] PoolStats pool_stats() const;

    /// Of the frame two before the last, if that was timed.
    [[nodiscard]] const PassTimes& pass_times() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace undercroft
