#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/coordinates.h"
#include "engine/core/sink.h"
#include "engine/core/value.h"
#include "engine/scene/overlay.h"
#include "generators/level/chart.h"
#include "generators/level/check_input.h"
#include "generators/level/faults.h"

namespace undercroft {

struct Look;
struct ObjectOutcome;

/// A named point of a plan, which a model file carries for a game to find.
struct PointOfInterest {
    std::string kind;
    glm::vec3 position{};  ///< From the plan's origin.
    float yaw = 0;
    Value properties = Value::record();
    std::optional<std::uint64_t> room;  ///< The id of the room that it stands for, if it does.
};

/// A level, or some chunks of one, without its art: what was decided before any piece was placed.
/// Each kind of level has its own kind of plan, which knows how to check, measure, draw and write
/// itself.
class Plan {
public:
    virtual ~Plan() = default;

    /// Verifies the built level with the walker's own collision shapes. It uses none of the code
    /// that planned or furnished the level, and takes from the plan only a list of what there
    /// should be.
    virtual void check(const CheckInput& built, Faults& faults) const = 0;

    /// The part of `check` that an edit can break: whether the walker still gets everywhere.
    virtual void check_routes(const CheckInput& /*built*/, Faults& /*faults*/) const {}

    /// Numbers by name, for `check` and `search`. `built` is null if no chunk was built, and those
    /// that need one are then left out.
    [[nodiscard]] virtual Value metrics(const CheckInput* built) const = 0;

    [[nodiscard]] virtual Chart chart(const ChartRequest& request) const = 0;

    /// Writes its own members of a layout file, each after a comma.
    virtual void write_json(const Sink& write) const = 0;

    [[nodiscard]] virtual std::vector<PointOfInterest> points_of_interest() const { return {}; }

    /// What a map of the whole level should show. It is empty if the walls that were built say that
    /// best.
    [[nodiscard]] virtual Rect map_area() const { return {}; }

    /// Draws its grid over the level, if the look asks for it, moved by `offset`.
    virtual void draw_grid(const Look& /*look*/, glm::vec3 /*offset*/, Overlay& /*overlay*/) const {
    }

    /// Keeps up with an edit of an object that the plan mentions, such as a key that was moved.
    virtual void follow(const ObjectOutcome& /*outcome*/, const Kit& /*kit*/) {}

    /// For a job that is only done with one kind of plan, as a height map is only made of land:
    /// this plan or the part of it that is of that kind, or else null.
    template <typename Kind>
    [[nodiscard]] const Kind* part() const {
        const Kind* found = dynamic_cast<const Kind*>(this);
        for (const Plan* const own : parts()) {
            found = found != nullptr ? found : own->part<Kind>();
        }
        return found;
    }

    bool operator==(const Plan&) const = default;

    ChunkCoord origin;  ///< The plan is measured from this chunk's corner.

private:
    [[nodiscard]] virtual std::vector<const Plan*> parts() const { return {}; }
};

}  // namespace undercroft
