#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "generators/level/plan.h"

namespace undercroft {

/// What a plot of a town has at the level of the streets. A yard is under a house, and a field is
/// the land that lies round the town.
enum class Surface : std::uint8_t { water, street, square, bridge, garden, yard, field };
constexpr std::array<const char*, 7> surface_names{"water",  "street", "square", "bridge",
                                                   "garden", "yard",   "field"};

/// A town's grid, with a plot on each vertex.
struct TownPlan final : Plan {
    struct Vertex {
        glm::vec2 position{};
        glm::vec<2, std::int64_t> id{};  ///< As an edit names it.
        Surface surface = Surface::water;
        std::uint16_t storeys = 0;  ///< A bit for each storey that has a block, from bit 1.
        bool is_walked = false;     ///< A walker should be able to get to its middle.
        bool is_boundary = false;   ///< Of the whole town, and not just of a region.

        bool operator==(const Vertex&) const = default;
    };

    std::vector<Vertex> plots;
    std::vector<std::array<int, 4>> quads;  ///< Each turns from +X toward +Z.

    void check(const CheckInput& built, Faults& faults) const override;
    void check_routes(const CheckInput& built, Faults& faults) const override;
    [[nodiscard]] Value metrics(const CheckInput* built) const override;
    [[nodiscard]] Chart chart(const ChartRequest& request) const override;
    void write_json(const Sink& write) const override;
    [[nodiscard]] Rect map_area() const override;

    /// The vertices, edges and boundary are drawn just over the streets. What is under a house
    /// shows faintly through it.
    void draw_grid(const Look& look, glm::vec3 offset, Overlay& overlay) const override;

    bool operator==(const TownPlan&) const = default;
};

}  // namespace undercroft
