#include "app/export/maps/room_key.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr std::size_t most_kinds_named = 6;

std::string spaced(std::string name) {
    name.erase(0, name.starts_with("built_in_") ? std::string_view("built_in_").size() : 0);
    std::replace(name.begin(), name.end(), '_', ' ');
    return name;
}

/// Without the prefixes and numbers of an asset's name, such as SM_Prop_Table_01.
std::string label_of(const Piece& piece) {
    constexpr std::array<std::string_view, 4> prefixes{"SM", "SK", "Prop", "Env"};
    const std::string name = spaced(piece.name);
    std::vector<std::string> words;
    for (const std::string_view word : split(name, ' ')) {
        if (std::find(prefixes.begin(), prefixes.end(), word) == prefixes.end() &&
            !parse_number(word)) {
            words.emplace_back(word);
        }
    }
    return words.empty() ? name : join(words, " ");
}

using Things = std::vector<std::pair<OrientedBox, const Piece*>>;

Things things_in(const Rect& area, const Storey& storey) {
    Things things;
    for (const auto& [instance, piece] : storey.things) {
        if (piece->role == Role::prop && area.contains(on_plan(instance.position)) &&
            !piece->has_tag(sigil_tag)) {
            things.emplace_back(instance.place(piece->bounds), piece);
        }
    }
    return things;
}

/// Chests, and then the largest kinds.
std::string list_furniture(const Things& things) {
    std::map<std::string, const Piece*> by_label;
    std::map<const Piece*, int> counts;
    for (const auto& [box, piece] : things) {
        ++counts[by_label.try_emplace(label_of(*piece), piece).first->second];
    }
    std::vector<std::pair<const Piece*, int>> kinds(counts.begin(), counts.end());
    const auto merit = [](const Piece* it) {
        return std::tuple(it->has_tag(chest_tag), it->solid,
                          it->bounds.size().x * it->bounds.size().y * it->bounds.size().z);
    };
    std::stable_sort(kinds.begin(), kinds.end(),
                     [&](const auto& a, const auto& b) { return merit(a.first) > merit(b.first); });
    kinds.resize(std::min(kinds.size(), most_kinds_named));

    std::vector<std::string> names;
    names.reserve(kinds.size());
    for (const auto& [piece, count] : kinds) {
        names.push_back(label_of(*piece) + (count > 1 ? fmt::format("\u00A0\u00D7{}", count) : ""));
    }
    return names.empty() ? "Empty." : as_heading(join(names, ", ")) + ".";
}

const char* compass_point(GridPoint step) {
    return step.x > 0 ? "east" : step.x < 0 ? "west" : step.y > 0 ? "south" : "north";
}

std::string way_in(const Stair& stair) {
    return stair.site.empty() ? "Stair in. " : "Stair up to " + stair.site + ". ";
}

/// What a game master must not miss.
std::string list_features(const Room& room, const IndoorPlan& layout) {
    std::string text;
    for (const Marker& marker : layout.markers) {
        if (marker.kind == Marker::Kind::key && marker.place.floor == room.floor &&
            room.bounds.contains(marker.place.cell)) {
            text += fmt::format("The {} key. ", key_colours.at(marker.key).name);
        }
    }
    for (const DoorPlan& door : layout.doors) {
        if (door.place.floor == room.floor && layout.holds(room, door.place.cell + door.towards)) {
            text += door.kind == DoorKind::secret
                        ? fmt::format("Secret door {}. ", compass_point(-door.towards))
                        : "";
            text += door.kind == DoorKind::locked
                        ? fmt::format("Door {} needs the {} key. ", compass_point(-door.towards),
                                      key_colours.at(door.key).name)
                        : "";
        }
    }
    for (const Stair& stair : layout.stairs) {
        if (stair.upper == room.floor && layout.holds(room, stair.head - stair.down)) {
            text += stair.upper + 1 == layout.floor_count() ? "Stair out. " : "Stair down. ";
        } else if (stair.upper + 1 == room.floor && layout.holds(room, stair.foot() + stair.down)) {
            text += stair.upper < 0 ? way_in(stair) : "Stair up. ";
        }
    }
    return text;
}

glm::vec2 clear_spot(const Room& room, const Storey& storey, const Things& things) {
    const IndoorPlan& layout = storey.region.indoors;
    const glm::vec2 middle = on_plan(room.middle());
    glm::vec2 best = middle;
    float best_merit = std::numeric_limits<float>::lowest();
    for (const GridPoint half_cell : GridRect{room.bounds.min * 2 + 1, room.bounds.max * 2}) {
        const glm::vec2 point = glm::vec2(half_cell) * (cell_size_m / 2);
        if (!layout.holds(room, cell_holding(point - 1.0F, cell_size_m)) ||
            !layout.holds(room, cell_holding(point + 1.0F, cell_size_m))) {
            continue;
        }
        float clearance = 1.6F;
        for (const auto& [box, piece] : things) {
            clearance = piece->solid || piece->bounds.size().y < 0.12F
                            ? std::min(clearance, box.distance_to(point))
                            : clearance;
        }
        for (const Marker& marker : layout.markers) {
            clearance = marker.place.floor == room.floor
                            ? std::min(clearance,
                                       glm::distance(on_plan(marker.place.middle()), point) - 1.5F)
                            : clearance;
        }
        const float merit = clearance - 0.15F * glm::distance(point, middle) -
                            (storey.area.grown(-2).contains(point) ? 0.0F : 9.0F);
        if (merit > best_merit) {
            best = point;
            best_merit = merit;
        }
    }
    return best;
}

}  // namespace

std::string as_heading(const std::string& name) {
    std::string heading = spaced(name);
    if (!heading.empty() && heading.front() >= 'a' && heading.front() <= 'z') {
        heading.front() = static_cast<char>(heading.front() - 'a' + 'A');
    }
    return heading;
}

std::vector<KeyEntry> key_to(const Storey& storey) {
    if (!storey.floor) {
        return {{1, storey.area.centre(), "Room", list_furniture(things_in(storey.area, storey))}};
    }

    const IndoorPlan& layout = storey.region.indoors;
    std::vector<KeyEntry> entries;
    for (const Room& room : layout.rooms) {
        const Rect area = room.area();
        if (room.floor == storey.floor && storey.area.grown(-cell_size_m / 2).meets(area)) {
            const Things things = things_in(area, storey);
            entries.push_back({storey.region.room_numbers.at(room.id.bits()),
                               clear_spot(room, storey, things),
                               room.theme == plain_theme ? "Chamber" : as_heading(room.theme),
                               list_features(room, layout) + list_furniture(things)});
        }
    }

    std::sort(entries.begin(), entries.end(),
              [](const KeyEntry& a, const KeyEntry& b) { return a.number < b.number; });
    return entries;
}

}  // namespace undercroft
