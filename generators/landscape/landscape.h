#pragma once

#include <memory>

#include "generators/landscape/relief.h"
#include "generators/landscape/scatter.h"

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

    /// `works` may be null. Of the wild roles, those after `last` are left out.
    [[nodiscard]] Scene build_chunk(ChunkCoord chunk, const Earthworks* works = nullptr,
                                    Role last = wild_roles.back()) const;

    /// A chunk's ground alone, part of the way through its making.
    [[nodiscard]] Scene draft_chunk(ChunkCoord chunk, const Making& making) const;

    /// The land over all but the outermost ring of a tile, which may be as coarse as is wanted.
    [[nodiscard]] Land survey(const SampleTile& tile, const Making& making = {}) const {
        return climate_.settle(relief_.heights(tile, making), tile);
    }

    [[nodiscard]] Land survey(const SampleTile& tile, const Earthworks& works) const;

    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] const Scatter& scatter() const { return scatter_; }

private:
    [[nodiscard]] GridRect samples_of(ChunkCoord chunk) const;

    std::shared_ptr<const Kit> kit_;
    std::optional<Plot> plot_;
    Relief relief_;
    Climate climate_;
    Scatter scatter_;
};

}  // namespace undercroft
