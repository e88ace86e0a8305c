#include "generators/indoor/tracing/outline.h"

#include <glm/trigonometric.hpp>

#include "engine/core/heading.h"

namespace undercroft {
namespace {

constexpr float round_chord_m = 3.6F;

// How far a cave's wall may be pulled in: beside a lane, along a side, and in a corner.
constexpr float lane_pull_m = 0.35F;
constexpr float side_pull_m = 1.0F;
constexpr float corner_pull_m = 1.25F;

struct CellEdge {
    GridPoint cell;
    GridPoint facing;

    [[nodiscard]] GridPoint start() const { return corner_towards(cell, -facing, -across(facing)); }
    bool operator==(const CellEdge&) const = default;
};

/// Goes round the room with a hand on its wall.
std::vector<CellEdge> follow_edges(const IndoorPlan& layout, const Room& room) {
    CellEdge edge{room.bounds.min, {0, 1}};
    while (!layout.holds(room, edge.cell)) {
        ++edge.cell.x;
    }

    std::vector<CellEdge> edges;
    do {
        edges.push_back(edge);
        const GridPoint along = across(edge.facing);
        const GridPoint next = edge.cell + along;
        if (!layout.holds(room, next)) {
            edge.facing = -along;
        } else if (layout.holds(room, next - edge.facing)) {
            edge = {next - edge.facing, along};
        } else {
            edge.cell = next;
        }
    } while (edge != edges.front());
    return edges;
}

/// How far the corner between two edges of a cave moves. It stays by a chest, where other walls
/// meet it, and where moving in would mean leaving the floor.
glm::vec2 cave_pull(const CellFrame& frame, const Room& room, const Grid<FloorUse>& uses,
                    const CellEdge& before, const CellEdge& edge) {
    bool is_by_lane = false;
    for (const GridPoint cell : GridRect{edge.start() - 1, edge.start() + 1}) {
        const bool is_other_space =
            frame.at(cell) != Cell::solid && !frame.layout.holds(room, cell);
        if (is_other_space || uses.value_or(cell, FloorUse::none) == FloorUse::chest) {
            return {};
        }
        is_by_lane = is_by_lane || uses.value_or(cell, FloorUse::none) == FloorUse::lane;
    }

    Random random(frame.id_of(edge.start()).derive("pull"));
    const float out = random.uniform(0, 1);
    const float sideways = random.uniform(-0.6F, 0.6F);
    if (before.facing == edge.facing) {
        return glm::vec2(edge.facing) * (out * (is_by_lane ? lane_pull_m : side_pull_m)) +
               glm::vec2(across(edge.facing)) * sideways;
    }
    if (before.cell != edge.cell) {
        return {};
    }
    const GridPoint diagonal = before.facing + edge.facing;
    const bool is_roomy = !is_by_lane && frame.layout.holds(room, edge.cell + diagonal);
    return glm::vec2(diagonal) * (is_roomy ? corner_pull_m * (0.7F + 0.3F * out) : lane_pull_m);
}

std::vector<OutlineRun> outline_on_cells(const CellFrame& frame, const Room& room,
                                         const Grid<FloorUse>& uses, Interior& interior) {
    const std::vector<CellEdge> edges = follow_edges(frame.layout, room);
    std::vector<OutlineRun> runs;
    runs.reserve(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const CellEdge& edge = edges[i];
        const CellEdge& before = edges[(i + edges.size() - 1) % edges.size()];
        Post post = frame.post(edge.start(), edge.cell, Post::Kind::corner);
        if (room.shape == Shape::cave) {
            post.position += cave_pull(frame, room, uses, before, edge);
        }
        runs.push_back({frame.wall(edge.cell, edge.facing).id, post.position, post.id, post.anchor,
                        before.facing != edge.facing && room.shape != Shape::cave, edge.cell,
                        edge.facing});
        if (before.cell == edge.cell) {
            interior.corners.push_back({post.position, before.facing + edge.facing});
        }
    }
    return runs;
}

/// A run on the edge of the cell at each end of each axis, and equal chords between them.
std::vector<OutlineRun> outline_on_circle(const CellFrame& frame, const Room& room,
                                          Interior& interior) {
    const GridPoint middle = room.bounds.min + room.bounds.size() / 2;
    const glm::vec2 centre = interior.area.centre();
    const glm::vec2 first_corner(cell_size_m / 2, interior.area.size().x / 2);
    const float radius = glm::length(first_corner);
    const float arc_degrees = 90 - 2 * yaw_towards(first_corner);
    const int chords = std::max(
        2, static_cast<int>(std::lround(glm::radians(arc_degrees) * radius / round_chord_m)));

    std::vector<OutlineRun> runs;
    GridPoint facing(0, 1);
    for (int quarter = 0; quarter < 4; ++quarter, facing = -across(facing)) {
        const CellEdge edge{middle - facing * (room.bounds.size().x / 2), facing};
        const Post post = frame.post(edge.start(), edge.cell, Post::Kind::joint);
        runs.push_back({frame.wall(edge.cell, facing).id, post.position, post.id, post.anchor,
                        false, edge.cell, facing});

        const glm::vec2 arc_start = frame.corner(edge.start() + across(facing)) - centre;
        for (int chord = 0; chord < chords; ++chord) {
            const float degrees =
                -arc_degrees * static_cast<float>(chord) / static_cast<float>(chords);
            const glm::vec2 spoke = Heading::from_yaw(degrees).turn(arc_start);
            const Seed id = room.id.derive("chord").derive(quarter, chord);
            runs.push_back({id, centre + spoke, id.derive("post"), centre + spoke * 0.9F});
        }

        const glm::vec2 inward = facing - across(facing);
        interior.corners.push_back({centre - glm::normalize(inward) * radius, inward});
    }
    return runs;
}

}  // namespace

std::vector<OutlineRun> trace_outline(const CellFrame& frame, const Room& room,
                                      const Grid<FloorUse>& uses, Interior& interior) {
    return room.shape == Shape::round ? outline_on_circle(frame, room, interior)
                                      : outline_on_cells(frame, room, uses, interior);
}

}  // namespace undercroft
