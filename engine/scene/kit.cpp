#include "engine/scene/kit.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/random.h"
#include "engine/core/text.h"

namespace undercroft {

const std::vector<std::string>& role_names() {
    static const std::vector<std::string> names{"wall",  "doorway", "pillar",
                                                "floor", "ceiling", "prop"};
    return names;
}

std::vector<Bounds> Piece::solids() const {
    constexpr float floor_thickness_m = 0.5F;
    const glm::vec3 low = bounds.min;
    const glm::vec3 high = bounds.max;

    if (role == Role::floor) {
        return {{{low.x, surface - floor_thickness_m, low.z}, {high.x, surface, high.z}}};
    }
    if (role == Role::doorway) {
        return {{low, {opening.min.x, high.y, high.z}},
                {{opening.max.x, low.y, low.z}, high},
                {{opening.min.x, opening.max.y, low.z}, {opening.max.x, high.y, high.z}}};
    }
    return solid ? std::vector{bounds} : std::vector<Bounds>{};
}

std::vector<PieceIndex> Kit::with_role(Role role) const {
    std::vector<PieceIndex> found;
    for (PieceIndex i = 0; i < pieces.size(); ++i) {
        if (pieces[i].role == role) {
            found.push_back(i);
        }
    }
    return found;
}

std::optional<PieceIndex> Kit::find_prop(std::string_view prop_name) const {
    for (const PieceIndex i : with_role(Role::prop)) {
        if (same_name(pieces[i].name, prop_name)) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Kit::prop_names() const {
    std::vector<std::string> names;
    for (const PieceIndex i : with_role(Role::prop)) {
        names.push_back(pieces[i].name);
    }
    return names;
}

std::string Kit::fingerprint() const {
    Seed hash;
    for (const Piece& piece : pieces) {
        hash = hash.derive(piece.name).derive(role_names()[static_cast<std::size_t>(piece.role)]);
        for (const float measure :
             {piece.bounds.min.x, piece.bounds.min.y, piece.bounds.min.z, piece.bounds.max.x,
              piece.bounds.max.y, piece.bounds.max.z, piece.weight, piece.centre_line,
              piece.surface, piece.opening.min.x, piece.opening.max.x, piece.opening.max.y}) {
            hash = hash.absorb(measure);
        }
        for (const bool trait :
             {piece.keep_clear, piece.joint, piece.solid, piece.light.has_value()}) {
            hash = hash.derive(trait ? 1 : 0);
        }
    }
    return fmt::format("{:016x}", hash.bits());
}

}  // namespace undercroft
