#include "generators/levels/depths/scatter_rooms.h"

#include <algorithm>

#include "generators/indoor/shapes.h"
#include "generators/levels/depths/districts.h"

namespace undercroft {
namespace {

constexpr int round_count = 12;
constexpr int min_room_cells = 2;
constexpr int hall_period = 27;

/// The rock that a room wants round it: one cell is a shared door, more make a corridor.
constexpr int max_gap_cells = 3;

struct Round {
    Seed seed;
    int largest;
    int period;
    float density;

    /// How far from a cell the things lie that decide whether this round puts a room on it.
    [[nodiscard]] int reach() const { return largest + 2 * max_gap_cells; }
};

struct Proposal {
    Room room;
    int gap;
};

/// The first round is of halls.
std::vector<Round> plan_rounds(const DepthsParameters& parameters, Seed seed) {
    const int room_size = parameters.room_size;
    const int last_size = std::min(room_size, min_room_cells + 1);
    std::vector<Round> rounds{
        {seed.derive("halls"), max_hall_cells, hall_period, parameters.halls}};
    for (int round = 0; round < round_count; ++round) {
        const int largest =
            std::max(last_size, room_size - (room_size - last_size) * round / (round_count - 3));

        // The first rounds are sparse, so that large rooms are rare. An odd period never falls into
        // step with the chunks.
        const int slack = round < 2 ? largest + 3 + 2 * round : 2 + 2 * (round % 2);
        rounds.push_back(
            {seed.derive(round), largest, (largest + slack) | 1, parameters.room_density});
    }
    return rounds;
}

/// Gives a room the shape and purpose that its district favours, and shrinks it to suit the shape.
Proposal characterise(const GridRect& cells, bool is_hall, const IndoorPlan& layout,
                      const District& district, Seed seed, Random& random) {
    // A room is named by its rectangle, so an id never passes to another room.
    Room room{layout.derive_at(seed, cells.min).derive(cells.size().x, cells.size().y), 0, cells};
    const int gap = random.between(1, max_gap_cells);
    Shape shape = static_cast<Shape>(random.weighted(district.shapes));
    room.theme = district.themes[random.index(district.themes.size())];
    if (is_hall && shape != Shape::cave) {
        shape = Shape::pillared;
        room.theme = room.theme == "crypt" || room.theme == "library" ? room.theme : "great_hall";
    }

    // Digging keeps to a chunk, and must be able to go right round a round room to find its doors.
    const std::optional<GridPoint> size = size_for(shape, cells.size());
    const GridRect shaped{cells.min, cells.min + size.value_or(cells.size())};
    const auto chunk_of = [](GridPoint cell) {
        return GridPoint(floor_divide(cell.x, chunk_cells), floor_divide(cell.y, chunk_cells));
    };
    if (size && (shape != Shape::round || chunk_of(shaped.min - 2) == chunk_of(shaped.max + 1))) {
        room.shape = shape;
        room.bounds = shaped;
    }

    return {room, room.shape == Shape::round ? max_gap_cells : gap};
}

/// One proposal for each block that overlaps `area`, unless the density drops it.
std::vector<Proposal> propose(const Round& round, const IndoorPlan& layout, const GridRect& area,
                              const DistrictMap& districts, Seed seed) {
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
            if (!random.chance(round.density)) {
                continue;
            }

            GridRect cells{GridPoint(x * round.period - shift_x, z * round.period - shift_z), {}};
            for (const int axis : {0, 1}) {
                const int size = random.between(smallest, round.largest);
                cells.min[axis] += random.between(0, round.period - size - 1);
                cells.max[axis] = cells.min[axis] + size;
            }
            proposals.push_back(characterise(cells, round.largest == max_hall_cells, layout,
                                             districts.at(cells.min + cells.size() / 2), seed,
                                             random));
        }
    }
    return proposals;
}

/// Two round rooms of one round might shut off the rock between them, so neither stays round.
void part_round_rooms(std::vector<Proposal>& proposals) {
    std::vector<std::pair<Room*, GridRect>> round;
    for (Proposal& proposal : proposals) {
        if (proposal.room.shape == Shape::round) {
            round.emplace_back(&proposal.room, proposal.room.bounds.grown(max_gap_cells));
        }
    }
    for (const auto& [room, surroundings] : round) {
        for (const auto& [other, unused] : round) {
            if (other != room && !other->bounds.clipped(surroundings).empty()) {
                room->shape = Shape::rectangle;
            }
        }
    }
}

bool is_clear(const Proposal& proposal, const Grid<Cell>& ground) {
    for (const GridPoint cell : proposal.room.bounds.grown(proposal.gap).clipped(ground.area())) {
        if (ground[cell] == Cell::room) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::vector<Room> scatter_rooms(const IndoorPlan& layout, const DepthsParameters& parameters,
                                Seed seed) {
    const std::vector<Round> rounds = plan_rounds(parameters, seed.derive("rooms"));
    const DistrictMap districts(layout.origin, parameters.district_size, seed.derive("districts"));
    const GridRect wanted = layout.area();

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

        std::vector<Proposal> proposals =
            propose(round, layout, area.grown(round.reach()), districts, seed.derive("rooms"));
        part_round_rooms(proposals);
        std::erase_if(proposals, [&](const Proposal& proposal) {
            return proposal.room.bounds.clipped(area).empty() || !is_clear(proposal, ground);
        });
        for (const Proposal& kept : proposals) {
            // A round room keeps later rooms at a distance too.
            const Room& room = kept.room;
            ground.fill(room.bounds.grown(room.shape == Shape::round ? max_gap_cells - 1 : 0),
                        Cell::room);
            if (!room.bounds.clipped(wanted).empty()) {
                rooms.push_back(room);
                rooms.back().theme = parameters.themes ? room.theme : plain_theme;
            }
        }
    }
    return rooms;
}

}  // namespace undercroft
