#include "generators/depths/scatter_rooms.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr int round_count = 12;
constexpr int min_room_cells = 2;

/// The rock that a room wants round it: one cell is a shared door, more make a corridor.
constexpr int max_gap_cells = 3;

struct Round {
    Seed seed;
    int largest;
    int period;

    /// How far from a cell the things lie that decide whether this round puts a room on it.
    [[nodiscard]] int reach() const { return largest + max_gap_cells; }
};

struct Proposal {
    GridRect cells;
    int gap;
};

std::vector<Round> plan_rounds(int room_size, Seed seed) {
    const int last_size = std::min(room_size, min_room_cells + 1);
    std::vector<Round> rounds;
    for (int round = 0; round < round_count; ++round) {
        const int largest =
            std::max(last_size, room_size - (room_size - last_size) * round / (round_count - 3));

        // The first rounds are sparse, so that halls are rare. An odd period never falls into step
        // with the chunks.
        const int slack = round < 2 ? largest + 3 + 2 * round : 2 + 2 * (round % 2);
        rounds.push_back({seed.derive(round), largest, (largest + slack) | 1});
    }
    return rounds;
}

/// One proposal for each block that overlaps `area`, unless the density drops it.
std::vector<Proposal> propose(const Round& round, const Layout& layout, const GridRect& area,
                              float density) {
    Random lattice(round.seed);
    const std::int64_t shift_x =
        layout.origin.x * chunk_cells + lattice.between(0, round.period - 1);
    const std::int64_t shift_z =
        layout.origin.z * chunk_cells + lattice.between(0, round.period - 1);
    const int smallest = std::max(min_room_cells, (round.largest + 2) / 2);

    std::vector<Proposal> proposals;
    for (auto z = floor_divide(area.min.y + shift_z, round.period);
         z * round.period - shift_z < area.max.y; ++z) {
        for (auto x = floor_divide(area.min.x + shift_x, round.period);
             x * round.period - shift_x < area.max.x; ++x) {
            Random random(round.seed.derive(x, z));
            if (!random.chance(density)) {
                continue;
            }

            GridRect cells{GridPoint(x * round.period - shift_x, z * round.period - shift_z), {}};
            for (const int axis : {0, 1}) {
                const int size = random.between(smallest, round.largest);
                cells.min[axis] += random.between(0, round.period - size - 1);
                cells.max[axis] = cells.min[axis] + size;
            }
            proposals.push_back({cells, random.between(1, max_gap_cells)});
        }
    }
    return proposals;
}

bool is_clear(const Proposal& proposal, const Grid<Cell>& ground) {
    for (const GridPoint cell : proposal.cells.grown(proposal.gap).clipped(ground.area())) {
        if (ground[cell] == Cell::room) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::vector<Room> scatter_rooms(const Layout& layout, const DepthsParameters& parameters,
                                Seed seed) {
    const std::vector<Round> rounds = plan_rounds(parameters.room_size, seed);
    const GridRect& wanted = layout.cells.area();

    // Each round must be right as far out as the rounds after it can look.
    int padding = 0;
    for (const Round& round : rounds) {
        padding += round.reach();
    }
    Grid<Cell> ground(wanted.grown(padding), Cell::solid);

    std::vector<Room> rooms;
    for (const Round& round : rounds) {
        padding -= round.reach();
        const GridRect area = wanted.grown(padding);

        std::vector<Proposal> proposals = propose(round, layout, area, parameters.room_density);
        std::erase_if(proposals, [&](const Proposal& proposal) {
            return proposal.cells.clipped(area).empty() || !is_clear(proposal, ground);
        });
        for (const Proposal& kept : proposals) {
            ground.fill(kept.cells, Cell::room);
            if (!kept.cells.clipped(wanted).empty()) {
                // A room is named by its rectangle, so an id never passes to another room.
                const GridPoint size = kept.cells.size();
                rooms.push_back(
                    {layout.derive_at(seed, kept.cells.min).derive(size.x, size.y), kept.cells});
            }
        }
    }
    return rooms;
}

}  // namespace undercroft
