#include "engine/render/trace_horizon.h"

#include <algorithm>

#include "engine/render/frustum.h"
#include "engine/render/ground_list.h"

namespace undercroft {
namespace {

/// As in shaders/ground.vert: where the land begins to sink.
constexpr float unsunk_share = 0.9F;

bool is_above_land(const DrawContext& context) {
    const FrameView& view = context.view;
    const auto found = context.chunks.chunks().find(view.anchor);
    if (!view.is_over_land() || found == context.chunks.chunks().end()) {
        return false;
    }
    const std::optional<Ground>& ground = found->second.scene->ground;

    // Any nearer, and the near plane could cut through it.
    return ground &&
           view.cull_view.eye.y > surface_at(ground->heights, on_plan(view.cull_view.eye)).height +
                                      4 * view.depth_range.x;
}

/// Takes a chunk's blocks `side` by `side` at a time.
void add_blocks(std::span<const float> lows, int side, glm::vec2 corner, HorizonCuller& hills) {
    const float side_m = static_cast<float>(side * GpuGround::block_squares) * ground_spacing_m;
    for (const GridPoint part : GridRect{{0, 0}, GridPoint(GpuGround::blocks / side)}) {
        float low = std::numeric_limits<float>::max();
        for (const GridPoint block : GridRect{part * side, (part + 1) * side}) {
            low = std::min(low, lows[block.y * GpuGround::blocks + block.x]);
        }
        hills.add({corner + glm::vec2(part) * side_m, corner + glm::vec2(part + 1) * side_m}, low);
    }
}

}  // namespace

bool trace_horizon(const DrawContext& context, HorizonCuller& hills) {
    const FrameView& view = context.view;
    const CullView& cull_view = view.cull_view;
    if (!view.frame.method.culls_hidden || !view.frame.is_hazed() || !cull_view.is_perspective ||
        !is_above_land(context)) {
        return false;
    }

    const Frustum frustum(cull_view.clip);
    const glm::vec2 focus = on_plan(view.frame.camera.focus() - view.anchor.corner());
    hills.look_from(cull_view.eye);
    for (const auto& [coord, patch] : context.chunks.ground().patches()) {
        const Bounds box = patch.bounds.moved(coord.offset_from(view.anchor));
        const Rect area = on_plan(box);
        const float distance = glm::length(box.reach_from(cull_view.eye));
        if (!patch.lows || distance > cull_view.sight_m || !frustum.may_see(box) ||
            glm::length(area.reach_from(focus)) > unsunk_share * view.frame.loaded_m) {
            continue;
        }

        const int squares = GroundList::sliding_block(cull_view, distance);
        add_blocks(*patch.lows, squares / GpuGround::block_squares, area.min, hills);
    }
    hills.finish();
    return true;
}

}  // namespace undercroft
