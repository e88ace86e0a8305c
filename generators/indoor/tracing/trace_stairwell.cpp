#include "generators/indoor/tracing/trace_stairwell.h"

namespace undercroft {
namespace {

/// Walls a well in. One comes into `mouth` along `inward`.
Space trace_well(const CellFrame& frame, const Stair& stair, GridPoint mouth, GridPoint inward) {
    Space space = frame.empty_space(frame.id_of(stair.head));
    space.theme = corridor_theme;
    space.has_floor = false;

    const GridPoint end = mouth + inward;
    const bool is_sealed = frame.floor < 0 || frame.floor >= frame.layout.floor_count();
    space.walls.push_back(frame.wall(end, -inward));
    if (is_sealed) {
        WallRun& door = space.walls.emplace_back(frame.wall(mouth, inward));
        door.doorway = 0.5F;
        door.door = DoorKind::plain;
        door.is_sealed = true;
    }

    for (const GridPoint side : {across(inward), -across(inward)}) {
        space.walls.push_back(frame.wall(end, side));
        space.walls.back().is_backdrop = true;
        space.walls.push_back(frame.wall(mouth, side));
        space.walls.back().is_beat = is_sealed || side == across(inward);
        space.walls.back().is_backdrop = true;

        space.posts.push_back(
            frame.post(corner_towards(end, side, inward), end, Post::Kind::corner));
        space.posts.push_back(
            frame.post(corner_towards(end, side, -inward), end, Post::Kind::joint));
        if (is_sealed) {
            space.posts.push_back(
                frame.post(corner_towards(mouth, side, -inward), mouth, Post::Kind::corner));
        }
    }
    return space;
}

}  // namespace

Space trace_upper_well(const CellFrame& frame, const Stair& stair) {
    Space space = trace_well(frame, stair, stair.head, stair.down);
    space.origin.y -= covered_shortfall_m;  // Down to the tops of the lower well's walls.
    space.height += covered_shortfall_m;
    space.slabs = {frame.slab(stair.head), frame.slab(stair.foot())};
    return space;
}

Space trace_lower_well(const CellFrame& frame, const Stair& stair) {
    Space space = trace_well(frame, stair, stair.foot(), -stair.down);
    space.height = storey_height_m - covered_shortfall_m;
    space.is_covered = true;
    space.has_ceiling = false;
    space.stairs = {space.id.derive("stairs"), frame.metres(stair.cells()).centre(),
                    yaw_of(stair.down)};

    // Steps would bury what hangs on these walls.
    for (WallRun& run : space.walls) {
        run.is_beat = false;
        run.is_backdrop = true;
    }
    return space;
}

}  // namespace undercroft
