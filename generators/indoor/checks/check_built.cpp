#include "generators/indoor/checks/check_built.h"

#include <set>

namespace undercroft {
namespace {

/// What stands in which cell: a kind's name, a floor, a column and a row.
using Found = std::set<std::tuple<std::string, int, int, int>>;

Found find_things(const CheckInputWith<IndoorPlan>& subject) {
    Found found;
    for (const auto& [chunk, scene] : subject.chunks) {
        subject.progress("Checking", 0, 0);
        const auto add = [&, offset = chunk.offset_from(subject.origin)](const std::string& what,
                                                                         glm::vec3 point) {
            const GridPoint cell = cell_holding(on_plan(point + offset), cell_size_m);
            found.emplace(what, static_cast<int>(-std::floor(point.y / storey_height_m)), cell.x,
                          cell.y);
        };
        for (const Actor& actor : scene->actors) {
            if (is_key(actor)) {
                add(actor.name + " key", actor.middle());
                continue;
            }
            // A door's cell is behind it.
            const OrientedBox& box = actor.box;
            add(is_secret_door(actor) ? "secret door" : actor.name + " lock",
                at_height(box.centre - box.heading.forward() * (cell_size_m / 2),
                          (box.bottom + box.top) / 2));
        }
        for (const Instance& instance : scene->instances) {
            if (const Piece& piece = subject.kit.pieces[instance.piece];
                piece.role == Role::prop && piece.has_tag(chest_tag)) {
                add("chest", instance.place(piece.bounds.centre()));
            }
        }
    }
    return found;
}

}  // namespace

void check_built(const CheckInputWith<IndoorPlan>& subject, Faults& faults) {
    const Found found = find_things(subject);
    const auto expect = [&](const std::string& what, Place place) {
        if (!found.contains({what, place.floor, place.cell.x, place.cell.y})) {
            faults.add(Faults::Kind::missing, "A " + what + " is missing",
                       subject.in_world(place.middle()));
        }
    };

    for (const Marker& marker : subject.plan.markers) {
        if (marker.kind == Marker::Kind::chest) {
            expect("chest", marker.place);
        } else if (marker.key >= 0) {
            expect(key_colours.at(marker.key).name +
                       std::string(marker.kind == Marker::Kind::key ? " key" : " lock"),
                   marker.place);
        }
    }
    for (const DoorPlan& door : subject.plan.doors) {
        if (door.kind == DoorKind::secret) {
            expect("secret door", door.place);
        }
    }
}

}  // namespace undercroft
