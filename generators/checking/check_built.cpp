#include "generators/checking/check_built.h"

#include <set>

namespace undercroft {
namespace {

/// What stands in which cell: a kind's name, a floor, a column and a row.
using Found = std::set<std::tuple<std::string, int, int, int>>;

Found find_things(const Subject& subject) {
    Found found;
    for (const auto& [chunk, scene] : subject.chunks) {
        subject.progress("Checking", 0, 0);
        const auto add = [&, offset = chunk.offset_from(subject.layout.origin)](
                             const std::string& what, glm::vec3 point) {
            const GridPoint cell = cell_holding(on_plan(point + offset), cell_size_m);
            found.emplace(what, static_cast<int>(-std::floor(point.y / storey_height_m)), cell.x,
                          cell.y);
        };
        for (const DoorKey& key : scene->keys) {
            add(key.name + " key", key.position);
        }

        // A door's cell is behind it.
        for (const Door& door : scene->doors) {
            add(door.is_secret ? "secret door" : door.key + " lock",
                at_height(door.box.centre - door.box.heading.forward() * (cell_size_m / 2),
                          (door.box.bottom + door.box.top) / 2));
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

void check_built(const Subject& subject, Faults& faults) {
    const Found found = find_things(subject);
    const auto expect = [&](const std::string& what, Place place) {
        if (!found.contains({what, place.floor, place.cell.x, place.cell.y})) {
            faults.add(Faults::Kind::missing, "A " + what + " is missing",
                       subject.in_world(place.middle()));
        }
    };

    for (const Marker& marker : subject.layout.markers) {
        if (marker.kind == Marker::Kind::chest) {
            expect("chest", marker.place);
        } else if (marker.key >= 0) {
            expect(key_colours.at(marker.key).name +
                       std::string(marker.kind == Marker::Kind::key ? " key" : " lock"),
                   marker.place);
        }
    }
    for (const DoorPlan& door : subject.layout.doors) {
        if (door.kind == DoorKind::secret) {
            expect("secret door", door.place);
        }
    }
}

}  // namespace undercroft
