#include "generators/indoor/indoor_plan.h"
#include "generators/level/edit_fields.h"
#include "generators/level/json_list.h"

namespace undercroft {
namespace {

Value place_value(Place place) {
    return Value::list({place.floor, place.cell.x, place.cell.y});
}

void write_floors(const IndoorPlan& layout, const Sink& write) {
    const GridRect area = layout.area();
    JsonList floors(write, "floors");
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        std::string text =
            fmt::format(R"({{"corner": [0, {}, 0], "cell_size": {}, "rows": [)",
                        static_cast<int>(layout.top_floor_m + height_of_floor(floor)),
                        Value(cell_size_m).number());
        for (const GridPoint cell : area) {
            text += cell.x > area.min.x ? "" : cell.y > area.min.y ? "\",\n      \"" : "\n      \"";
            text += static_cast<char>(layout.at(floor, cell));
        }
        floors.add(std::string_view(text + "\"]}"));
    }
    floors.close();

    JsonList stairs(write, "stairs");
    for (const Stair& stair : layout.stairs) {
        if (stair.upper >= 0 && stair.upper + 1 < layout.floor_count()) {
            stairs.add(Value::record({{"from", place_value({stair.upper, stair.head})},
                                      {"to", place_value({stair.upper + 1, stair.foot()})}}));
        }
    }
    stairs.close();
}

void write_rooms(const IndoorPlan& layout, const Sink& write) {
    JsonList rooms(write, "rooms");
    for (const Room& room : layout.rooms) {
        Value cells = Value::list();
        for (const GridPoint cell : room.bounds) {
            if (layout.holds(room, cell)) {
                cells.append(point_value(cell));
            }
        }
        rooms.add(Value::record({{"id", id_text(room.id.bits())},
                                 {"floor", room.floor},
                                 {"shape", shape_names.at(static_cast<std::size_t>(room.shape))},
                                 {"theme", room.theme},
                                 {"cells", cells}}));
    }
    rooms.close();

    JsonList links(write, "links");
    for (const Link& link : layout.links) {
        links.add(
            Value::record({{"from", link.from},
                           {"to", link.to},
                           {"kind", Link::kind_names.at(static_cast<std::size_t>(link.kind))}}));
    }
    links.close();
}

void write_places(const IndoorPlan& layout, const Sink& write) {
    const auto entry = [](const char* kind, Place place, const char* key_member, int key,
                          GridPoint facing) {
        Value record = Value::record({{"kind", kind}, {"cell", place_value(place)}});
        if (key >= 0) {
            record.set(key_member, key_colours.at(key).name);
        }
        if (facing != GridPoint(0)) {
            record.set("facing", point_value(facing));
        }
        return record;
    };

    JsonList doors(write, "doors");
    for (const DoorPlan& door : layout.doors) {
        doors.add(entry(door_kind_names.at(static_cast<std::size_t>(door.kind)), door.place, "key",
                        door.key, door.towards));
    }
    doors.close();

    JsonList markers(write, "markers");
    for (const Marker& marker : layout.markers) {
        Value record = entry(Marker::kind_names.at(static_cast<std::size_t>(marker.kind)),
                             marker.place, "name", marker.key, marker.facing);
        if (!marker.name.empty()) {
            record.set("name", marker.name);
        }
        markers.add(record);
    }
    markers.close();
}

}  // namespace

void IndoorPlan::write_json(const Sink& write) const {
    write_floors(*this, write);
    write_rooms(*this, write);
    write_places(*this, write);
}

std::vector<PointOfInterest> IndoorPlan::points_of_interest() const {
    const glm::vec3 lift(0, top_floor_m, 0);
    std::vector<PointOfInterest> points;
    for (const Marker& marker : markers) {
        if (marker.kind != Marker::Kind::start) {
            points.push_back({Marker::kind_names.at(static_cast<std::size_t>(marker.kind)),
                              marker.place.middle() + lift, yaw_towards(marker.facing),
                              marker.key >= 0
                                  ? Value::record({{"key", key_colours.at(marker.key).name}})
                              : !marker.name.empty() ? Value::record({{"name", marker.name}})
                                                     : Value::record()});
        }
    }
    for (const Room& room : rooms) {
        const glm::vec2 size = room.area().size();
        points.push_back({"room", room.middle() + lift, 0,
                          Value::record({{"id", id_text(room.id.bits())},
                                         {"theme", room.theme},
                                         {"size", Value::list({size.x, size.y})}}),
                          room.id.bits()});
    }
    return points;
}

}  // namespace undercroft
