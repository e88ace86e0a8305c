#pragma once

#include <optional>

#include "generators/algorithms/noise/noise.h"
#include "generators/algorithms/quad_grid/lattice.h"

namespace undercroft {

/// The large-scale plan of the whole plane: islands with canals between them, blocks of houses on
/// the islands, and the lines that bridges follow. Places are in whole metres on the lattice, so
/// nothing here depends on how the grid is relaxed.
class Districts {
public:
    struct Line {
        WidePoint from;
        WidePoint to;

        /// Whether a point is to its left.
        [[nodiscard]] bool has_on_left(WidePoint point) const;

        /// Whether a point is abreast of it, rather than beyond an end.
        [[nodiscard]] bool spans(WidePoint point) const;
    };

    /// Cuts a town out of the plane, round the origin.
    struct Coast {
        float radius_m = 0;
        glm::vec2 seaward{};      ///< The way to the harbour.
        float hand = 1;           ///< Or -1, for the pier on its other side.
        bool has_harbour = true;  ///< A bay, and a pier.

        [[nodiscard]] Line pier() const;
    };

    enum class Water { none, canal, sea };

    struct Place {
        Water water = Water::none;
        Seed block;
        bool is_central = false;  ///< In a town's market square.
        float height_bias = 0;    ///< From 0 to 1: how tall its houses tend to be.
        float waterside = 0;      ///< From -1 to 1: how they lean toward the water.
    };

    Districts(float canals, Seed seed, std::optional<Coast> coast);

    [[nodiscard]] Place at(WidePoint point) const;

    /// The lines between neighbouring islands that may pass near a point. They join all islands.
    [[nodiscard]] std::vector<Line> crossings_near(WidePoint point) const;

    [[nodiscard]] const std::optional<Coast>& coast() const { return coast_; }

private:
    /// Points in staggered rows, each moved a little at random.
    struct Sites {
        std::int64_t spacing_m;
        Seed seed;

        [[nodiscard]] WidePoint cell_of(WidePoint point) const;
        [[nodiscard]] WidePoint site(WidePoint cell) const;

        /// The nearest site to a point, and the next nearest.
        [[nodiscard]] std::array<WidePoint, 2> nearest(WidePoint point) const;
    };

    [[nodiscard]] bool is_at_sea(WidePoint point) const;

    float canals_;
    std::optional<Coast> coast_;
    Sites islands_;
    Sites blocks_;
    Noise meander_x_;
    Noise meander_z_;
    Noise breadth_;
    Noise height_bias_;
    Noise waterside_;
};

}  // namespace undercroft
