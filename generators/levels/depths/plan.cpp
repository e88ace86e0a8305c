#include "generators/levels/depths/plan.h"

#include "generators/indoor/shapes.h"
#include "generators/levels/depths/dig_corridors.h"
#include "generators/levels/depths/gates.h"
#include "generators/levels/depths/scatter_rooms.h"

namespace undercroft {
namespace {

/// Each stair's hall takes the place of the rooms about it, and leaves rock enough to dig round it.
void make_way(std::span<const StairFoot> stairs, Seed seed, IndoorPlan& layout) {
    constexpr int rock_cells = 3;
    for (const StairFoot& stair : stairs) {
        const GridPoint corner = layout.cells_of({stair.chunk, stair.chunk}).min;
        const GridRect hall = stair.hall().moved(corner);
        std::erase_if(layout.rooms, [&](const Room& room) {
            const GridRect near = room.bounds.grown(rock_cells);
            return !near.clipped(hall).empty() || !near.clipped(stair.well.moved(corner)).empty();
        });
        layout.rooms.push_back(
            {layout.derive_at(seed, hall.min), 0, hall, Shape::rectangle, "entrance"});
    }
}

/// Some doorways of rooms that are not caves have a door.
DoorPlan plan_door(const IndoorPlan& layout, GridPoint cell, float share, Seed seed) {
    const std::optional<GridPoint> towards = layout.step_to_room(0, cell);
    const auto is_cave_there = [&](const Room& room) {
        return room.shape == Shape::cave && room.bounds.contains(cell + *towards);
    };
    const bool has_door = towards && Random(layout.derive_at(seed, cell)).chance(share) &&
                          std::none_of(layout.rooms.begin(), layout.rooms.end(), is_cave_there);
    return {{0, cell}, towards.value_or(GridPoint(0)), has_door ? DoorKind::plain : DoorKind::open};
}

}  // namespace

IndoorPlan plan_depths(const ChunkRange& chunks, const DepthsParameters& parameters, Seed seed,
                       std::span<const StairFoot> stairs) {
    IndoorPlan layout;
    layout.origin = chunks.first;
    const GridRect area = layout.cells_of(chunks);

    // Gates and digging look one cell over the border, at rooms only.
    Grid<Cell>& rooms_only = layout.floors.emplace_back(area.grown(1), Cell::solid);
    layout.rooms = scatter_rooms(layout, parameters, seed);
    make_way(stairs, seed.derive("halls"), layout);
    for (const Room& room : layout.rooms) {
        const Grid<Cell> own = cells_of_shape(room);
        for (const GridPoint cell : room.bounds.clipped(rooms_only.area())) {
            rooms_only[cell] = own[cell];
        }
    }

    Grid<Cell> dug(area, Cell::solid);
    for (const ChunkCoord chunk : chunks.chunks()) {
        const GridRect own = layout.cells_of({chunk, chunk});
        const auto gates = gates_of(layout, chunk, seed.derive("gates"));
        Grid<Cell> cells = rooms_only.cropped(own.grown(1));
        const auto stair = std::find_if(stairs.begin(), stairs.end(),
                                        [&](const StairFoot& it) { return it.chunk == chunk; });
        const GridRect spared =
            stair != stairs.end() ? stair->well.moved(own.min).grown(1) : GridRect{};
        dig_corridors(cells, gates, layout.rooms, spared, parameters.loops,
                      seed.derive("corridors").derive(chunk.x, chunk.z));
        if (stair != stairs.end()) {
            cells.fill(stair->flight.cells().moved(own.min), Cell::stairs);
        }
        for (const Gate& gate : gates) {
            cells[gate.door()] = Cell::door;
        }

        for (const GridPoint cell : own) {
            const bool opens_on_room =
                cells[cell] == Cell::corridor && layout.step_to_room(0, cell);
            dug[cell] = opens_on_room ? Cell::door : cells[cell];
            if (dug[cell] == Cell::door) {
                layout.doors.push_back(
                    plan_door(layout, cell, parameters.doors, seed.derive("doors")));
            }
        }
    }

    layout.floors = {std::move(dug)};
    std::erase_if(layout.rooms, [&](const Room& room) {
        for (const GridPoint cell : room.bounds.clipped(area)) {
            if (layout.holds(room, cell)) {
                return false;
            }
        }
        return true;
    });
    return layout;
}

}  // namespace undercroft
