#include "generators/grid_level.h"

#include "generators/dressing/dress_chunk.h"
#include "generators/dressing/fittings.h"
#include "generators/editing/plan_difference.h"

namespace undercroft {
namespace {

/// A level with more open cells than this, which is about half a million pieces, is streamed.
constexpr std::ptrdiff_t most_cells_loaded_whole = 100'000;
constexpr int streamed_radius = 3;

std::ptrdiff_t count_open_cells(const Layout& layout) {
    std::ptrdiff_t count = 0;
    for (const Grid<Cell>& floor : layout.floors) {
        count += floor.area().area() -
                 std::count(floor.values().begin(), floor.values().end(), Cell::solid);
    }
    return count;
}

std::shared_ptr<const EditedPlan> plan_with(const GridLevel::Planner& planner) {
    const auto plan = std::make_shared<EditedPlan>();
    plan->layout = planner(plan->notices, nullptr);
    return plan;
}

const Stair& stair_from(const Layout& layout, int upper) {
    return *std::find_if(layout.stairs.begin(), layout.stairs.end(),
                         [&](const Stair& stair) { return stair.upper == upper; });
}

}  // namespace

GridLevel::GridLevel(Planner planner, Style style, Seed seed, std::shared_ptr<const Kit> kit,
                     Replanner replanner)
    : planner_(std::move(planner)),
      replanner_(std::move(replanner)),
      style_(std::move(style)),
      seed_(seed),
      kit_(std::move(kit)),
      natural_(plan_with(planner_)),
      plan_(natural_),
      is_loaded_whole_(count_open_cells(plan_->layout) <= most_cells_loaded_whole) {
    take_up_plan();
}

GridLevel::GridLevel(const GridLevel& earlier, const Edits& edits)
    : planner_(earlier.planner_),
      replanner_(earlier.replanner_),
      style_(earlier.style_),
      seed_(earlier.seed_),
      kit_(earlier.kit_),
      natural_(earlier.natural_),
      plan_(earlier.plan_),
      is_loaded_whole_(earlier.is_loaded_whole_) {
    if (const std::vector<PlanEdit> of_plan = edits_of_kind<PlanEdit>(edits);
        of_plan != plan_->edits) {
        plan_ = std::make_shared<const EditedPlan>(replanner_(*natural_, *plan_, of_plan));
    }
    const auto plan_near = [&](ChunkCoord) {
        return std::shared_ptr<const Layout>(plan_, &plan_->layout);
    };
    breaches_ = (plan_ == earlier.plan_ ? earlier.breaches_ : breaches_)
                    .revised(edits, seed_, plan_near, nullptr);
    lost_ = breaches_.lost();
    list_lost<PlanEdit>(edits, plan_->refusals, lost_);
    take_up_plan();
}

std::shared_ptr<const Level> GridLevel::revised(const Edits& edits,
                                                std::set<ChunkCoord>* changed) const {
    auto level = std::make_shared<const GridLevel>(*this, edits);
    if (changed != nullptr) {
        add_chunks_between(layout_, level->layout_, *changed);
    }
    return level;
}

void GridLevel::take_up_plan() {
    layout_ = plan_->layout;
    notices_ = plan_->notices;
    breaches_.dig(layout_);
    check_fittings(layout_, *kit_, notices_);

    const Nearby all(layout_);
    for (int row = 0; row < layout_.area().max.y; row += chunk_cells) {
        by_row_.push_back(all.within({{0, row}, {layout_.area().max.x, row + chunk_cells}}));
    }
}

std::optional<ChunkRange> GridLevel::extent() const {
    const GridPoint last = (layout_.area().max - 1) / chunk_cells;
    return ChunkRange{{0, 0}, {last.x, last.y}};
}

int GridLevel::load_radius() const {
    return streamed_radius;
}

std::shared_ptr<const Scene> GridLevel::build_chunk(ChunkCoord chunk) const {
    if (!extent()->contains(chunk)) {
        return std::make_shared<const Scene>();
    }
    return dress_chunk(layout_, by_row_[chunk.z], chunk,
                       {style_, *kit_, seed_, {}, &border_rooms_});
}

Level::Start GridLevel::start() const {
    const Stair& stair = stair_from(layout_, -1);
    const GridPoint cell = stair.foot() + stair.down;

    // With its back to the stair, unless a wall is straight ahead.
    GridPoint facing = stair.down;
    for (const GridPoint side : {across(stair.down), -across(stair.down)}) {
        facing = layout_.is_open(0, cell + facing) ? facing : side;
    }
    constexpr float toward_stair_m = 0.5F;
    return {Place{0, cell}.middle() - at_height(glm::vec2(stair.down) * toward_stair_m, 0),
            yaw_of(facing)};
}

std::optional<glm::dvec3> GridLevel::exit() const {
    const Stair& stair = stair_from(layout_, layout_.floor_count() - 1);
    constexpr float past_middle_m = 0.5F;
    constexpr float above_foot_m = 0.9F;
    return Place{stair.upper + 1, stair.foot()}.middle() +
           at_height(glm::vec2(stair.down) * past_middle_m, above_foot_m);
}

void GridLevel::record(Timeline& timeline) const {
    Notices repeated;
    planner_(repeated, &timeline);
}

}  // namespace undercroft
