#include "generators/settlement/plan_plots.h"

namespace undercroft {
namespace {

using Water = Districts::Water;

constexpr float square_share = 0.055F;
constexpr float park_share = 0.05F;

/// Of the places where several houses meet. They break up what would be one vast roof.
constexpr float courtyard_share = 0.4F;

/// What a face of the grid is used for. It is kept at the vertex in the face's centre.
struct Lot {
    Districts::Place place;
    Surface surface = Surface::water;
    int storeys = 0;
    Colour colour;
    std::uint64_t rank = 0;  ///< A plot between two houses goes to the higher.
};

class Planner {
public:
    Planner(const QuadGrid& grid, const Districts& districts, const Buildings& buildings, Seed seed)
        : grid_(grid),
          districts_(districts),
          buildings_(buildings),
          seed_(seed),
          lots_(grid.vertex_count()) {
        for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
            if (is_centre(vertex)) {
                lots_[vertex] = plan_lot(vertex);
            }
        }
    }

    [[nodiscard]] Plot plan_plot(int vertex) const {
        const Lot* first = nullptr;
        bool is_wet = false;
        bool parts_blocks = false;
        int lowest = max_storey;
        for (const QuadGrid::Wedge& wedge : grid_.wedges(vertex)) {
            const Lot& lot = lots_[wedge.centre];
            if (lot.surface == Surface::water) {
                is_wet = true;
                continue;
            }
            parts_blocks =
                parts_blocks || (first != nullptr && first->place.block != lot.place.block);
            first = first == nullptr || lot.rank > first->rank ? &lot : first;
            lowest = std::min(lowest, lot.storeys);
        }

        Random random(seed_at(vertex, "plot"));
        if (first == nullptr) {
            return {.surface = is_bridged(vertex) ? Surface::bridge : Surface::water};
        }
        return is_wet || parts_blocks ? plan_street(vertex, *first, is_wet, lowest, random)
                                      : plan_within_block(vertex, *first, random);
    }

    /// Boats lie along the quays, and houses stand out from them where the water is wide.
    void moor(int vertex, std::vector<Plot>& plots) const {
        const Lot* ashore = nullptr;
        int land = 0;
        for (const QuadGrid::Wedge& wedge : grid_.wedges(vertex)) {
            for (const int other : wedge.corners) {
                if (plots[other].surface == Surface::bridge || grid_.is_boundary(other)) {
                    return;
                }
            }
            land += plots[wedge.corners[1]].has(0) ? 1 : 0;
            for (const QuadGrid::Wedge& beyond : grid_.wedges(wedge.corners[1])) {
                const Lot& lot = lots_[beyond.centre];
                ashore = lot.storeys > 0 && (ashore == nullptr || lot.rank > ashore->rank) ? &lot
                                                                                           : ashore;
            }
        }

        Random random(seed_at(vertex, "mooring"));
        if (land == 1 && ashore != nullptr && leans_out(*ashore) &&
            random.chance(buildings_.arches)) {
            plots[vertex].build(1, std::min(ashore->storeys, 3), ashore->colour);
        } else if (land == 1 && random.chance(0.16F)) {
            plots[vertex].ornament = Module::boat;
        }
    }

private:
    [[nodiscard]] bool is_centre(int vertex) const {
        return grid_.wedges(vertex).front().centre == vertex;
    }

    [[nodiscard]] Seed seed_at(int vertex, std::string_view stage) const {
        return seed_.derive(stage).derive(grid_.id(vertex).x, grid_.id(vertex).y);
    }

    [[nodiscard]] bool leans_out(const Lot& lot) const {
        return lot.place.waterside > 0.75F - 1.5F * buildings_.arches && buildings_.arches > 0;
    }

    [[nodiscard]] Lot plan_lot(int centre) const {
        Lot lot{districts_.at(lattice_metres(grid_, centre))};
        for (const QuadGrid::Wedge& wedge : grid_.wedges(centre)) {
            lot.place.water = grid_.is_boundary(wedge.corners[2]) ? Water::sea : lot.place.water;
        }
        if (lot.place.water != Water::none) {
            return lot;
        }

        const bool is_small_town = districts_.coast() && districts_.coast()->radius_m < 90;
        const float use = Random(lot.place.block).uniform(0, 1);
        Random random(seed_at(centre, "lot"));
        lot.rank = random.next();
        lot.colour = pastels[random.index(pastels.size())];
        const float rise = 0.6F * lot.place.height_bias + 0.8F * random.uniform(0, 1) - 0.52F;
        if (lot.place.is_central || (use < square_share && !is_small_town)) {
            lot.surface = Surface::square;
        } else if ((use > 1 - park_share && !is_small_town) || !random.chance(buildings_.density)) {
            lot.surface = Surface::garden;
        } else {
            lot.surface = Surface::yard;
            const float more = std::floor(buildings_.height_variation * rise + 0.5F);
            lot.storeys = std::max(buildings_.base_height + static_cast<int>(more), 1);
        }
        return lot;
    }

