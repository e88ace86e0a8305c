#include "generators/dressing/placed.h"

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

PieceIndex Variants::pick(Seed id) const {
    return pieces_[Random(id.derive("variant")).weighted(weights_)];
}

}  // namespace undercroft
