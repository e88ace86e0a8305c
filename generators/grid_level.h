#pragma once

#include <functional>

#include "generators/dressing/border_rooms.h"
#include "generators/dressing/style.h"
#include "generators/editing/breaches.h"
#include "generators/level.h"
#include "generators/tracing/nearby.h"

namespace undercroft {

/// A plan, and the edits that made it so.
struct EditedPlan {
    Layout layout;
    Notices notices;
    std::vector<PlanEdit> edits;
    std::vector<std::string> refusals;  ///< For each edit. Empty if it applies.
};

/// A finite level on the grid. Only its plan is made at once; each chunk is dressed when it is
/// asked for, on whichever thread asks.
class GridLevel final : public Level {
public:
    /// Makes the plan, which has a stair in and a stair out. The timeline may be null.
    using Planner = std::function<Layout(Notices&, Timeline*)>;

    /// The plan with some edits made. It is given the plan with none, and the last one that it
    /// made.
    using Replanner = std::function<EditedPlan(const EditedPlan& natural, const EditedPlan& earlier,
                                               const std::vector<PlanEdit>& edits)>;

    /// Throws `InputError` if the kit lacks a piece that the plan needs. Without a replanner, it
    /// is given no edits of its plan.
    GridLevel(Planner planner, Style style, Seed seed, std::shared_ptr<const Kit> kit,
              Replanner replanner = {});

    /// For `revised`.
    GridLevel(const GridLevel& earlier, const Edits& edits);

    [[nodiscard]] std::optional<ChunkRange> extent() const override;
    [[nodiscard]] bool is_loaded_whole() const override { return is_loaded_whole_; }
    [[nodiscard]] int load_radius() const override;
    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override;

    [[nodiscard]] Start start() const override;
    [[nodiscard]] std::optional<glm::dvec3> exit() const override;
    [[nodiscard]] int floor_count() const override { return layout_.floor_count(); }
    [[nodiscard]] Layout layout(const ChunkRange& /*chunks*/) const override { return layout_; }
    void record(Timeline& timeline) const override;
    [[nodiscard]] Notices notices() const override { return notices_; }

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override;
    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return lost_; }
    [[nodiscard]] std::optional<Cells> cells() const override {
        return Cells{seed_, style_.rolls, 0, &layout_};
    }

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
    Notices notices_;
    Layout layout_;  ///< The plan, with its walls broken.
    bool is_loaded_whole_;
    std::vector<Nearby> by_row_;  ///< For each row of chunks.
    mutable BorderRooms border_rooms_;
};

}  // namespace undercroft
