#include "engine/render/trace_skyline.h"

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
    return ground && view.lens.eye.y > surface_at(ground->heights, on_plan(view.lens.eye)).height +
                                           4 * view.depth_range.x;
}

/// Takes a chunk's blocks `side` by `side` at a time.
void add_blocks(std::span<const float> lows, int side, glm::vec2 corner, Skyline& skyline) {
    const float side_m = static_cast<float>(side * GpuGround::block_squares) * ground_spacing_m;
    for (const GridPoint part : GridRect{{0, 0}, GridPoint(GpuGround::blocks / side)}) {
        float low = std::numeric_limits<float>::max();
        for (const GridPoint block : GridRect{part * side, (part + 1) * side}) {
            low = std::min(low, lows[block.y * GpuGround::blocks + block.x]);
        }
        skyline.add({corner + glm::vec2(part) * side_m, corner + glm::vec2(part + 1) * side_m},
                    low);
    }
}

}  // namespace

bool trace_skyline(const DrawContext& context, Skyline& skyline) {
    const FrameView& view = context.view;
    const Lens& lens = view.lens;
    if (!view.frame.method.culls_hidden || !view.frame.is_hazed() || !lens.is_perspective ||
        !is_above_land(context)) {
        return false;
    }

    const Frustum frustum(lens.clip);
    const glm::vec2 focus = on_plan(view.frame.camera.focus() - view.anchor.corner());
    skyline.look_from(lens.eye);
    for (const auto& [coord, patch] : context.chunks.ground().patches()) {
        const Bounds box = patch.bounds.moved(coord.offset_from(view.anchor));
        const Rect area = on_plan(box);
        const float distance = glm::length(box.reach_from(lens.eye));
        if (!patch.lows || distance > lens.sight_m || !frustum.may_see(box) ||
            glm::length(area.reach_from(focus)) > unsunk_share * view.frame.loaded_m) {
            continue;
        }

        const int squares = GroundList::sliding_block(lens, distance);
        add_blocks(*patch.lows, squares / GpuGround::block_squares, area.min, skyline);
    }
    skyline.finish();
    return true;
}

}  // namespace undercroft
