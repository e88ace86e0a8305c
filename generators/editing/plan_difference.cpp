#include "generators/editing/plan_difference.h"

namespace undercroft {
namespace {

/// With a cell to spare, for the posts on its edge.
void add_chunks_under(const Layout& layout, const GridRect& cells, std::set<ChunkCoord>& chunks) {
    for (const GridPoint chunk : GridRect::under({cells.min - 1, cells.max}, chunk_cells)) {
        chunks.insert({layout.origin.x + chunk.x, layout.origin.z + chunk.y});
    }
}

/// Calls `visit` with each item that is in one list and not in the other. Edits keep the order of
/// what they leave alone, so nearly all are found at the first try.
template <typename Item, typename Visit>
void for_each_unshared(const std::vector<Item>& before, const std::vector<Item>& after,
                       Visit visit) {
    auto next = after.begin();
    for (const Item& item : before) {
        const auto found = std::find(next, after.end(), item);
        if (found == after.end()) {
            visit(item);
        } else {
            std::for_each(next, found, visit);
            next = found + 1;
        }
    }
    std::for_each(next, after.end(), visit);
}

}  // namespace

void add_chunks_round(const Layout& layout, Place place, std::set<ChunkCoord>& chunks) {
    add_chunks_under(layout, {place.cell, place.cell + 1}, chunks);
    for (const Room& room : layout.rooms) {
        if (room.floor == place.floor && room.bounds.grown(1).contains(place.cell)) {
            add_chunks_under(layout, room.bounds, chunks);
        }
    }
}

void add_chunks_between(const Layout& before, const Layout& after, std::set<ChunkCoord>& chunks) {
    for (int floor = 0; floor < after.floor_count(); ++floor) {
        if (before.floors[floor] == after.floors[floor]) {
            continue;
        }
        for (const GridPoint cell : after.area()) {
            if (before.floors[floor][cell] != after.floors[floor][cell]) {
                add_chunks_round(after, {floor, cell}, chunks);
            }
        }
    }
    const auto add_place = [&](const auto& it) { add_chunks_round(after, it.place, chunks); };
    for_each_unshared(before.doors, after.doors, add_place);
    for_each_unshared(before.markers, after.markers, add_place);
    for_each_unshared(before.rooms, after.rooms,
                      [&](const Room& it) { add_chunks_under(after, it.bounds, chunks); });
    for_each_unshared(before.stairs, after.stairs,
                      [&](const Stair& it) { add_chunks_under(after, it.cells(), chunks); });
}

}  // namespace undercroft
