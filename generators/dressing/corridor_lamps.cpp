#include "generators/dressing/corridor_lamps.h"

#include <algorithm>

#include "generators/dressing/prop_spots.h"

namespace undercroft {
namespace {

/// For each cell's length of wall.
constexpr float corridor_lamp_chance = 0.3F;

}  // namespace

std::vector<Placed> light_corridors(std::span<const Placed> pieces, std::span<const PropRule> rules,
                                    float density, const Kit& kit) {
    const auto rule = std::find_if(rules.begin(), rules.end(), [&](const PropRule& candidate) {
        return candidate.placement == Placement::wall && candidate.offset.y > 0 &&
               candidate.max > 0 && Prop::from(candidate, kit).piece.light;
    });
    if (rule == rules.end()) {
        return {};
    }

    const Prop lamp = Prop::from(*rule, kit);
    std::vector<Placed> lamps;
    for (const Placed& wall : pieces) {
        const Piece& piece = kit.pieces[wall.instance.piece];
        if (piece.role != Role::wall || piece.keep_clear) {
            continue;
        }

        const OrientedBox box = wall.instance.place(piece.bounds);
        const Survey::Face face = face_of(wall.instance, kit);
        const bool is_at_lamp_height = box.bottom <= rule->offset.y && rule->offset.y < box.top;
        const float chance = corridor_lamp_chance * density * face.length / cell_size_m;

        const Seed id = Seed(wall.instance.id).derive("lamp");
        Random random(id);
        if (is_at_lamp_height && random.chance(chance)) {
            lamps.push_back({lamp.instance(id, spot_at_wall(lamp, face, 0, random)), wall.anchor,
                             wall.light_reach});
        }
    }
    return lamps;
}

}  // namespace undercroft
