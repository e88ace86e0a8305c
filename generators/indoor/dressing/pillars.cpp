#include "generators/indoor/dressing/pillars.h"

#include <algorithm>

namespace undercroft {
namespace {

/// A top that was level with the wall's would flicker against it.
constexpr float least_rise_m = 0.02F;

/// A corner's pillar stands in at joints only if it hides less than this share of a wall piece.
constexpr float widest_stand_in = 0.45F;

Variants pillars_for(const Kit& kit, bool joint, float wall_length) {
    std::vector<PieceIndex> own;
    std::vector<PieceIndex> stand_ins;
    for (const PieceIndex index : kit.with_role(Role::pillar)) {
        const Piece& piece = kit.pieces[index];
        if (piece.pillar().joint == joint) {
            own.push_back(index);
        } else if (!joint || piece.bounds.size().x < wall_length * widest_stand_in) {
            stand_ins.push_back(index);
        }
    }
    return {kit, own.empty() ? stand_ins : own};
}

}  // namespace

void stand_pillars(std::span<const Post> posts, const Space& space, const Kit& kit,
                   std::vector<Placed>& placed) {
    const glm::vec3 wall = kit.first(Role::wall).bounds.size();
    const float wall_height = space.height;
    const Variants rocks(kit, space.shape == Shape::cave ? kit.with_tag(Role::pillar, cave_tag)
                                                         : std::vector<PieceIndex>());
    const Variants corners = rocks.empty() ? pillars_for(kit, false, wall.x) : rocks;
    const Variants joints = rocks.empty() ? pillars_for(kit, true, wall.x) : rocks;

    for (const Post& post : posts) {
        const Variants& variants =
            post.kind == Post::Kind::corner || (post.kind == Post::Kind::free && joints.empty())
                ? corners
                : joints;
        if (variants.empty()) {
            continue;
        }
        const PieceIndex piece = variants.pick(post.id);
        const Bounds& bounds = kit.pieces[piece].bounds;

        // A pillar made to rise a little above one course rises as far above a stack of them.
        const float natural = bounds.size().y;
        const float rise =
            natural < 1.5F * wall.y ? std::max(least_rise_m, natural - wall.y) : least_rise_m;
        const float open_height =
            natural >= wall_height + least_rise_m ? natural : wall_height + rise;
        const float height = space.is_covered ? wall_height + least_rise_m : open_height;

        // Turning a rock hides its repetition.
        const float yaw =
            rocks.empty() ? 0 : 90 * static_cast<float>(Random(post.id).between(0, 3));

        const glm::vec3 pivot = base_of(bounds);
        placed.push_back(
            {pin(post.id, piece, pivot, at_height(post.position, 0), yaw, {1, height / natural, 1}),
             post.anchor});
    }
}

}  // namespace undercroft
