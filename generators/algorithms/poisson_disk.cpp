// Dart throwing, in rounds that are simultaneous all over the plane.
//
// The plane is divided into cells one spacing wide. In each round, every cell with room left throws
// a dart at that room, and a dart stays unless one of a higher rank has landed too near. All chance
// comes from a hash of the cell and the round, and a round's effects reach two cells. So an area
// and a known margin round it give exactly what the whole plane would.

#include "generators/algorithms/poisson_disk.h"

#include <array>
#include <bit>
#include <span>

#include "engine/core/float4.h"
#include "engine/core/grid.h"

namespace undercroft {
namespace {

constexpr int rounds = 5;

/// A dart lands on one of 32 x 32 spots in its cell.
constexpr int spots = 32;

/// A cell's room is a bit for each of its 8 x 8 patches, set while all of that patch is free.
using Patches = std::uint64_t;
constexpr int patches = 8;
constexpr int patch_spots = spots / patches;

/// The room that a dart leaves in the 3 x 3 cells round it, row by row.
using Stamp = std::array<Patches, 9>;
constexpr GridRect neighbourhood{{-1, -1}, {2, 2}};

bool is_too_near(int x, int z) {
    return x * x + z * z <= spots * spots;
}

Stamp stamp_at(GridPoint spot) {
    Stamp stamp{};
    Patches* room = stamp.data();
    for (const GridPoint cell : neighbourhood) {
        for (const GridPoint patch : GridRect{{0, 0}, {patches, patches}}) {
            const GridPoint first = cell * spots + patch * patch_spots;
            const GridPoint gap = glm::clamp(spot, first, first + patch_spots - 1) - spot;
            *room |= Patches{is_too_near(gap.x, gap.y) ? 0U : 1U} << (patch.y * patches + patch.x);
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

constexpr Patches bytes = 0x0101010101010101;

/// Each byte counts the set bits in that row and those before it, so the top one counts them all.
Patches running_totals(Patches room) {
    Patches totals = room - (room >> 1 & bytes * 0x55);
    totals = (totals & bytes * 0x33) + (totals >> 2 & bytes * 0x33);
    return ((totals + (totals >> 4)) & bytes * 0x0F) * bytes;
}

/// One of the set bits, each as likely as any other. `chance` has 16 bits.
int choose_patch(Patches room, Patches totals, std::uint64_t chance) {
    const Patches wanted = chance * (totals >> 56) >> 16;
    const int row_start = std::countr_zero((totals + bytes * (127 - wanted)) & bytes * 0x80) - 7;
    const Patches wanted_in_row = wanted - (totals << 8 >> row_start & 0xFF);

    // The same again, with each of the row's bits spread to a byte.
    const Patches spread = (room >> row_start & 0xFF) * bytes & 0x8040201008040201;
    totals = ((spread + bytes * 0x7F) >> 7 & bytes) * bytes;
    return row_start +
           std::countr_zero((totals + bytes * (127 - wanted_in_row)) & bytes * 0x80) / 8;
}

/// A window on the plane's cells, whose cell (0, 0) is the plane's `first`.
///
/// Whether a cell has room, and whether its dart stays, cannot be predicted. So lists are filtered
/// by counting rather than by branching.
class Board {
public:
    Board(const GridRect& cells, glm::vec<2, std::int64_t> first)
        : first_(first),
          rooms_(cells.grown(1), ~Patches{0}),
          ranks_(cells.grown(2), 0),
          xs_(ranks_),
          zs_(ranks_) {
        open_.reserve(static_cast<std::size_t>(cells.area()));
        for (const GridPoint cell : cells) {
            open_.push_back(cell);
        }
        staying_ = open_;
    }

    [[nodiscard]] std::uint64_t hash(Seed round, GridPoint cell) const {
        constexpr std::uint64_t row_gamma = 0xD1B54A32D192ED03;
        return scramble(round.bits() +
                        static_cast<std::uint64_t>(first_.x + cell.x) * golden_gamma +
                        static_cast<std::uint64_t>(first_.y + cell.y) * row_gamma);
    }

    void throw_darts(const GridRect& cells, Seed round) {
        std::size_t count = 0;
        for (const GridPoint cell : open_) {
            ranks_[cell] = 0;
            open_[count] = cell;
            count += is_within(cells, cell) & static_cast<std::size_t>(rooms_[cell] != 0);
        }
        open_.resize(count);

        for (const GridPoint cell : open_) {
            const Patches room = rooms_[cell];
            const std::uint64_t bits = hash(round, cell);
            const bool is_untouched = room == ~Patches{0};
            const Patches totals = is_untouched ? Patches{64} << 56 : running_totals(room);
            const int patch = is_untouched ? static_cast<int>((bits & 0xFFFF) >> 10)
                                           : choose_patch(room, totals, bits & 0xFFFF);

            // Rank goes as the root of the room. With equal ranks points favour the edges of cells,
            // and with ranks in proportion to the room, their middles.
            const auto draw = static_cast<float>(static_cast<std::int32_t>(bits >> 40) + 1);
            const auto area = static_cast<float>(static_cast<std::int32_t>(totals >> 56));
            ranks_[cell] = area / (draw * draw);
            const GridPoint spot = GridPoint(patch % patches, patch / patches) * patch_spots +
                                   GridPoint(bits >> 16 & 3, bits >> 18 & 3);
            xs_[cell] = static_cast<float>(spot.x);
            zs_[cell] = static_cast<float>(spot.y);
        }
    }

    /// Calls `keep(cell, spot)` for each dart in `cells` that stays.
    template <typename Keep>
    void settle(const GridRect& cells, Keep keep) {
        const Grid<Stamp>& stamp_of = stamps();
        std::size_t count = 0;
        for (const GridPoint cell : open_) {
            staying_[count] = cell;
            count += is_within(cells, cell) & static_cast<std::size_t>(!is_beaten(cell));
        }

        for (const GridPoint cell : std::span(staying_).first(count)) {
            const GridPoint spot(xs_[cell], zs_[cell]);
            const Patches* left = stamp_of[spot].data();
            for (int row = -1; row <= 1; ++row) {
                Patches* const rooms = &rooms_[cell + GridPoint(-1, row)];
                for (int column = 0; column < 3; ++column) {
                    rooms[column] &= *left++;
                }
            }
            keep(cell, spot);
        }
    }

private:
    static std::size_t is_within(const GridRect& cells, GridPoint cell) {
        const glm::uvec2 offset(cell - cells.min);
        const glm::uvec2 size(cells.size());
        return static_cast<std::size_t>(offset.x < size.x) &
               static_cast<std::size_t>(offset.y < size.y);
    }

    /// Two darts of one rank beat each other. A row of neighbours is compared at once; the fourth
    /// is always too far off to matter.
    [[nodiscard]] bool is_beaten(GridPoint cell) const {
        const Float4 columns = Float4{-spots, 0, spots, 2 * spots} - xs_[cell];
        Mask4 rivals{};
        for (int row = -1; row <= 1; ++row) {
            const GridPoint first = cell + GridPoint(-1, row);
            const Float4 x = four_from(&xs_[first]) + columns;
            const Float4 z = four_from(&zs_[first]) + (static_cast<float>(row * spots) - zs_[cell]);
            rivals -= (x * x + z * z <= float{spots * spots}) &
                      (four_from(&ranks_[first]) >= ranks_[cell]);
        }
        return rivals[0] + rivals[1] + rivals[2] > 1;  // One is itself.
    }

    glm::vec<2, std::int64_t> first_;
    Grid<Patches> rooms_;

    /// Of each cell's dart. The rank is 0 where none was thrown.
    Grid<float> ranks_;
    Grid<float> xs_;
    Grid<float> zs_;

    std::vector<GridPoint> open_;  ///< The cells that threw in this round.
    std::vector<GridPoint> staying_;
};

/// `reach` is how many cells of margin are kept for each round that is still to come.
std::vector<PoissonSite> sample(const Rect& area, float spacing, Seed seed, ChunkCoord origin,
                                int reach) {
    const glm::dvec2 corner(origin.corner().x, origin.corner().z);
    const glm::dvec2 low = corner + glm::dvec2(area.min);
    const glm::dvec2 high = corner + glm::dvec2(area.max);
    const double spot_m = double{spacing} / spots;

    // Half a spot to spare, so that no rounding here loses a point on the area's edge.
    const glm::dvec2 first = glm::floor((low / spot_m - 0.5) / double{spots});
    const GridRect cells{{0, 0}, glm::floor((high / spot_m + 0.5) / double{spots}) - first + 1.0};

    std::vector<PoissonSite> sites;
    sites.reserve(static_cast<std::size_t>(cells.area()) * 2 / 3);
    Board board(cells.grown(reach * (rounds - 1) + reach / 2), first);
    for (int round = 0; round < rounds; ++round) {
        const Seed round_seed = seed.derive(round);
        const GridRect settled = cells.grown(reach * (rounds - 1 - round));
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

}  // namespace

std::vector<PoissonSite> poisson_disk(const Rect& area, float spacing, Seed seed,
                                      ChunkCoord origin) {
    return sample(area, spacing, seed, origin, 2);
}

std::vector<PoissonSite> lone_poisson_disk(const Rect& area, float spacing, Seed seed) {
    return sample(area, spacing, seed, {}, 0);
}

}  // namespace undercroft
