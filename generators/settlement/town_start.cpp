#include "generators/settlement/town_start.h"

namespace undercroft {

// Costs are in metres: how much further it would go to be rid of each fault.
Level::Start find_town_start(const Ward& ward, const Wards::StartHint& wish) {
    const QuadGrid& grid = *ward.grid;
    Level::Start start{at_height(wish.near, 0)};
    float least = std::numeric_limits<float>::max();
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        const Plot& plot = ward.plots[vertex];
        if (!plot.is_public()) {
            continue;
        }
        const glm::vec2 place = grid.place(vertex);
        const glm::vec2 wanted = glm::normalize(wish.subject - place + 0.01F);
        const float standing = glm::distance(place, wish.near) +
                               (plot.surface == Surface::bridge ? 0 : 25) +
                               (plot.storeys != 0 ? 80 : 0) + (plot.ornament ? 200 : 0);

        for (const QuadGrid::Wedge& wedge : grid.wedges(vertex)) {
            for (const auto& [ahead, aside] : {std::pair(wedge.corners[1], wedge.corners[3]),
                                               {wedge.corners[3], wedge.corners[1]}}) {
                const glm::vec2 way =
                    glm::normalize(glm::normalize(grid.place(ahead) - place) +
                                   glm::normalize(grid.place(aside) - place) * 0.35F);
                const float cost = standing - 20 * glm::dot(way, wanted) +
                                   (ward.plots[ahead].is_public() ? 0 : 400) +
                                   (ward.plots[aside].has(0) ? 30 : 0) +
                                   (ward.plots[wedge.corners[2]].has(0) ? 15 : 0) +
                                   (ward.plots[wedge.corners[2]].storeys != 0 ? 40 : 0);
                if (cost < least) {
                    least = cost;
                    start = {at_height(place, 0), yaw_towards(way)};
                }
            }
        }
    }
    return start;
}

}  // namespace undercroft
