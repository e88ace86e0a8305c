#include "generators/indoor/dressing/placed.h"

namespace undercroft {

Instance pin(Seed id, PieceIndex piece, glm::vec3 pivot, glm::vec3 target, float yaw,
             glm::vec3 scale) {
    Random random(id.derive("tint"));
    const float brightness = random.uniform(0.93F, 1.05F);
    const float warmth = random.uniform(-0.02F, 0.02F);

    return {.id = id.bits(),
            .piece = piece,
            .position = target - Heading::from_yaw(yaw).turn(scale * pivot),
            .yaw = yaw,
            .scale = scale,
            .tint = {brightness + warmth, brightness, brightness - warmth}};
}

Variants::Variants(const Kit& kit, std::vector<PieceIndex> pieces) : pieces_(std::move(pieces)) {
    for (const PieceIndex piece : pieces_) {
        weights_.push_back(kit.pieces[piece].weight);
    }
}

Variants::Variants(const Kit& kit, Role role, const Space& space) {
    constexpr float theme_favour = 5;
    if (space.shape == Shape::cave) {
        pieces_ = kit.with_tag(role, cave_tag);
    }
    if (pieces_.empty()) {
        pieces_ = kit.with_role(role);
    }
    const std::string& theme = space.theme;
    weights_.reserve(pieces_.size());
    for (const PieceIndex index : pieces_) {
        const Piece& piece = kit.pieces[index];
        weights_.push_back(piece.weight * (piece.has_tag(theme) ? theme_favour : 1));
    }
}

Variants Variants::tagged(const Kit& kit, const Tags& tags) {
    for (const std::string& tag : tags) {
        std::vector<PieceIndex> props = kit.with_tag(Role::prop, tag);
        std::erase_if(props, [&](PieceIndex index) {
            return kit.pieces[index].is_borrowed && !kit.pieces[index].light;
        });
        if (!props.empty()) {
            return {kit, std::move(props)};
        }
    }
    return {};
}

PieceIndex Variants::pick(Seed id) const {
    if (pieces_.size() == 1) {
        return first();
    }
    return pieces_[Random(id.derive("variant")).weighted(weights_)];
}

}  // namespace undercroft
