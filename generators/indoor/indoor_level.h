#pragma once

#include <functional>

#include "generators/indoor/breaches.h"
#include "generators/indoor/cell_editing.h"
#include "generators/indoor/dressing/border_rooms.h"
#include "generators/indoor/dressing/style.h"
#include "generators/indoor/tracing/nearby.h"

namespace undercroft {

/// A plan, and the edits that made it so.
struct EditedPlan {
    IndoorPlan layout;
    Notices notices;
    std::vector<PlanEdit> edits;
    std::vector<std::string> refusals;  ///< For each edit. Empty if it applies.
};

/// A finite level on the grid. Only its plan is made at once; each chunk is dressed when it is
/// asked for, on whichever thread asks.
class IndoorLevel final : public Level, public CellEditing {
public:
    /// Makes the plan, which has a stair in and a stair out. The timeline may be null.
    using Planner = std::function<IndoorPlan(Notices&, Timeline*)>;

    /// The plan with some edits made. It is given the plan with none, and the last one that it
    /// made.
    using Replanner = std::function<EditedPlan(const EditedPlan& natural, const EditedPlan& earlier,
                                               const std::vector<PlanEdit>& edits)>;

    /// Throws `InputError` if the kit lacks a piece that the plan needs. Without a replanner, it
    /// is given no edits of its plan.
    IndoorLevel(Planner planner, Style style, Seed seed, std::shared_ptr<const Kit> kit,
                Replanner replanner = {});

    /// For `revised`.
    IndoorLevel(const IndoorLevel& earlier, const Edits& edits);

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override;

    [[nodiscard]] Start start() const override;
    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& /*chunks*/) const override {
        return std::make_unique<IndoorPlan>(layout_);
    }
    void record(Timeline& timeline) const override;

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override;
    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return lost_; }
    [[nodiscard]] Cells cells() const override { return Cells{seed_, style_.rolls, 0, &layout_}; }

private:
    void take_up_plan();

    Planner planner_;
    Replanner replanner_;
    Style style_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    std::shared_ptr<const EditedPlan> natural_;
    std::shared_ptr<const EditedPlan> plan_;
    Breaches breaches_;
    std::vector<LostEdit> lost_;

    IndoorPlan layout_;  ///< The plan, with its walls broken.

    std::vector<Nearby> by_row_;  ///< For each row of chunks.
    mutable BorderRooms border_rooms_;
};

}  // namespace undercroft
