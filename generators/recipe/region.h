#pragma once

#include <functional>

#include "engine/core/progress.h"
#include "generators/indoor/indoor_plan.h"
#include "generators/level/edited_level.h"
#include "generators/recipe/blueprint.h"
#include "generators/recipe/quota.h"

namespace undercroft {

class ThreadPool;

constexpr std::int64_t max_region_chunks = 1024;
constexpr std::size_t max_export_instances = 2'000'000;

/// Throws an `InputError` with the limit if a region is over it.
void check_region_size(const ChunkRange& range);

/// Builds chunks on the workers, and hands them to `take` in the order given.
void build_in_order(const std::shared_ptr<const EditedLevel>& level,
                    const std::vector<ChunkCoord>& chunks, ThreadPool& workers,
                    const Progress& progress,
                    const std::function<void(ChunkCoord, std::shared_ptr<const Scene>)>& take);

/// Some chunks of a level, built. What is exported is measured from the corner of `plan->origin`.
struct Region {
    /// Builds `range`, and `rings` more round it. Throws `InputError` once it is seen to be over
    /// the limit on instances, or over one of `quotas`.
    Region(Blueprint from, std::shared_ptr<const EditedLevel> of, const ChunkRange& wanted,
           int rings, std::vector<Quota> quotas, ThreadPool& workers, const Progress& progress);

    [[nodiscard]] const Kit& kit() const { return *blueprint.kit; }
    [[nodiscard]] glm::vec3 offset_of(ChunkCoord chunk) const {
        return chunk.offset_from(plan->origin);
    }

    /// The region, on the plan.
    [[nodiscard]] Rect area() const {
        return {on_plan(offset_of(range.first)), on_plan(offset_of(range.last)) + chunk_size_m};
    }

    /// Calls `visit(instance, piece)` for each instance, moved to where it is from the origin.
    template <typename Visit>
    void for_each_instance(Visit visit) const {
        for (const auto& [chunk, scene] : chunks) {
            for (Instance instance : scene->instances) {
                instance.position += offset_of(chunk);
                visit(instance, kit().pieces[instance.piece]);
            }
        }
    }

    Blueprint blueprint;
    std::shared_ptr<const EditedLevel> level;
    ChunkRange range;
    std::unique_ptr<const Plan> plan;
    IndoorPlan indoors;  ///< The plan's rooms and cells. It is empty if there are none.
    Chunks chunks;

    /// By id, from 1: floor by floor, and as one reads. A finite level's begin at its entrance, and
    /// are the same in any region. Of an endless level, only rooms that reach into the region have
    /// one.
    std::map<std::uint64_t, int> room_numbers;
};

}  // namespace undercroft
