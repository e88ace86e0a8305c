#pragma once

#include <optional>

#include "engine/render/frame.h"
#include "generators/level/edited_level.h"
#include "generators/level/look.h"
#include "generators/level/timeline.h"

namespace undercroft {

/// Gives a frame a look's light and air, and hides the roles that it does not show. `unbuilt` is
/// the share of each role that the timeline has yet to bring in.
void apply_look(const Look& look, Frame& frame, const std::array<float, role_count>& unbuilt = {});

/// What is drawn over a level to explain it: the timeline of its making, its room graph, its
/// main path and its grid. Each is worked out when it is first asked for.
class Guides {
public:
    /// The level must outlive it.
    explicit Guides(const EditedLevel& level) : level_(&level) {}

    /// Null for an endless level.
    const Timeline* timeline();

    /// What is shown in place of the level at that position of its timeline, or null.
    const Chunks* draft(float position);

    /// Applies to a frame what a look asks for of the floor, the timeline and the overlays. Marks
    /// are drawn only over `loaded`.
    void apply(const Look& look, Frame& frame, const ChunkRange& loaded);

private:
    struct Overlays {
        std::vector<PlanMark> main_path;
        std::vector<PlanMark> room_graph;
        std::vector<PlanMark> landmarks;
    };

    struct Draft {
        Timeline::Moment moment;
        Chunks chunks;
    };

    void draw_grid(const Look& look, Frame& frame, const ChunkRange& loaded);

    const EditedLevel* level_;
    std::optional<std::pair<ChunkRange, std::unique_ptr<const Plan>>> grid_;
    std::optional<Draft> draft_;
    std::optional<Timeline> timeline_;
    std::optional<Overlays> overlays_;
};

}  // namespace undercroft
