#include "generators/settlement/aim.h"

namespace undercroft {
namespace {

/// A roof is met as a slab this thick on top of its block.
constexpr float roof_m = 1;

/// No part of a plot is further from its vertex, since no quad is twice as long as it began.
constexpr float plot_reach_m = triangle_height_m;

/// The part of a ray that is inside a convex solid, as its faces are cut away one by one.
struct Passage {
    static constexpr int top = -1;
    static constexpr int bottom = -2;

    float enters = 0;
    float leaves = std::numeric_limits<float>::max();
    int face = top;  ///< That it enters by. For a side, the vertex beyond it.

    /// The ray begins `outside` a plane, and goes `outward` further from it in each metre.
    void cut(float outside, float outward, int by) {
        if (outward == 0) {
            leaves = outside > 0 ? -1 : leaves;
        } else if (outward > 0) {
            leaves = std::min(leaves, -outside / outward);
        } else if (-outside / outward > enters) {
            enters = -outside / outward;
            face = by;
        }
    }

    [[nodiscard]] bool is_hit() const { return enters > 0 && enters <= leaves; }
};

std::optional<Aim::Block> block_at(const Ward& ward, int vertex, int storey, ChunkCoord chunk) {
    if (storey < 0 || storey > max_storey || ward.grid->is_boundary(vertex)) {
        return std::nullopt;
    }
    Aim::Block block{
        ward.grid->id(vertex), storey, {}, foot_of_storey(storey + 1) - foot_of_storey(storey)};
    const std::span wedges = ward.grid->wedges(vertex);
    const QuadGrid::Wedge* wedge = wedges.data();
    for (std::size_t i = 0; i < wedges.size(); ++i) {
        const Quad quarter = first_quarter_of(ward.grid->place(wedge->corners, chunk));
        for (const glm::vec2 point : {quarter[1], quarter[2]}) {
            block.outline.push_back(chunk.corner() +
                                    glm::dvec3(at_height(point, foot_of_storey(storey))));
        }
        wedge = &*std::find_if(wedges.begin(), wedges.end(), [&](const QuadGrid::Wedge& next) {
            return next.corners[1] == wedge->corners[3];
        });
    }
    return block;
}

/// `column` is the ray's passage over one quarter of the plot.
void aim_at_plot(const Ward& ward, int vertex, ChunkCoord chunk, const Passage& column,
                 glm::vec2 climb, Aim& aim) {
    const Plot& plot = ward.plots[vertex];
    for (int storey = -1; storey <= max_storey; ++storey) {
        if (storey >= 0 && !plot.has(storey)) {
            continue;
        }
        const bool is_roofed = storey > 0 && !plot.has(storey + 1);
        const float ceiling = foot_of_storey(storey + 1);
        Passage passage = column;
        passage.cut(climb.x - ceiling - (is_roofed ? roof_m : 0), climb.y, Passage::top);
        passage.cut((storey < 0 ? ceiling - 1 : foot_of_storey(storey)) - climb.x, -climb.y,
                    Passage::bottom);
        if (!passage.is_hit() || passage.enters >= aim.distance) {
            continue;
        }

        const bool is_on_top = storey < 0 || passage.face == Passage::top ||
                               climb.x + climb.y * passage.enters > ceiling;
        aim.distance = passage.enters;
        aim.remove = block_at(ward, vertex, storey, chunk);
        aim.add = is_on_top                         ? block_at(ward, vertex, storey + 1, chunk)
                  : passage.face == Passage::bottom ? block_at(ward, vertex, storey - 1, chunk)
                                                    : block_at(ward, passage.face, storey, chunk);
    }
}

}  // namespace

bool may_meet(const Ray& ray, ChunkCoord chunk) {
    const Bounds box =
        Bounds{{0, 0, 0}, {chunk_size_m, town_skyline_m, chunk_size_m}}.grown(plot_reach_m);
    const glm::vec3 from(ray.origin - chunk.corner());
    Passage passage;
    for (int axis = 0; axis < 3; ++axis) {
        passage.cut(from[axis] - box.max[axis], ray.direction[axis], Passage::top);
        passage.cut(box.min[axis] - from[axis], -ray.direction[axis], Passage::top);
    }
    return passage.enters <= passage.leaves;
}

void aim_within(const Ward& ward, ChunkCoord chunk, const Ray& ray, Aim& aim) {
    const QuadGrid& grid = *ward.grid;
    const glm::vec3 from(ray.origin - chunk.corner());
    const glm::vec2 way = on_plan(ray.direction);

    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        if (grid.chunk_of(vertex) != chunk ||
            std::abs(cross(way, grid.place(vertex, chunk) - on_plan(from))) >
                plot_reach_m * glm::length(way)) {
            continue;
        }
        for (const QuadGrid::Wedge& wedge : grid.wedges(vertex)) {
            const Quad quarter = first_quarter_of(grid.place(wedge.corners, chunk));
            const std::array beyond{vertex, wedge.corners[1], wedge.corners[3], vertex};
            Passage column;
            for (std::size_t i = 0; i < quarter.size(); ++i) {
                const glm::vec2 edge = quarter[(i + 1) % 4] - quarter[i];
                column.cut(cross(on_plan(from) - quarter[i], edge), cross(way, edge), beyond[i]);
            }
            if (column.enters <= column.leaves) {
                aim_at_plot(ward, vertex, chunk, column, {from.y, ray.direction.y}, aim);
            }
        }
    }
}

}  // namespace undercroft
