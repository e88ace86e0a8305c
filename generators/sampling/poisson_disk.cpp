// Dart throwing, in rounds that are simultaneous all over the plane.
//
// The plane is divided into cells one spacing wide. In each round, every cell with room left throws
// a dart at that room, and a dart stays unless one of a higher rank has landed too near. All chance
// comes from a hash of the cell and the round, and a round's effects reach two cells. So an area
// and a known margin round it give exactly what the whole plane would.

#include "generators/sampling/poisson_disk.h"

#include <array>
#include <bit>

#include "engine/core/grid.h"

namespace undercroft {
namespace {

constexpr int rounds = 5;

/// A dart lands on one of 32 x 32 spots in its cell.
constexpr int spots = 32;

/// A cell's room is a bit for each of its 8 x 8 patches, set while all of that patch is free.
using Room = std::uint64_t;
constexpr int patches = 8;
constexpr int patch_spots = spots / patches;

/// The room that a dart leaves in the 3 x 3 cells round it, row by row.
using Stamp = std::array<Room, 9>;
constexpr GridRect neighbourhood{{-1, -1}, {2, 2}};

bool is_too_near(int x, int z) {
    return x * x + z * z <= spots * spots;
}

Stamp stamp_at(GridPoint spot) {
    Stamp stamp{};
    Room* room = stamp.data();
    for (const GridPoint cell : neighbourhood) {
        for (const GridPoint patch : GridRect{{0, 0}, {patches, patches}}) {
            const GridPoint first = cell * spots + patch * patch_spots;
            const GridPoint gap = glm::clamp(spot, first, first + patch_spots - 1) - spot;
            *room |= Room{is_too_near(gap.x, gap.y) ? 0U : 1U} << (patch.y * patches + patch.x);
        }
        ++room;
    }
    return stamp;
}

const Grid<Stamp>& stamps() {
    static const Grid<Stamp> all = [] {
        Grid<Stamp> made({{0, 0}, {spots, spots}}, {});
        for (const GridPoint spot : made.area()) {
            made[spot] = stamp_at(spot);
        }
        return made;
    }();
    return all;
}

constexpr Room bytes = 0x0101010101010101;

/// Each byte counts the set bits in that row and those before it, so the top one counts them all.
Room running_totals(Room room) {
    Room totals = room - (room >> 1 & bytes * 0x55);
    totals = (totals & bytes * 0x33) + (totals >> 2 & bytes * 0x33);
    return ((totals + (totals >> 4)) & bytes * 0x0F) * bytes;
}

/// One of the set bits, each as likely as any other. `chance` has 16 bits.
int choose_patch(Room room, Room totals, std::uint64_t chance) {
    const Room wanted = chance * (totals >> 56) >> 16;
    const int row_start = std::countr_zero((totals + bytes * (127 - wanted)) & bytes * 0x80) - 7;
    const Room wanted_in_row = wanted - (totals << 8 >> row_start & 0xFF);

    // The same again, with each of the row's bits spread to a byte.
    const Room spread = (room >> row_start & 0xFF) * bytes & 0x8040201008040201;
    totals = ((spread + bytes * 0x7F) >> 7 & bytes) * bytes;
    return row_start +
           std::countr_zero((totals + bytes * (127 - wanted_in_row)) & bytes * 0x80) / 8;
}

struct Dart {
    float rank = 0;  ///< 0 where none was thrown.
    std::int16_t x = 0;
    std::int16_t z = 0;
};

/// A window on the plane's cells, whose cell (0, 0) is the plane's `first`.
class Board {
public:
    Board(const GridRect& cells, glm::vec<2, std::int64_t> first)
        : first_(first), rooms_(cells.grown(1), ~Room{0}), darts_(cells, {}) {}

    [[nodiscard]] std::uint64_t hash(Seed round, GridPoint cell) const {
        constexpr std::uint64_t row_gamma = 0xD1B54A32D192ED03;
        return scramble(round.bits() +
                        static_cast<std::uint64_t>(first_.x + cell.x) * golden_gamma +
                        static_cast<std::uint64_t>(first_.y + cell.y) * row_gamma);
    }

