#include "generators/townscape/grid_overlay.h"

namespace undercroft {

void sketch_grid(const TownPlan& plan, const Look& look, glm::vec3 offset, Sketch& sketch) {
    constexpr float lift_m = 0.12F;
    constexpr float boundary_m = 0.9F;
    constexpr float vertex_m = 0.8F;
    const Ink ink{look.grid_colour.shares(), 0.4F};
    const auto place = [&](const TownPlan::Vertex& it) {
        return at_height(it.position, lift_m) + offset;
    };

    // Every quad has a corner that is not on the boundary, so no edge cuts across between two.
    for (const std::array<int, 4>& quad : plan.quads) {
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const TownPlan::Vertex& from = plan.plots[quad[i]];
            const TownPlan::Vertex& to = plan.plots[quad[(i + 1) % 4]];
            const bool is_boundary = from.is_boundary && to.is_boundary;
            if (is_boundary && look.grid_boundary) {
                sketch.add_ribbon(place(from), place(to), boundary_m, boundary_m / 4, ink);
            } else if (look.grid_edges && (is_boundary || quad[i] < quad[(i + 1) % 4])) {
                sketch.add_line(place(from), place(to), ink);
            }
        }
    }
    for (std::size_t i = 0; look.grid_vertices && i < plan.plots.size(); ++i) {
        sketch.add_ribbon(place(plan.plots[i]), place(plan.plots[i]), vertex_m, vertex_m / 2, ink);
    }
}

}  // namespace undercroft
