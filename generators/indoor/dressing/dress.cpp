#include "generators/indoor/dressing/dress.h"

#include "generators/indoor/dressing/alterations.h"
#include "generators/indoor/dressing/arrange.h"
#include "generators/indoor/dressing/fittings.h"
#include "generators/indoor/dressing/furnish_corridors.h"
#include "generators/indoor/dressing/pillars.h"
#include "generators/indoor/dressing/prop_rules.h"

namespace undercroft {
namespace {

Placed key_for(const Space& space, const Interior::KeySpot& spot, const Kit& kit) {
    return float_key(space.id.derive("key").derive(spot.key), spot, kit);
}

/// The plan's keys and chests come before any furniture. Lanes already lead to them.
void place_treasure(const RoomGeometry& geometry, const Style& style, const Kit& kit,
                    Placer& placer) {
    for (const Interior::KeySpot& spot : geometry.interior.keys) {
        const Placed key = key_for(geometry.space, {spot.position, std::max(spot.key, 0)}, kit);
        const auto add = [&](const Placed& it) {
            const OrientedBox footprint = it.instance.place(kit.pieces[it.instance.piece].bounds);
            if (spot.key >= 0) {
                placer.add_hovering(it, footprint);
            } else {
                placer.keep_clear(footprint);
            }
        };
        add(key);
        if (const std::optional<Placed> sigil = sigil_under(key, kit);
            sigil && style.prop_density > 0) {
            add(*sigil);
        }
    }

    for (const auto& [run, face] : geometry.placed_walls.bays) {
        if (!run->has_chest) {
            continue;
        }
        const Seed id = run->id.derive("chest");
        const Item chest = pick_chest(id, kit);
        const glm::vec2 out = Heading::from_yaw(face.yaw).forward();
        Spot spot = chest.against(
            {run->middle + out * glm::dot(face.middle - run->middle, out), run->length, face.yaw},
            0, face.yaw);
        for (int nudge = 0; nudge < 12 && geometry.structure.overlaps(chest.footprint(spot));
             ++nudge) {
            spot.centre += out * 0.1F;
        }
        placer.add(chest, id, spot);
    }
}

std::vector<Placed> furnish(const RoomGeometry& geometry, const Style& style, float rule_scale,
                            const Kit& kit, Notices& notices) {
    const Space& space = geometry.space;
    Placer placer(geometry);
    place_treasure(geometry, style, kit, placer);

    arrange_room(geometry, space.theme, style.prop_density, kit, placer);
    const bool is_plain = space.theme == plain_theme || !kit.knows(space.theme);
    apply_prop_rules(geometry, is_plain ? style.prop_rules : style.unthemed_rules,
                     style.prop_density * rule_scale, kit, placer, notices);
    if (space.shape == Shape::cave && space.theme != cave_theme) {
        arrange_room(geometry, cave_theme, style.prop_density, kit, placer);
    }
    std::vector<Placed> props = placer.take();
    for (const Interior::KeySpot& spot : geometry.interior.late_keys) {
        props.push_back(key_for(space, spot, kit));
    }
    return props;
}

}  // namespace

std::vector<Placed> dress(const Space& space, const Style& style, Flooring flooring, const Kit& kit,
                          Notices& notices, float rule_scale) {
    const Rolls rolls = space.rolls.value_or(style.rolls);
    std::vector<Placed> placed;
    placed.reserve(2 * (space.walls.size() + space.posts.size() + space.slabs.size()));

    PlacedWalls placed_walls = raise_walls(space, kit, placed);
    std::vector<Post>& posts = placed_walls.joints;
    posts.insert(posts.end(), space.posts.begin(), space.posts.end());
    std::erase_if(posts, [&](const Post& post) {
        return post.kind == Post::Kind::joint && !style.joint_pillars;
    });
    stand_pillars(posts, space, kit, placed);

    const std::vector<Placed> props =
        space.interior
            ? furnish(measure_room(space, placed_walls, placed, kit, rolls.props), style,
                      rule_scale, kit, notices)
            : furnish_corridors(space, placed_walls, style.prop_density, rolls.props, kit);
    placed.insert(placed.end(), props.begin(), props.end());
    hang_doors(placed_walls, kit, placed);
    reroll_walls(space, rolls.walls, kit, placed);
    knock_down_walls(space, kit, placed);

    if (space.stairs) {
        build_stairs(*space.stairs, kit, placed);
    }
    if (space.has_floor) {
        lay_floors(space, flooring, kit, placed);
    }
    if (space.has_ceiling && style.ceiling) {
        hang_ceilings(space, kit, placed);
    }
    return placed;
}

}  // namespace undercroft
