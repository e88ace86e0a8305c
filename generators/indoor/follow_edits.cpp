#include "generators/indoor/indoor_plan.h"
#include "generators/level/objects.h"

namespace undercroft {
namespace {

Place cell_of(const Object& object, const Kit& kit, const IndoorPlan& layout,
              glm::vec2 shift = glm::vec2(0)) {
    const glm::dvec3 place = object.place(kit) - layout.origin.corner();
    return {floor_at(place.y - layout.top_floor_m),
            cell_holding(on_plan(glm::vec3(place)) + shift, cell_size_m)};
}

void follow_marker(const ObjectOutcome& outcome, Marker::Kind kind, const Kit& kit,
                   IndoorPlan& layout) {
    const Object& taken = outcome.taken.value();
    const auto marker =
        std::find_if(layout.markers.begin(), layout.markers.end(), [&](const Marker& it) {
            return it.kind == kind && it.place == cell_of(taken, kit, layout) &&
                   (it.key < 0 || key_colours.at(it.key).name == taken.key);
        });
    if (marker == layout.markers.end()) {
        return;
    }
    const std::optional<Object>& added = outcome.added;
    const Place place = added ? cell_of(*added, kit, layout) : Place{-1};
    if (place.floor >= 0 && place.floor < layout.floor_count() &&
        layout.area().contains(place.cell) &&
        (kind == Marker::Kind::key || kit.pieces[added->instance.piece].has_tag(chest_tag))) {
        marker->place = place;
    } else {
        layout.markers.erase(marker);
    }
}

/// A door's cell is behind it.
void open_doorway(const Object& door, const Kit& kit, IndoorPlan& layout) {
    const Place place = cell_of(
        door, kit, layout, Heading::from_yaw(door.instance.yaw).forward() * (-cell_size_m / 2));
    for (DoorPlan& plan : layout.doors) {
        plan = plan.place == place ? DoorPlan{place, plan.towards} : plan;
    }
    std::erase_if(layout.markers, [&](const Marker& it) {
        return it.kind == Marker::Kind::lock && it.place == place;
    });
}

}  // namespace

void IndoorPlan::follow(const ObjectOutcome& outcome, const Kit& kit) {
    const bool stays = outcome.taken && outcome.added && outcome.edit.move == glm::dvec3(0) &&
                       outcome.edit.turn == 0;
    for (const std::optional<Object>* const object : {&outcome.taken, &outcome.added}) {
        if (*object && !stays && kit.pieces[(*object)->instance.piece].role == Role::wall) {
            const Instance& wall = (*object)->instance;
            wall_changes.push_back({wall.place(kit.pieces[wall.piece].bounds)
                                        .moved((*object)->chunk.offset_from(origin)),
                                    object == &outcome.added});
        }
    }
    if (!outcome.taken) {
        return;
    }
    if (outcome.taken->use == Use::key) {
        follow_marker(outcome, Marker::Kind::key, kit, *this);
    } else if (kit.pieces[outcome.taken->instance.piece].has_tag(chest_tag)) {
        follow_marker(outcome, Marker::Kind::chest, kit, *this);
    } else if (outcome.taken->use != Use::none && !stays) {
        open_doorway(*outcome.taken, kit, *this);
    }
}

}  // namespace undercroft
