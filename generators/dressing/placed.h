#pragma once

#include <vector>

#include "engine/core/random.h"
#include "engine/scene/scene.h"

namespace undercroft {

/// An instance in its space's frame.
struct Placed {
    Instance instance;
    glm::vec2 anchor{};  ///< It belongs to the chunk that holds this point.
    Rect light_reach;
};

/// An instance whose piece-space point `pivot` lands at `target`, with a slight tint of its own.
/// This is what frees placement from where a model's author put the origin.
Instance pin(Seed id, PieceIndex piece, glm::vec3 pivot, glm::vec3 target, float yaw,
             glm::vec3 scale = glm::vec3(1));

/// Pieces that can stand in for one another.
class Variants {
public:
    Variants(const Kit& kit, std::vector<PieceIndex> pieces);
    Variants(const Kit& kit, Role role) : Variants(kit, kit.with_role(role)) {}

    [[nodiscard]] bool empty() const { return pieces_.empty(); }

    /// The one that sets the module size.
    [[nodiscard]] PieceIndex first() const { return pieces_.front(); }

    /// One of them, by weight.
    [[nodiscard]] PieceIndex pick(Seed id) const;

private:
    std::vector<PieceIndex> pieces_;
    std::vector<float> weights_;
};

}  // namespace undercroft
