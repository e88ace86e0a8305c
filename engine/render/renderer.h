#pragma once

#include <filesystem>
#include <memory>

#include "engine/render/frame.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// Draws chunks made from a kit. The window and the headless commands both draw through it.
/// It needs a current context, and `load_driver`, from before it is made until it is destroyed.
class Renderer {
public:
    explicit Renderer(const std::filesystem::path& shaders);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Makes these the things to draw. Only what differs from last time is uploaded, so call it
    /// every frame.
    void set_scene(const std::shared_ptr<const Kit>& kit, const Chunks& chunks);

    /// Draws the frame's tile off screen.
    FrameStats draw(const Frame& frame);

    /// Stretches what was last drawn over a part of the window, in pixels from its lower left.
    void show(const GridRect& area) const;

    /// What was last drawn: RGB, bottom row first.
    [[nodiscard]] std::vector<std::uint8_t> read_pixels() const;

    [[nodiscard]] PoolStats pool_stats() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace undercroft
