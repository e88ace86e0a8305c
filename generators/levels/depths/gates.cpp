#include "generators/levels/depths/gates.h"

#include <limits>

#include "generators/levels/depths/parameters.h"

namespace undercroft {
namespace {

constexpr int corner_margin_cells = 2;

// Rooms never touch, so some place on every border is not in one.
static_assert(chunk_cells - 2 * corner_margin_cells > max_hall_cells);

/// The door on the border that starts at the cell `corner` and that is crossed in the direction
/// `way`, eastward or southward.
GridPoint place_door(const IndoorPlan& rooms, GridPoint corner, GridPoint way, Seed seed) {
    const GridPoint along(way.y, way.x);
    Random random(rooms.derive_at(seed, corner).derive(way.x));

    GridPoint best = corner;
    std::pair<int, std::uint64_t> best_rank{std::numeric_limits<int>::max(), 0};
    for (int i = corner_margin_cells; i < chunk_cells - corner_margin_cells; ++i) {
        const GridPoint door = corner + along * i;
        std::pair<int, std::uint64_t> rank{0, random.next()};
        for (const GridPoint cell : {door, door - way}) {
            const bool grazes =
                rooms.at(0, cell - along) == Cell::room || rooms.at(0, cell + along) == Cell::room;
            rank.first += grazes && rooms.at(0, cell) != Cell::room ? 1 : 0;
        }
        if (rooms.at(0, door) != Cell::room && rank < best_rank) {
            best = door;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

std::array<Gate, 4> gates_of(const IndoorPlan& rooms, ChunkCoord chunk, Seed seed) {
    constexpr GridPoint east{1, 0};
    constexpr GridPoint south{0, 1};
    const GridPoint corner = rooms.cells_of({chunk, chunk}).min;

    const GridPoint western = place_door(rooms, corner, east, seed);
    const GridPoint eastern = place_door(rooms, corner + east * chunk_cells, east, seed);
    const GridPoint northern = place_door(rooms, corner, south, seed);
    const GridPoint southern = place_door(rooms, corner + south * chunk_cells, south, seed);
    return {{{western, western - east},
             {eastern - east, eastern},
             {northern, northern - south},
             {southern - south, southern}}};
}

}  // namespace undercroft