    /// A bridge follows the edges that have faces on both sides of its line.
    [[nodiscard]] bool is_bridged(int vertex) const {
        if (is_centre(vertex) || grid_.is_boundary(vertex)) {
            return false;
        }
        const WidePoint point = lattice_metres(grid_, vertex);
        const std::span wedges = grid_.wedges(vertex);
        const auto is_followed = [&](const Districts::Line& line) {
            const auto left = std::count_if(wedges.begin(), wedges.end(), [&](const auto& wedge) {
                return line.has_on_left(lattice_metres(grid_, wedge.centre));
            });
            return left > 0 && left < std::ssize(wedges) && line.spans(point);
        };
        if (districts_.coast() && districts_.coast()->has_harbour &&
            is_followed(districts_.coast()->pier())) {
            return true;
        }
        if (std::any_of(wedges.begin(), wedges.end(), [&](const auto& wedge) {
                return lots_[wedge.centre].place.water == Water::sea;
            })) {
            return false;
        }
        const std::vector<Districts::Line> lines = districts_.crossings_near(point);
        return std::any_of(lines.begin(), lines.end(), is_followed);
    }

    /// `lowest` is the least height of the houses beside it.
    [[nodiscard]] Plot plan_street(int vertex, const Lot& beside, bool is_quay, int lowest,
                                   Random& random) const {
        Plot plot{.surface = Surface::street};
        const bool is_junction = grid_.lattice(vertex) % lattice_step == GridPoint(0);
        const bool is_covered =
            is_quay ? leans_out(beside) : !is_junction && random.chance(buildings_.arches * 0.5F);
        if (is_covered && lowest >= 2) {
            plot.build(2, is_quay ? beside.storeys : lowest, beside.colour);
        } else if (is_junction && random.chance(0.6F)) {
            plot.ornament = Module::lamp;
        } else if (random.chance(is_quay ? 0.45F : 0.25F)) {
            plot.ornament = is_quay && random.chance(0.5F) ? Module::tree : Module::clutter;
        }
        return plot;
    }

    [[nodiscard]] Plot plan_within_block(int vertex, const Lot& lot, Random& random) const {
        Plot plot{.surface = lot.surface};
        const bool is_junction = grid_.lattice(vertex) % lattice_step == GridPoint(0);
        if (lot.surface == Surface::yard && is_junction && random.chance(courtyard_share)) {
            return {.surface = Surface::garden, .ornament = Module::tree};
        }

        plot.build(1, lot.storeys, lot.colour);
        if (lot.surface == Surface::yard) {
            if (is_centre(vertex) &&
                random.chance(buildings_.towers * 0.3F * lot.place.height_bias)) {
                plot.build(1, lot.storeys + random.between(2, 4), lot.colour);
            }
        } else if (lot.surface == Surface::garden) {
            plot.ornament = random.chance(0.7F) ? std::optional(Module::tree) : std::nullopt;
        } else if (is_junction) {
            plot.ornament = random.chance(0.6F) ? Module::fountain : Module::lamp;
        } else if (is_centre(vertex)) {
            plot.ornament = random.chance(0.6F) ? Module::stall : Module::tree;
        }
        return plot;
    }

    const QuadGrid& grid_;
    const Districts& districts_;
    const Buildings& buildings_;
    Seed seed_;
    std::vector<Lot> lots_;
};

}  // namespace

std::vector<Plot> plan_plots(const QuadGrid& grid, const Districts& districts,
                             const Buildings& buildings, Seed seed) {
    const Planner planner(grid, districts, buildings, seed);
    std::vector<Plot> plots(grid.vertex_count());
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        plots[vertex] = planner.plan_plot(vertex);
    }
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        if (!plots[vertex].has(0)) {
            planner.moor(vertex, plots);
        }
    }
    return plots;
}

}  // namespace undercroft
