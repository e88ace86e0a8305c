#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// A lone room is not on the grid, so it has no cells. It is built at once, and is measured and
/// drawn from its pieces.
struct RoomPlan final : IndoorPlan {
    Chunks chunks;
    std::shared_ptr<const Kit> kit;

    [[nodiscard]] Value metrics(const CheckInput* built) const override;
    [[nodiscard]] Chart chart(const ChartRequest& request) const override;
};

}  // namespace undercroft
