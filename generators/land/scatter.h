#pragma once

#include "engine/scene/scene.h"
#include "generators/kit/placing.h"
#include "generators/land/climate.h"

namespace undercroft {

/// How many samples of land `Scatter` needs beyond a chunk's own.
constexpr int scatter_margin = 3;

/// Nothing stands on steeper ground than this, or nearer to the water's surface than that.
constexpr float steepest_planted = 0.85F;
constexpr float least_altitude_m = 0.25F;

/// The last stage: rocks, trees, bushes and ground cover.
///
/// Each role has an endless Poisson-disk set of sites. What takes a site follows from the site's
/// own hash and the land there, and so from no order of sites or of chunks.
class Scatter {
public:
    /// The kit must outlive it.
    Scatter(const LandParameters& parameters, Seed seed, const Kit& kit);

    /// Adds what stands in a chunk. Nothing's foot reaches outside `limits`, which like the land is
    /// relative to the chunk's corner. The roles after `last` are left out, which moves none of the
    /// rest.
    void populate(ChunkCoord chunk, const Land& land, const Rect& limits, Role last,
                  Scene& scene) const;

    /// The least distance between any two pieces of a wild role.
    [[nodiscard]] float spacing_of(Role role) const;

private:
    struct Layer {
        Role role;
        float spacing;
        float share;
        Seed seed;
        std::vector<PieceIndex> pieces;
        float widest = 0;  ///< The greatest of its species' spacings, in metres.
    };

    /// The pieces that take a layer's sites in `area`, with no height or tint yet.
    [[nodiscard]] std::vector<Instance> choose(const Layer& layer, ChunkCoord chunk,
                                               const Rect& area, const Land& land) const;

    const Kit& kit_;
    std::vector<Layer> layers_;
};

}  // namespace undercroft
