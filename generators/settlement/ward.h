#pragma once

#include <memory>

#include "generators/algorithms/quad_grid/quad_grid.h"
#include "generators/level/level.h"
#include "generators/settlement/block_building.h"
#include "generators/settlement/plot.h"

namespace undercroft {

/// A relaxed grid with its plots, which is right for some chunks and a margin round them.
struct Ward {
    std::shared_ptr<const QuadGrid> grid;
    std::vector<Plot> plots;  ///< By vertex.

    /// Those that name no plot of its own, or one on its boundary, are passed over.
    void apply(std::span<const BlockEdit> edits) {
        for (const BlockEdit& edit : edits) {
            if (const auto vertex = grid->find(edit.plot); vertex && !grid->is_boundary(*vertex)) {
                plots[*vertex].apply(edit);
            }
        }
    }
};

/// Where wards come from: a town is one, and a city has no end of them. Any thread may use it.
class Wards {
public:
    virtual ~Wards() = default;

    [[nodiscard]] virtual std::shared_ptr<const Ward> ward_of(ChunkCoord chunk) const = 0;

    /// Whether there is such a plot to build on. It is quick, wherever that is.
    [[nodiscard]] virtual bool has_plot(WidePoint id) const = 0;

    /// Where a walker would like to begin, and what to look at. Both are in the origin's ward.
    struct StartHint {
        glm::vec2 near{};
        glm::vec2 subject{};
    };
    [[nodiscard]] virtual StartHint start_hint() const = 0;

    /// As for a `Level`.
    [[nodiscard]] virtual std::optional<ChunkRange> extent() const = 0;
    virtual void record(Timeline& /*timeline*/) const {}
};

}  // namespace undercroft
