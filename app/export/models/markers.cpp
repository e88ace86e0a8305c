#include "app/export/models/markers.h"

#include <fmt/core.h>

#include "engine/core/json.h"

namespace undercroft {

std::vector<Assembly::Mark> markers_of(const Region& region) {
    const Level::Start start = region.level->start();
    std::vector<PointOfInterest> points = region.plan->points_of_interest();
    points.insert(points.begin(), {"start", start.feet - region.plan->origin.corner(), start.yaw});

    std::vector<Assembly::Mark> marks;
    std::map<std::string, int> counts;
    for (auto& [kind, position, yaw, properties, room] : points) {
        if (region.area().contains(on_plan(position))) {
            const auto numbered =
                room ? region.room_numbers.find(*room) : region.room_numbers.end();
            const int number =
                numbered != region.room_numbers.end() ? numbered->second : ++counts[kind];
            properties.set("marker", kind);
            marks.push_back(
                {kind == "start" || kind == "exit" ? kind : fmt::format("{}_{}", kind, number),
                 position, yaw, compact_json(properties)});
        }
    }
    return marks;
}

}  // namespace undercroft
