#include "app/export/models/markers.h"

#include <fmt/core.h>

#include "engine/scene/loading/json.h"
#include "generators/editing/edit_fields.h"

namespace undercroft {

std::vector<Assembly::Mark> markers_of(const Excerpt& excerpt) {
    const Layout& layout = excerpt.layout;
    const glm::vec3 lift(0, layout.top_floor_m, 0);
    std::vector<Assembly::Mark> marks;
    std::map<std::string, int> counts;
    const auto add = [&](const std::string& kind, glm::vec3 position, float yaw, Value extras,
                         int number = 0) {
        if (excerpt.area().contains(on_plan(position))) {
            const bool is_single = kind == "start" || kind == "exit";
            extras.set("marker", kind);
            marks.push_back({is_single
                                 ? kind
                                 : fmt::format("{}_{}", kind, number > 0 ? number : ++counts[kind]),
                             position, yaw, compact_json(extras)});
        }
    };

    const Level::Start start = excerpt.level->start();
    add("start", start.feet - layout.origin.corner(), start.yaw, Value::record());
    for (const Marker& marker : layout.markers) {
        if (marker.kind != Marker::Kind::start) {
            add(Marker::kind_names.at(static_cast<std::size_t>(marker.kind)),
                marker.place.middle() + lift, yaw_towards(marker.facing),
                marker.key >= 0        ? Value::record({{"key", key_colours.at(marker.key).name}})
                : !marker.name.empty() ? Value::record({{"name", marker.name}})
                                       : Value::record());
        }
    }
    for (const Room& room : layout.rooms) {
        const auto number = excerpt.room_numbers.find(room.id.bits());
        const glm::vec2 size = glm::vec2(room.bounds.size()) * cell_size_m;
        add("room", room.middle() + lift, 0,
            Value::record({{"id", id_text(room.id.bits())},
                           {"theme", theme_names()[static_cast<std::size_t>(room.theme)]},
                           {"size", Value::list({size.x, size.y})}}),
            number != excerpt.room_numbers.end() ? number->second : 0);
    }
    for (const Site& site : layout.sites) {
        add(Site::kind_names.at(static_cast<std::size_t>(site.kind)),
            site.in_world({}) - layout.origin.corner(), site.yaw,
            Value::record({{"site", site.name}}));
    }
    return marks;
}

}  // namespace undercroft
