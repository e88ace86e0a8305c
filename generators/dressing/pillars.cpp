#include "generators/dressing/pillars.h"

#include <algorithm>

namespace undercroft {
namespace {

Variants pillars_for(const Kit& kit, bool joint) {
    std::vector<PieceIndex> pillars = kit.with_role(Role::pillar);
    std::erase_if(pillars, [&](PieceIndex piece) { return kit.pieces[piece].joint != joint; });
    return {kit, pillars.empty() ? kit.with_role(Role::pillar) : pillars};
}

}  // namespace

void stand_pillars(std::span<const Post> posts, float wall_height, const Kit& kit,
                   std::vector<Placed>& placed) {
    const Variants corners = pillars_for(kit, false);
    const Variants joints = pillars_for(kit, true);
    if (corners.empty()) {
        return;
    }
    const float course_height = kit.pieces[kit.with_role(Role::wall).front()].bounds.size().y;

    for (const Post& post : posts) {
        const PieceIndex piece = (post.is_corner ? corners : joints).pick(post.id);
        const Bounds& bounds = kit.pieces[piece].bounds;

        // A pillar made to rise above one course of wall rises as far above a stack of them.
        const float natural = bounds.size().y;
        const float height = natural >= wall_height
                                 ? natural
                                 : wall_height + std::max(0.0F, natural - course_height);

        const glm::vec3 pivot = at_height(on_plan(bounds.centre()), bounds.min.y);
        placed.push_back(
            {pin(post.id, piece, pivot, at_height(post.position, 0), 0, {1, height / natural, 1}),
             post.anchor, Rect{post.position, post.position}.grown(cell_size_m / 4)});
    }
}

}  // namespace undercroft
