#pragma once

#include "engine/core/progress.h"
#include "generators/level.h"

namespace undercroft {

/// A finished level, as `check_level` examines it.
struct Subject {
    /// Builds all of a finite level, or `region` of an endless one with a ring of chunks round it.
    static Subject of(const Level& level, const Kit& kit,
                      const std::optional<ChunkRange>& region = {},
                      const Progress& progress = ignore_progress);

    const Kit& kit;
    Chunks chunks;
    ChunkRange region;  ///< What is judged. The other chunks only lend their ways and walls.
    Layout layout;      ///< It says what there should be. Whether there is, the chunks say.
    glm::dvec3 start{};
    std::optional<glm::dvec3> exit;
    Progress progress = ignore_progress;  ///< The long checks call it now and then.

    /// Where a point of the layout is in the world.
    [[nodiscard]] glm::dvec3 in_world(glm::vec3 point) const {
        return layout.origin.corner() + glm::dvec3(point);
    }
};

}  // namespace undercroft
