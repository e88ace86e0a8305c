#pragma once

#include "generators/indoor/tracing/interior.h"

namespace undercroft {

/// One run of a room's wall, from its own corner to the next one's.
struct OutlineRun {
    Seed id;
    glm::vec2 from{};
    Seed post_id;          ///< Of the post at `from`.
    glm::vec2 anchor{};    ///< On the floor beside that post.
    bool is_bend = false;  ///< The wall turns sharply at that post.

    /// The cell and the edge of it that the run stands for, if it stands for one.
    std::optional<GridPoint> cell;
    GridPoint facing{};
};

/// A room's walls, in order round it. They lie on its cells' edges, except that a round room's
/// follow its circle, and a cave's wander inward wherever no lane is near. Adds the room's corners
/// to `interior`.
std::vector<OutlineRun> trace_outline(const CellFrame& frame, const Room& room,
                                      const Grid<FloorUse>& uses, Interior& interior);

}  // namespace undercroft
