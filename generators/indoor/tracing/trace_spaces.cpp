#include "generators/indoor/tracing/trace_spaces.h"

#include "generators/indoor/tracing/trace_corridors.h"
#include "generators/indoor/tracing/trace_room.h"
#include "generators/indoor/tracing/trace_stairwell.h"

namespace undercroft {

std::vector<Space> trace_spaces(const IndoorPlan& layout, const Nearby& around,
                                const GridRect& area, Seed seed) {
    const Nearby nearby = around.within(area);
    std::vector<Space> spaces;
    spaces.reserve(nearby.rooms.size() + layout.floors.size());
    for (const Room* const room : nearby.rooms) {
        const Seed own = room->pin ? room->pin->dressing : seed;
        spaces.push_back(trace_room({layout, room->floor, room->bounds.min, own}, *room, nearby));
    }
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        spaces.push_back(trace_corridors({layout, floor, area.min, seed}, area, nearby));
    }
    for (const Stair& stair : layout.stairs) {
        if (!stair.cells().clipped(area).empty()) {
            spaces.push_back(trace_upper_well({layout, stair.upper, stair.head, seed}, stair));
            spaces.push_back(trace_lower_well({layout, stair.upper + 1, stair.head, seed}, stair));
        }
    }
    return spaces;
}

}  // namespace undercroft
