#pragma once

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"
#include "engine/render/quality.h"
#include "engine/scene/camera.h"
#include "engine/scene/drawable.h"
#include "engine/scene/lighting/atmosphere.h"
#include "engine/scene/overlay.h"

namespace undercroft {

/// How a frame is drawn. None of it changes the picture.
struct DrawMethod {
    bool is_instanced = true;  ///< If not, each object has its own draw calls.
    bool culls_hidden = true;  ///< If not, each object is tested alone, and only against the view.
    bool is_timed = false;     ///< Whether `Renderer::pass_times` is kept up.

    bool operator==(const DrawMethod&) const = default;
};

/// All that decides a picture, besides the drawables and the chunks.
struct Frame {
    Camera camera;
    Environment environment;
    Quality quality = Quality::high;
    float roof_height = storey_height_m;

    /// Whether the level has a roof at the camera's place on the plan. If not, the camera is out of
    /// doors however low it is.
    bool has_roof = true;

    /// Under the sky, haze hides all that is further than this from the camera's focus, on the
    /// plan.
    float loaded_m = std::numeric_limits<float>::max();

    /// How far the camera's focus is under the top of a shaft or the land: 0 unless it is in a
    /// hollow.
    float buried_m = 0;

    /// Spends more on a view that is not moving: `high` quality's meshes and anti-aliasing.
    bool is_refined = false;

    /// Lights a roofed level by its lamps alone, even from outside.
    bool is_sunless = false;

    glm::ivec2 size{1280, 720};

    /// Leaves the backdrop out, so that only the level covers the picture.
    bool is_transparent = false;

    /// Only pieces whose middles lie between these heights are drawn, with the stairs down from
    /// them.
    float lowest = std::numeric_limits<float>::lowest();
    float highest = std::numeric_limits<float>::max();

    /// From above, what lies under this height fades with depth, so that stacked floors stay apart.
    float ground_height = 0;

    /// The height of the lowest floor that is drawn, which the bedrock carries.
    float base_height = 0;

    /// For each layer, the share of each chunk's instances that is left out, from the last
    /// backward. 1 hides the layer, and a share that falls to 0 shows it being built.
    std::array<float, layer_count> hidden{};

    /// While a level is shown being built, its lamps are dim, and its bedrock is missing or does
    /// not yet rise between its walls.
    float lamp_share = 1;
    enum class Bedrock { none, level, raised } bedrock = Bedrock::raised;

    Overlay overlay;  ///< Relative to the corner of the camera's chunk.
    DrawMethod method;

    [[nodiscard]] bool is_hazed() const { return loaded_m < std::numeric_limits<float>::max(); }

    /// From 0 on a shaft's first landing, where the sky can still be seen, to 1 on the next flight.
    [[nodiscard]] float underground() const { return glm::smoothstep(2.6F, 5.5F, buried_m); }

    /// 0 with the camera under the roof; 1 in the open, or so far above the roof that it is lifted
    /// off.
    [[nodiscard]] float outside() const {
        constexpr float dawn_m = 0.4F;  // The climb over which the dark gives way to day.
        if (camera.orbits() || !has_roof) {
            return camera.orbits() ? 1 : 1 - underground();
        }
        const float above_roof = static_cast<float>(camera.position.y) - roof_height;
        return camera.view == View::eye ? 0 : glm::smoothstep(0.0F, dawn_m, above_roof);
    }
};

/// Draw calls and triangles are summed over all passes.
struct FrameStats {
    std::size_t draw_calls = 0;
    std::size_t triangles = 0;
    std::size_t instances_drawn = 0;
    std::size_t instances_total = 0;
    std::size_t instances_listed = 0;  ///< Whose references were uploaded, as a view changed.
    double culling_ms = 0;
};

enum class Pass { shadows, depth, surfaces, ground, backdrop, halos, composite };
constexpr std::array pass_names{"Shadows",  "Depth", "Surfaces", "Ground",
                                "Backdrop", "Halos", "Finish"};

struct PassTime {
    float cpu_ms = 0;  ///< Culling and issuing its calls, with whatever the driver does in them.
    float gpu_ms = 0;
};
using PassTimes = std::array<PassTime, pass_names.size()>;

/// The state of the GPU's memory for the level.
struct PoolStats {
    std::size_t pages_in_use = 0;
    std::size_t pages_free = 0;
    std::size_t chunk_uploads = 0;  ///< Since the renderer was made.
    std::size_t drawable_uploads = 0;
    std::size_t bytes = 0;  ///< Of the pool, free pages included.
};

}  // namespace undercroft
