#pragma once

#include "engine/core/error.h"
#include "engine/scene/camera.h"
#include "engine/scene/chunk_source.h"
#include "generators/level/plan.h"

namespace undercroft {

class Timeline;

/// What a generator makes of a recipe: a plan, and the chunks that are built from it. It never
/// changes, so any thread may use it.
///
/// Some levels can do more, and say so by also inheriting an interface: `CellEditing`,
/// `BlockBuilding` or `Atlas`.
class Level : public ChunkSource {
public:
    /// Roughly where a walker begins, and facing which way.
    struct Start {
        glm::dvec3 feet{};
        float yaw = 0;
    };

    /// A small picture of one thing that the level was made from.
    struct Map {
        std::string name;
        std::string legend;
        Image image;
    };

    struct Traits {
        std::optional<glm::dvec3> exit;  ///< Where a walker has finished, if there is an end.
        int floor_count = 1;
        bool has_roof = true;

        /// Below this height a camera is indoors; above it, ceilings are lifted off. For a level
        /// with no roof, it is about as high as anything reaches.
        float roof_height = storey_height_m;

        bool can_be_blocked = true;  ///< Open land can be walked round whatever is put on it.

        /// What was asked for and could not be done. If any edits are lost, the last is about
        /// those.
        Notices notices;
    };

    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] virtual Start start() const = 0;

    /// The plan of some chunks. A finite level on a grid always gives all of its own.
    [[nodiscard]] virtual std::unique_ptr<Plan> plan(const ChunkRange& chunks) const = 0;

    [[nodiscard]] virtual std::vector<Map> maps() const { return {}; }

    /// Plans the level again, and records the stages. Nothing is recorded until this is called. The
    /// level must outlive the timeline.
    virtual void record(Timeline& /*timeline*/) const {}

protected:
    Traits traits_;  ///< A level fills it in when it is made.
};

}  // namespace undercroft
