#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/land/land_plan.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// Some chunks of the open world. Its parts all have its origin.
struct WorldPlan final : Plan {
    LandPlan land;
    IndoorPlan depths;
    std::vector<Site> sites;  ///< Those that reach into the chunks.
    std::vector<Road> roads;  ///< The whole of each one that crosses them.

    void check(const CheckInput& built, Faults& faults) const override;
    void check_routes(const CheckInput& built, Faults& faults) const override;
    [[nodiscard]] Value metrics(const CheckInput* built) const override;
    [[nodiscard]] Chart chart(const ChartRequest& request) const override;
    void write_json(const Sink& write) const override;
    [[nodiscard]] std::vector<PointOfInterest> points_of_interest() const override;
    void follow(const ObjectOutcome& outcome, const Kit& kit) override {
        depths.follow(outcome, kit);
    }

    bool operator==(const WorldPlan&) const = default;

private:
    [[nodiscard]] std::vector<const Plan*> parts() const override { return {&land, &depths}; }
};

}  // namespace undercroft
