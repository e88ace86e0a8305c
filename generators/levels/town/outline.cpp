#include "generators/levels/town/outline.h"

#include "generators/algorithms/quad_grid/relax.h"

namespace undercroft {
namespace {

/// The sine of 155 degrees, which leaves a quad some room to relax in.
constexpr float least_sine = 0.42F;
constexpr int easing_steps = 20;

/// The circle that the rim is pulled to, as a share of the way to the hexagon's corners.
constexpr float circle_radius = 0.92F;

/// From 0 at the centre to 1 on the rim. The hexagons inside the rim have their corners rounded
/// off, or the quads that lie across them would be creased.
float depth_of(GridPoint lattice, int rings) {
    std::array<float, 3> reaches{static_cast<float>(std::abs(lattice.x)),
                                 static_cast<float>(std::abs(lattice.y)),
                                 static_cast<float>(std::abs(lattice.x + lattice.y))};
    std::sort(reaches.begin(), reaches.end());
    const auto rim = static_cast<float>(rings * lattice_step);
    const float first = reaches[2] / rim;
    const float gap = first - reaches[1] / rim;
    const float softness = std::min(2 * (1 - first), 0.45F * first);
    const float near = std::max(softness - gap, 0.0F);
    return first + (near > 0 ? near * near / (4 * softness) : 0);
}

/// The mean of a curve from 0 to `share`.
float mean_up_to(const Curve& curve, float share) {
    constexpr int samples = 16;
    float sum = 0;
    for (int i = 0; i < samples; ++i) {
        sum += curve.at(share * (static_cast<float>(i) + 0.5F) / samples);
    }
    return sum / samples;
}

/// How many times as far from the centre a vertex goes.
float stretch_of(GridPoint lattice, int rings, const Outline& outline) {
    const float radius = glm::length(glm::vec2(position_of(lattice))) /
                         (static_cast<float>(rings) * triangle_side_m * ticks_a_metre);
    if (radius == 0) {
        return 1;
    }
    const float depth = depth_of(lattice, rings);
    const float spread = glm::mix(depth, depth * depth * depth * depth, outline.edge_sharpness);
    const float rounded = glm::mix(radius, depth * circle_radius, outline.roundness * spread);
    return rounded / radius * mean_up_to(outline.cell_scale, rounded / circle_radius);
}

}  // namespace

void shape_outline(QuadGrid& grid, int rings, const Outline& outline) {
    std::vector<float> stretches(grid.vertex_count());
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        stretches[vertex] = stretch_of(grid.lattice(vertex), rings, outline);
    }

    for (int step = easing_steps; step >= 0; --step) {
        const float strength = static_cast<float>(step) / easing_steps;
        for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
            grid.positions[vertex] = glm::vec2(position_of(grid.lattice(vertex))) *
                                     glm::mix(1.0F, stretches[vertex], strength);
        }
        if (sharpest_corner(grid) >= least_sine) {
            return;
        }
    }
}

}  // namespace undercroft
