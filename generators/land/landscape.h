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
    struct Square {
        int size = 2;
        bool is_island = false;
    };

    /// Without a square it is endless.
    Landscape(const LandParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit,
              std::optional<Square> square = {});

    /// Here and below, `earthworks` may be null. Of the wild roles, those after `last` are left
    /// out.
    [[nodiscard]] Scene build_chunk(ChunkCoord chunk, const Earthworks* earthworks = nullptr,
                                    Role last = wild_roles.back()) const;

    /// A chunk's ground alone, part of the way through its making.
    [[nodiscard]] Scene draft_chunk(ChunkCoord chunk, const Earthworks* earthworks,
                                    const StageShares& stage_shares) const;

    /// The land over all but the outermost ring of a tile, which may be as coarse as is wanted.
    [[nodiscard]] Land sample_land(const SampleTile& tile, const Earthworks* earthworks = nullptr,
                                   const StageShares& stage_shares = {}) const;

    /// The heights alone, over the whole of a tile.
    [[nodiscard]] Grid<float> heights(const SampleTile& tile, const Earthworks* earthworks) const;

    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] const Scatter& scatter() const { return scatter_; }

    /// The plan of some of its heights.
    [[nodiscard]] LandPlan plan(Grid<float> heights, float sea_level) const;

private:
    [[nodiscard]] GridRect samples_of(ChunkCoord chunk) const;

    std::shared_ptr<const Kit> kit_;
    std::optional<Square> square_;
    Relief relief_;
    Climate climate_;
    Scatter scatter_;
};

}  // namespace undercroft
