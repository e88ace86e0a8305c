#include "generators/levels/town/harbour.h"

#include "engine/core/heading.h"
#include "generators/settlement/plan_plots.h"

namespace undercroft {
namespace {

constexpr float harbour_yaw = 30;
constexpr int lighthouse_storeys = 5;
constexpr std::array<Colour, 2> lighthouse_bands{{{0xF4EDE0}, {0xD9564A}}};

/// Marks all that can be reached from `first` over plots that `admits`, and returns them.
template <typename Admits>
std::vector<int> flood(const Ward& ward, int first, std::vector<bool>& is_reached, Admits admits) {
    std::vector<int> found{first};
    is_reached[first] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const QuadGrid::Wedge& wedge : ward.grid->wedges(found[next])) {
            if (const int other = wedge.corners[1];
                !is_reached[other] && admits(ward.plots[other])) {
                is_reached[other] = true;
                found.push_back(other);
            }
        }
    }
    return found;
}

void keep_what_is_joined(Ward& ward) {
    const auto is_public = [](const Plot& plot) { return plot.is_public(); };
    std::vector<bool> is_seen(ward.plots.size());
    std::vector<int> largest;
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        if (!is_seen[vertex] && ward.plots[vertex].is_public()) {
            const std::vector<int> network = flood(ward, vertex, is_seen, is_public);
            largest = network.size() > largest.size() ? network : largest;
        }
    }
    if (largest.empty()) {
        return;
    }

    std::vector<bool> is_street(ward.plots.size());
    std::vector<bool> is_land(ward.plots.size());
    flood(ward, largest.front(), is_street, is_public);
    flood(ward, largest.front(), is_land, [](const Plot& plot) { return plot.has(0); });
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        const std::span wedges = ward.grid->wedges(vertex);
        Plot& plot = ward.plots[vertex];
        if (!is_land[vertex] && std::none_of(wedges.begin(), wedges.end(), [&](const auto& wedge) {
                return is_land[wedge.corners[1]];
            })) {
            plot = {};
        } else if (plot.is_public() && !is_street[vertex]) {
            plot.surface = Surface::garden;
        }
    }
}

/// It stands on a plot that leads nowhere further.
void raise_lighthouse(Ward& ward, const Districts::Line& pier) {
    constexpr float reach_m = 14;
    std::optional<int> tip;
    float least = reach_m;
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        const std::span wedges = ward.grid->wedges(vertex);
        const auto ways = std::count_if(wedges.begin(), wedges.end(), [&](const auto& wedge) {
            return ward.plots[wedge.corners[1]].has(0);
        });
        const float distance = glm::length(glm::vec2(lattice_metres(*ward.grid, vertex) - pier.to));
        if (ward.plots[vertex].surface == Surface::bridge && ways == 1 && distance < least) {
            tip = vertex;
            least = distance;
        }
    }
    for (int storey = 1; tip && storey <= lighthouse_storeys; ++storey) {
        ward.plots[*tip].surface = Surface::yard;
        ward.plots[*tip].ornament = Module::beacon;
        ward.plots[*tip].build(storey, storey, lighthouse_bands[(storey + 1) % 2]);
    }
}

}  // namespace

Districts::Coast coast_for(int rings, Seed seed) {
    Random random(seed);
    const float yaw = harbour_yaw + random.uniform(-75, 75);
    const float hand = random.chance(0.5F) ? 1 : -1;
    return {(static_cast<float>(rings) - 0.5F) * triangle_height_m,
            Heading::from_yaw(yaw).forward(), hand};
}

void finish_harbour(Ward& ward, const Districts::Coast& coast) {
    keep_what_is_joined(ward);
    if (coast.has_harbour) {
        raise_lighthouse(ward, coast.pier());
    }
}

}  // namespace undercroft
