#pragma once

#include <optional>

#include "engine/render/draw_list.h"
#include "engine/render/lamp_grid.h"
#include "engine/render/shader_library.h"
#include "engine/render/shadow_map.h"

namespace undercroft {

/// Draws a cube of depth round each of the lamps nearest to the camera, so that props cast shadows.
/// All the faces of all the cubes share one texture. A lamp keeps
/// its cube for as long as it is chosen, and nothing near it changes.
class LampShadowPass {
public:
    explicit LampShadowPass(ShaderLibrary& shaders)
        : shader_(shaders.add("depth_only.vert", "depth_only.frag")) {}

    /// Also tells the table of lamps which have shadows.
    void draw(const DrawContext& context, LampGrid& lamps);

    void bind() const { map_.bind(); }

    /// Makes the next `draw` draw everything.
    void forget() { places_ = {}; }

    /// The same for the lamps that these chunks could shade.
    void forget_near(std::span<const ChunkCoord> chunks);

private:
    /// As in shaders/lamp_atlas.glsl.
    static constexpr std::size_t most_lamps = 24;
    static_assert(most_lamps <= 32, "LampTable has five bits for a lamp's place in the atlas");

    /// The lamp that a place in the atlas holds.
    struct Place {
        ChunkCoord chunk;
        Light light;
        bool operator==(const Place&) const = default;
    };

    /// Finds a place for each lamp, in order. Lamps that have one keep it.
    std::vector<std::size_t> assign(std::span<const Place> wanted, std::vector<std::size_t>& fresh);
    void draw_places(const DrawContext& context, std::span<const std::size_t> places);

    Shader& shader_;
    DrawList list_;
    ShadowMap map_{TextureUnit::lamp_shadow};
    InstanceFilter filter_;
    std::array<std::optional<Place>, most_lamps> places_;
    std::vector<LampTable::Slot> slots_;  ///< Of the lamps that were last given shadows.
};

}  // namespace undercroft
