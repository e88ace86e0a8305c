#pragma once

#include "engine/scene/scene.h"
#include "generators/indoor/tracing/space.h"
#include "generators/kit/placing.h"

namespace undercroft {

/// An instance in its space's frame.
struct Placed {
    Instance instance;
    glm::vec2 anchor{};  ///< It belongs to the chunk that holds this point.
    Use use = Use::none;
    int key = -1;  ///< For a key or a locked door: an index into `key_colours`.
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

    /// Those of a role that suit a space. A cave takes the cave pieces, if there are any, and a
    /// piece that is tagged with the space's theme is chosen more often.
    Variants(const Kit& kit, Role role, const Space& space);

    /// The props with the first of the tags that any has. Of borrowed props, only lamps count.
    static Variants tagged(const Kit& kit, const Tags& tags);

    /// Those for which `is_kept(index)` holds, or all of them if it holds for none.
    template <typename Predicate>
    [[nodiscard]] Variants preferring(Predicate is_kept) const {
        Variants kept;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            if (is_kept(pieces_[i])) {
                kept.pieces_.push_back(pieces_[i]);
                kept.weights_.push_back(weights_[i]);
            }
        }
        return kept.empty() ? *this : kept;
    }

    [[nodiscard]] bool empty() const { return pieces_.empty(); }

    /// The one that sets the module size.
    [[nodiscard]] PieceIndex first() const { return pieces_.front(); }

    /// One of them, by weight.
    [[nodiscard]] PieceIndex pick(Seed id) const;

private:
    Variants() = default;

    std::vector<PieceIndex> pieces_;
    std::vector<float> weights_;
};

}  // namespace undercroft
