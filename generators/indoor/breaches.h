#pragma once

#include <functional>
#include <memory>
#include <set>

#include "generators/indoor/cell_editing.h"
#include "generators/level/edited_level.h"

namespace undercroft {

/// The edit that digs out a cell of a level on the grid.
WallBreak break_in(const EditedLevel& level, int floor, WidePoint cell, GridPoint from);

/// The walls that have been broken in a level on the grid. Whether each can be is settled once, for
/// the whole level, so that no two chunks disagree.
class Breaches {
public:
    /// Gives the unbroken plan of a chunk and of the ring round it.
    using PlanNear = std::function<std::shared_ptr<const IndoorPlan>(ChunkCoord)>;

    /// Those of `edits`, in place of these and in the same plan, for the level that has that seed.
    /// What is settled already is not worked out again. Unless `changed` is null, it gains at least
    /// the chunks that differ.
    [[nodiscard]] Breaches revised(const Edits& edits, Seed dressing, const PlanNear& plan_near,
                                   std::set<ChunkCoord>* changed) const;

    /// Digs those that lie on a layout.
    void dig(IndoorPlan& layout) const;

    [[nodiscard]] const std::vector<LostEdit>& lost() const { return lost_; }

private:
    using Where = std::tuple<int, std::int64_t, std::int64_t>;

    void settle(Seed dressing, const PlanNear& plan_near, const Breaches& earlier);
    [[nodiscard]] std::string refusal_of(const WallBreak& edit, const IndoorPlan& layout,
                                         Seed dressing) const;

    std::vector<WallBreak> edits_;
    std::vector<std::string> refusals_;  ///< For each. Empty if it applies.
    std::set<Where> dug_;
    std::vector<LostEdit> lost_;
};

}  // namespace undercroft
