#include "generators/indoor/plan_difference.h"

#include <cstring>

namespace undercroft {
namespace {

/// With a cell to spare, for the posts on its edge.
void add_chunks_under(const IndoorPlan& layout, const GridRect& cells,
                      std::set<ChunkCoord>& chunks) {
    for (const GridPoint chunk : GridRect::under({cells.min - 1, cells.max}, chunk_cells)) {
        chunks.insert({layout.origin.x + chunk.x, layout.origin.z + chunk.y});
    }
}

/// Calls `visit` with each item that is in one list and not in the other. Equal items have equal
/// keys.
template <typename Item, typename KeyOf, typename Visit>
void for_each_unshared(const std::vector<Item>& before, const std::vector<Item>& after,
                       KeyOf key_of, Visit visit) {
    // An edit leaves most items in their order, and those need no sorting.
    std::vector<std::pair<std::uint64_t, const Item*>> all;
    auto next = after.begin();
    for (const Item& item : before) {
        if (next != after.end() && *next == item) {
            ++next;
        } else {
            all.emplace_back(key_of(item), &item);
        }
    }
    for (; next != after.end(); ++next) {
        all.emplace_back(key_of(*next), &*next);
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i + 1 < all.size() && *all[i].second == *all[i + 1].second) {
            ++i;
        } else {
            visit(*all[i].second);
        }
    }
}

std::uint64_t key_of_place(Place place) {
    return Seed(place.floor).derive(place.cell.x, place.cell.y).bits();
}

}  // namespace

void add_chunks_round(const IndoorPlan& layout, Place place, std::set<ChunkCoord>& chunks) {
    add_chunks_under(layout, {place.cell, place.cell + 1}, chunks);
    for (const Room& room : layout.rooms) {
        if (room.floor == place.floor && room.bounds.grown(1).contains(place.cell)) {
            add_chunks_under(layout, room.bounds, chunks);
        }
    }
}

void add_chunks_between(const IndoorPlan& before, const IndoorPlan& after,
                        std::set<ChunkCoord>& chunks) {
    for (int floor = 0; floor < after.floor_count(); ++floor) {
        const GridRect area = after.area();
        for (int row = area.min.y; row < area.max.y; ++row) {
            const Cell* const was = &before.floors[floor][{area.min.x, row}];
            const Cell* const is = &after.floors[floor][{area.min.x, row}];
            if (std::memcmp(was, is, area.size().x) == 0) {
                continue;
            }
            for (int column = 0; column < area.size().x; ++column) {
                if (was[column] != is[column]) {
                    add_chunks_round(after, {floor, {area.min.x + column, row}}, chunks);
                }
            }
        }
    }
    const auto add_place = [&](const auto& it) { add_chunks_round(after, it.place, chunks); };
    const auto by_place = [](const auto& it) { return key_of_place(it.place); };
    for_each_unshared(before.doors, after.doors, by_place, add_place);
    for_each_unshared(before.markers, after.markers, by_place, add_place);
    for_each_unshared(
        before.rooms, after.rooms, [](const Room& it) { return it.id.bits(); },
        [&](const Room& it) { add_chunks_under(after, it.bounds, chunks); });
    for_each_unshared(
        before.stairs, after.stairs,
        [](const Stair& it) {
            return key_of_place({it.upper, it.head});
        },
        [&](const Stair& it) { add_chunks_under(after, it.cells(), chunks); });
}

}  // namespace undercroft
