#pragma once

#include <span>

#include "engine/scene/chunk_source.h"
#include "generators/indoor/dressing/placed.h"

namespace undercroft {

/// Deals dressed spaces out to chunks. A piece goes, whole, to the chunk that holds its anchor.
class ChunkCutter {
public:
    /// Positions given to it are relative to the corner of `origin`. With `only`, what belongs to
    /// other chunks is dropped.
    ChunkCutter(const Kit& kit, ChunkCoord origin, std::optional<ChunkCoord> only = std::nullopt)
        : kit_(kit), origin_(origin), only_(only) {}

    void add(std::span<const Placed> pieces, const Space& space);

    /// Adds a collider that no piece shows.
    void add_barrier(const OrientedBox& barrier);

    /// Merges one chunk's colliders and hands it over.
    std::shared_ptr<const Scene> take(ChunkCoord chunk);
    Chunks take_all();

private:
    [[nodiscard]] ChunkCoord chunk_at(glm::dvec2 point) const;

    const Kit& kit_;
    ChunkCoord origin_;
    std::optional<ChunkCoord> only_;
    std::map<ChunkCoord, Scene> scenes_;
};

}  // namespace undercroft
