#include "generators/algorithms/quad_grid/relax.h"

#include "generators/algorithms/noise/noise.h"

namespace undercroft {
namespace {

/// The share of the way to its goal that a vertex goes in one step.
constexpr float pace = 0.6F;

constexpr float shortest_edge_ticks = 1.8F * ticks_a_metre;

/// Random pairing leaves about 2.15 quads to a triangle.
constexpr float mean_quad_area = lattice_step * lattice_step / 2.0F / 2.15F;

/// In ticks, from its first corner: the same floats wherever the grid's origin is.
Quad shape_of(const QuadGrid::Corners& quad, const std::vector<GridPoint>& positions) {
    const GridPoint first = positions[quad[0]];
    return {glm::vec2(0), positions[quad[1]] - first, positions[quad[2]] - first,
            positions[quad[3]] - first};
}

float area_of(const Quad& quad) {
    return cross(quad[2] - quad[0], quad[3] - quad[1]) / 2;
}

struct Measures {
    float least_sine = 1;

    /// However its corners move, if none goes further than this the quad keeps within its limits.
    float slack = std::numeric_limits<float>::max();
};

/// Moving both ends of an edge by r turns it by at most about 2r over its length, and an angle's
/// sine changes no faster than the angle does.
Measures measure(const Quad& quad) {
    constexpr float safety = 0.9F;  // For the arcsine that "about" leaves out.
    std::array<glm::vec2, 4> edges{};
    std::array<float, 4> lengths{};
    for (std::size_t i = 0; i < 4; ++i) {
        edges[i] = quad[(i + 1) % 4] - quad[i];
        lengths[i] = glm::length(edges[i]);
    }

    Measures found;
    for (std::size_t i = 0; i < 4; ++i) {
        const std::size_t next = (i + 1) % 4;
        const float product = lengths[i] * lengths[next];
        const float sine = cross(edges[i], edges[next]) / product;
        found.least_sine = std::min(found.least_sine, sine);
        found.slack = std::min(
            {found.slack, (lengths[i] - shortest_edge_ticks) / 2,
             (sine - least_corner_sine) * product * (safety / 2) / (lengths[i] + lengths[next])});
    }
    return found;
}

/// The square with that half diagonal that lies nearest to the quad.
Quad nearest_square(const Quad& quad, float half_diagonal) {
    const glm::vec2 other = quad[1] - quad[3];
    const glm::vec2 arm =
        glm::normalize(quad[0] - quad[2] + glm::vec2(other.y, -other.x)) * half_diagonal;
    const glm::vec2 turned(-arm.y, arm.x);
    const glm::vec2 middle = middle_of(quad);
    return {middle + arm, middle + turned, middle - arm, middle - turned};
}

/// Each corner between its two neighbours. Round a vertex, these average to all its neighbours.
Quad between_neighbours(const Quad& quad) {
    const glm::vec2 odd = (quad[1] + quad[3]) / 2.0F;
    const glm::vec2 even = (quad[0] + quad[2]) / 2.0F;
    return {odd, even, odd, even};
}

/// From -1 to 1 for each vertex, times `organic`.
std::vector<float> swells_of(const QuadGrid& grid, float organic, Seed seed) {
    const Noise noise({NoiseKind::perlin, 0.028F}, seed);
    std::vector<float> swells(grid.vertex_count());
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        swells[vertex] =
            organic * noise.at(floor_divide(position_of(grid.id(vertex)), ticks_a_metre));
    }
    return swells;
}

/// Quads from triangles and from pairs want one size, which is scaled as the grid has been there.
std::vector<float> half_diagonals_of(const QuadGrid& grid, const std::vector<float>& swells) {
    std::vector<float> halves;
    halves.reserve(grid.quads().size());
    for (const QuadGrid::Corners& quad : grid.quads()) {
        const float on_lattice = cross(grid.lattice(quad[2]) - grid.lattice(quad[0]),
                                       grid.lattice(quad[3]) - grid.lattice(quad[1])) /
                                 2;
        const float area = area_of(shape_of(quad, grid.positions)) * mean_quad_area / on_lattice;
        halves.push_back(std::sqrt(area / 2) * (1 + 0.8F * swells[quad[2]]));
    }
    return halves;
}

}  // namespace

void relax(QuadGrid& grid, const Relaxation& relaxation, Seed seed) {
    const std::vector<float> swells = swells_of(grid, relaxation.organic, seed);
    const std::vector<float> half_diagonals = half_diagonals_of(grid, swells);

    struct Pull {
        GridPoint sum{};
        float slack = std::numeric_limits<float>::max();
    };
    std::vector<Pull> pulls;
    for (int step = 0; step < relaxation.iterations; ++step) {
        pulls.assign(grid.vertex_count(), {});
        for (std::size_t index = 0; index < grid.quads().size(); ++index) {
            const QuadGrid::Corners& quad = grid.quads()[index];
            const Quad shape = shape_of(quad, grid.positions);
            const Quad goal = relaxation.goal == Relaxation::Goal::squares
                                  ? nearest_square(shape, half_diagonals[index])
                                  : between_neighbours(shape);
            const float slack = measure(shape).slack;
            for (std::size_t i = 0; i < quad.size(); ++i) {
                pulls[quad[i]].sum += GridPoint(goal[i] - shape[i]);
                pulls[quad[i]].slack = std::min(pulls[quad[i]].slack, slack);
            }
        }

        for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
            const auto& [sum, slack] = pulls[vertex];
            if (!grid.is_boundary(vertex) && slack > 0) {
                const glm::vec2 move =
                    glm::vec2(sum) * (pace * (1 - 0.9F * std::abs(swells[vertex])) /
                                      static_cast<float>(grid.wedges(vertex).size()));
                grid.positions[vertex] +=
                    GridPoint(move * (slack / std::max(glm::length(move), slack)));
            }
        }
    }
}

float sharpest_corner(const QuadGrid& grid) {
    float least = 1;
    for (const QuadGrid::Corners& quad : grid.quads()) {
        least = std::min(least, measure(shape_of(quad, grid.positions)).least_sine);
    }
    return least;
}

}  // namespace undercroft
