#pragma once

#include "engine/core/progress.h"
#include "engine/scene/chunk_source.h"
#include "generators/kit/kit.h"
#include "generators/kit/placing.h"

namespace undercroft {

/// The built chunks of a level, as a check examines them.
struct CheckInput {
    const Kit& kit;
    Chunks chunks;
    ChunkRange region;  ///< What is judged. The other chunks only lend their ways and walls.
    ChunkCoord origin;  ///< The plan's.
    glm::dvec3 start{};
    std::optional<glm::dvec3> exit;
    Progress progress = ignore_progress;  ///< The long checks call it now and then.

    /// Where a point of the plan is in the world.
    [[nodiscard]] glm::dvec3 in_world(glm::vec3 point) const {
        return origin.corner() + glm::dvec3(point);
    }
};

/// The plan says what there should be. Whether there is, the chunks say.
template <typename Kind>
struct CheckInputWith : CheckInput {
    const Kind& plan;
};

inline int count_with_role(const Chunks& chunks, const Kit& kit, Role role) {
    int count = 0;
    for (const auto& [chunk, scene] : chunks) {
        for (const Instance& instance : scene->instances) {
            count += kit.pieces[instance.piece].role == role ? 1 : 0;
        }
    }
    return count;
}

}  // namespace undercroft
