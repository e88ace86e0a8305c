#pragma once

#include <optional>

#include "engine/render/frame.h"
#include "generators/level.h"
#include "generators/timeline.h"

namespace undercroft {

/// What is drawn over a level to explain it: the timeline of its making, its room graph, its
/// main path and its grid. Each is worked out when it is first asked for.
class Guides {
public:
    /// The level must outlive it.
    explicit Guides(const Level& level) : level_(&level) {}

    /// Null for an endless level.
    const Timeline* timeline();

    /// What is shown in place of the level at that position of its timeline, or null.
    const Chunks* draft(float position);

    /// Applies the frame's look to the frame: the floor, the timeline and the overlays. Marks are
    /// drawn only over `loaded`.
    void apply(Frame& frame, const ChunkRange& loaded);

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

    void draw_grid(Frame& frame, const ChunkRange& loaded);

    const Level* level_;
    std::optional<std::pair<ChunkRange, Layout>> grid_;
    std::optional<Draft> draft_;
    std::optional<Timeline> timeline_;
    std::optional<Overlays> overlays_;
};

}  // namespace undercroft
