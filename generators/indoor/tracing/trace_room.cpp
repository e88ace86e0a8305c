#include "generators/indoor/tracing/trace_room.h"

#include "engine/core/heading.h"
#include "generators/indoor/tracing/interior.h"
#include "generators/indoor/tracing/outline.h"

namespace undercroft {
namespace {

/// A stretch of wall has a beat for about every this many runs.
constexpr float runs_per_beat = 2.4F;

WallRun wall_of(const CellFrame& frame, const OutlineRun& run, glm::vec2 to, const Nearby& nearby,
                const Interior& interior) {
    const glm::vec2 way = to - run.from;
    WallRun wall{.id = run.id,
                 .middle = (run.from + to) / 2.0F,
                 .length = glm::length(way),
                 .yaw = yaw_towards({-way.y, way.x})};

    const glm::vec2 from_middle =
        Heading::from_yaw(interior.axis_yaw).turn_back(wall.middle - interior.main_rect.centre());
    wall.is_backdrop = from_middle.y > 0 && std::abs(from_middle.x) < cell_size_m * 0.6F;
    if (!run.cell) {
        return wall;
    }

    const Place beyond{frame.floor, *run.cell - run.facing};
    wall.is_broken = frame.at(beyond.cell) == Cell::breach;
    if (frame.at(beyond.cell) == Cell::solid || wall.is_broken) {
        wall.has_chest = nearby.has_chest({frame.floor, *run.cell}, run.facing);
        return wall;
    }
    wall.doorway = 0.5F;
    wall.must_pass = true;
    wall.is_at_stair = frame.at(beyond.cell) == Cell::stairs;
    for (const DoorPlan& door : nearby.doors) {
        if (door.place == beyond && door.towards == run.facing) {
            wall.door = door.kind;
            wall.key = door.key;
        }
    }
    return wall;
}

bool looks_like_doorway(const WallRun& wall) {
    return wall.doorway && wall.door != DoorKind::secret;
}

/// Spreads beats over each stretch of wall between bends and doorways, alike from both its ends.
/// Stretches too short for a beat of their own share one.
void set_beats(const std::vector<OutlineRun>& outline, std::vector<WallRun>& walls) {
    const std::size_t count = walls.size();
    const auto starts_stretch = [&](std::size_t i) {
        return outline[i % count].is_bend || walls[(i + count - 1) % count].doorway ||
               walls[i % count].doorway;
    };
    std::size_t first = 0;
    while (first < count && !starts_stretch(first)) {
        ++first;
    }

    float owed = 0;
    for (std::size_t start = first, end = first; start < first + count; start = end) {
        for (++end; end < first + count && !starts_stretch(end); ++end) {
        }
        const auto runs = static_cast<int>(end - start);
        owed = runs > 1 ? static_cast<float>(runs) : owed + 1;
        const int beats =
            walls[start % count].doorway ? 0 : static_cast<int>(std::lround(owed / runs_per_beat));
        owed = beats > 0 ? 0 : owed;
        for (int beat = 0; beat < beats; ++beat) {
            const int from_end = std::min(beat, beats - 1 - beat);
            const int inset = ((2 * from_end + 1) * runs - 1) / (2 * beats);
            walls[(from_end == beat ? start + inset : end - 1 - inset) % count].is_beat = true;
        }
    }
}

/// Two rows of pillars along the axis, which leave an aisle at each side.
void add_colonnades(const CellFrame& frame, const Room& room, Space& space) {
    const int other = Heading::from_yaw(space.interior->axis_yaw).sine == 0 ? 0 : 1;
    const int aisle = room.bounds.size()[other] >= 7 ? 2 : 1;
    for (const GridPoint corner : GridRect{room.bounds.min + 1, room.bounds.max}) {
        if (corner[other] == room.bounds.min[other] + aisle ||
            corner[other] == room.bounds.max[other] - aisle) {
            space.posts.push_back(frame.post(corner, corner, Post::Kind::free));
        }
    }
}

/// A round room's floor reaches into every cell that its circle does.
bool has_slab(const CellFrame& frame, const Room& room, const Rect& area, GridPoint cell) {
    if (room.shape != Shape::round) {
        return frame.at(cell) == Cell::room;
    }
    const glm::vec2 nearest = frame.metres({cell, cell + 1}).nearest(area.centre());
    return glm::distance(nearest, area.centre()) < area.size().x / 2;
}

}  // namespace

Space trace_room(const CellFrame& frame, const Room& room, const Nearby& nearby) {
    Space space = frame.empty_space(room.id);
    space.shape = room.shape;
    space.theme = room.theme;
    space.rolls = room.pin ? std::optional(room.pin->rolls) : std::nullopt;

    Grid<FloorUse> uses(room.bounds, FloorUse::none);
    Interior& interior = space.interior.emplace(plan_interior(frame, room, nearby, uses));
    const std::vector<OutlineRun> outline = trace_outline(frame, room, uses, interior);

    const std::size_t count = outline.size();
    space.walls.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        space.walls.push_back(
            wall_of(frame, outline[i], outline[(i + 1) % count].from, nearby, interior));
    }
    set_beats(outline, space.walls);

    for (std::size_t i = 0; i < count; ++i) {
        const WallRun& before = space.walls[(i + count - 1) % count];
        const bool is_at_door = looks_like_doorway(before) || looks_like_doorway(space.walls[i]);
        const bool is_joint = !outline[i].is_bend && !is_at_door && room.shape != Shape::cave;
        space.posts.push_back({outline[i].post_id, outline[i].from, outline[i].anchor,
                               !is_joint                          ? Post::Kind::corner
                               : before.yaw == space.walls[i].yaw ? Post::Kind::joint
                                                                  : Post::Kind::free});
    }
    if (room.shape == Shape::pillared) {
        add_colonnades(frame, room, space);
    }
    for (const GridPoint cell : room.bounds) {
        if (has_slab(frame, room, interior.area, cell)) {
            space.slabs.push_back(frame.slab(cell));
        }
    }
    return space;
}

}  // namespace undercroft
