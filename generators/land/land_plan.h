#pragma once

#include <algorithm>
#include <map>

#include "engine/scene/ground.h"
#include "generators/level/plan.h"

namespace undercroft {

/// Land, as samples `ground_spacing_m` apart. Sample (0, 0) is at the plan's origin.
struct LandPlan final : Plan {
    Grid<float> heights;
    float sea_level = 0;
    /// For each wild role, the least distance between two of its pieces.
    std::map<Role, float> spacings;

    /// The lowest height, and the highest.
    [[nodiscard]] glm::vec2 range() const {
        const auto [low, high] = std::ranges::minmax(heights.values());
        return {low, high};
    }

    void check(const CheckInput& built, Faults& faults) const override;
    [[nodiscard]] Value metrics(const CheckInput* built) const override;
    [[nodiscard]] Chart chart(const ChartRequest& request) const override;
    void write_json(const Sink& write) const override;

    /// From the first sample to the last.
    [[nodiscard]] Rect map_area() const override {
        return {glm::vec2(heights.area().min) * ground_spacing_m,
                glm::vec2(heights.area().max - 1) * ground_spacing_m};
    }

    bool operator==(const LandPlan&) const = default;
};

}  // namespace undercroft
