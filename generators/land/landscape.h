#pragma once

#include <memory>

#include "generators/land/land_plan.h"
#include "generators/land/relief.h"
#include "generators/land/scatter.h"

namespace undercroft {

/// Land from noise, chunk by chunk: relief, then climate, then paint and scatter. Each stage reads
/// only the one before, over a fixed margin, so a chunk is the same whenever it is built.
class Landscape {
public:
    /// A square of samples from (0, 0), outside which there is no land.
    struct Plot {
        int size = 2;
        bool is_island = false;
    };

    /// Without a plot it is endless.
    Landscape(const LandParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit,
              std::optional<Plot> plot = {});

    /// `editor` may be null. Of the wild roles, those after `last` are left out.
    [[nodiscard]] Scene build_chunk(ChunkCoord chunk, const Earthworks* editor = nullptr,
                                    Role last = wild_roles.back()) const;

    /// A chunk's ground alone, part of the way through its making.
    [[nodiscard]] Scene draft_chunk(ChunkCoord chunk, const StageShares& stage_shares) const;

    /// The land over all but the outermost ring of a tile, which may be as coarse as is wanted.
    [[nodiscard]] Land survey(const SampleTile& tile, const StageShares& stage_shares = {}) const {
        return climate_.settle(relief_.heights(tile, stage_shares), tile);
    }

    [[nodiscard]] Land survey(const SampleTile& tile, const Earthworks& editor) const;

    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] const Scatter& scatter() const { return scatter_; }

    /// The plan of some of its heights.
    [[nodiscard]] LandPlan plan(Grid<float> heights, float sea_level) const;

private:
    [[nodiscard]] GridRect samples_of(ChunkCoord chunk) const;

    std::shared_ptr<const Kit> kit_;
    std::optional<Plot> plot_;
    Relief relief_;
    Climate climate_;
    Scatter scatter_;
};

}  // namespace undercroft
