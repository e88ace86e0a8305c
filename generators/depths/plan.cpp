#include "generators/depths/plan.h"

#include "generators/depths/dig_corridors.h"
#include "generators/depths/scatter_rooms.h"

namespace undercroft {

Layout plan_depths(const ChunkRange& chunks, const DepthsParameters& parameters, Seed seed) {
    Layout layout{.origin = chunks.first};
    const GridRect area = layout.cells_of(chunks);

    // Gates and digging look one cell over the border, at rooms only.
    layout.cells = Grid<Cell>(area.grown(1), Cell::solid);
    layout.rooms = scatter_rooms(layout, parameters, seed.derive("rooms"));
    for (const Room& room : layout.rooms) {
        layout.cells.fill(room.cells, Cell::room);
    }

    Grid<Cell> dug(area, Cell::solid);
    for (const ChunkCoord chunk : chunks.chunks()) {
        const GridRect own = layout.cells_of({chunk, chunk});
        const auto gates = gates_of(layout, chunk, seed.derive("gates"));

        Grid<Cell> cells = layout.cells.cropped(own.grown(1));
        dig_corridors(cells, gates, layout.rooms, parameters.loops,
                      seed.derive("corridors").derive(chunk.x, chunk.z));
        for (const Gate& gate : gates) {
            cells[gate.door()] = Cell::door;
        }
        for (const GridPoint cell : own) {
            const bool opens_on_room = cells[cell] == Cell::corridor && layout.adjoins_room(cell);
            dug[cell] = opens_on_room ? Cell::door : cells[cell];
        }
    }

    layout.cells = std::move(dug);
    std::erase_if(layout.rooms, [&](const Room& room) { return room.cells.clipped(area).empty(); });
    return layout;
}

}  // namespace undercroft