    void throw_darts(const GridRect& cells, Seed round) {
        thrown_.clear();
        for (const GridPoint cell : cells) {
            const Room room = rooms_[cell];
            if (room == 0) {
                darts_[cell] = {};
                continue;
            }
            const std::uint64_t bits = hash(round, cell);
            const bool is_untouched = room == ~Room{0};
            const Room totals = is_untouched ? Room{64} << 56 : running_totals(room);
            const int patch = is_untouched ? static_cast<int>((bits & 0xFFFF) >> 10)
                                           : choose_patch(room, totals, bits & 0xFFFF);

            // Rank goes as the root of the room. With equal ranks points favour the edges of cells,
            // and with ranks in proportion to the room, their middles.
            const auto draw = static_cast<float>(static_cast<std::int32_t>(bits >> 40) + 1);
            const auto area = static_cast<float>(static_cast<std::int32_t>(totals >> 56));
            darts_[cell] = {
                area / (draw * draw),
                static_cast<std::int16_t>(patch % patches * patch_spots + (bits >> 16 & 3)),
                static_cast<std::int16_t>(patch / patches * patch_spots + (bits >> 18 & 3))};
            thrown_.push_back(cell);
        }
    }

    /// Calls `keep(cell, spot)` for each dart in `cells` that stays.
    template <typename Keep>
    void settle(const GridRect& cells, Keep keep) {
        const Grid<Stamp>& stamp_of = stamps();
        for (const GridPoint cell : thrown_) {
            if (!cells.contains(cell) || is_beaten(cell)) {
                continue;
            }
            const GridPoint spot(darts_[cell].x, darts_[cell].z);
            const Room* left = stamp_of[spot].data();
            for (int row = -1; row <= 1; ++row) {
                Room* const rooms = &rooms_[cell + GridPoint(-1, row)];
                for (int column = 0; column < 3; ++column) {
                    rooms[column] &= *left++;
                }
            }
            keep(cell, spot);
        }
    }

private:
    /// Two darts of one rank beat each other. It counts, since branches here cannot be predicted.
    [[nodiscard]] bool is_beaten(GridPoint cell) const {
        const Dart own = darts_[cell];
        int rivals = 0;
        for (int row = -1; row <= 1; ++row) {
            const Dart* const others = &darts_[cell + GridPoint(0, row)];
            for (int column = -1; column <= 1; ++column) {
                const Dart other = others[column];
                const bool is_near =
                    is_too_near(other.x + column * spots - own.x, other.z + row * spots - own.z);
                rivals += static_cast<int>(is_near) & static_cast<int>(other.rank >= own.rank);
            }
        }
        return rivals > 1;  // One is itself.
    }

    glm::vec<2, std::int64_t> first_;
    Grid<Room> rooms_;
    Grid<Dart> darts_;
    std::vector<GridPoint> thrown_;
};

}  // namespace

std::vector<PoissonSite> poisson_disk(const Rect& area, float spacing, Seed seed,
                                      ChunkCoord origin) {
    const glm::dvec2 corner(origin.corner().x, origin.corner().z);
    const glm::dvec2 low = corner + glm::dvec2(area.min);
    const glm::dvec2 high = corner + glm::dvec2(area.max);
    const double spot_m = double{spacing} / spots;

    // Half a spot to spare, so that no rounding here loses a point on the area's edge.
    const glm::dvec2 first = glm::floor((low / spot_m - 0.5) / double{spots});
    const GridRect cells{{0, 0}, glm::floor((high / spot_m + 0.5) / double{spots}) - first + 1.0};

    std::vector<PoissonSite> sites;
    sites.reserve(static_cast<std::size_t>(cells.area()) * 2 / 3);
    Board board(cells.grown(2 * rounds - 1), first);
    for (int round = 0; round < rounds; ++round) {
        const Seed round_seed = seed.derive(round);
        const GridRect settled = cells.grown(2 * (rounds - 1 - round));
        board.throw_darts(settled.grown(1), round_seed);
        board.settle(settled, [&](GridPoint cell, GridPoint spot) {
            const glm::dvec2 at =
                ((first + glm::dvec2(cell)) * double{spots} + glm::dvec2(spot)) * spot_m;
            if (at.x >= low.x && at.x < high.x && at.y >= low.y && at.y < high.y) {
                sites.push_back({at - corner, Seed(scramble(board.hash(round_seed, cell)))});
            }
        });
    }
    return sites;
}

}  // namespace undercroft
