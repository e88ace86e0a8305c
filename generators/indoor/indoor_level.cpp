#include "generators/indoor/indoor_level.h"

#include <fmt/format.h>

#include "engine/core/text.h"
#include "generators/indoor/dressing/dress_chunk.h"
#include "generators/indoor/dressing/fittings.h"
#include "generators/indoor/plan_difference.h"

namespace undercroft {
namespace {

/// A level with more open cells than this, which is about half a million pieces, is streamed.
constexpr std::ptrdiff_t most_cells_loaded_whole = 100'000;
constexpr int streamed_radius = 3;

std::ptrdiff_t count_open_cells(const IndoorPlan& layout) {
    std::ptrdiff_t count = 0;
    for (const Grid<Cell>& floor : layout.floors) {
        count += floor.area().area() -
                 std::count(floor.values().begin(), floor.values().end(), Cell::solid);
    }
    return count;
}

std::shared_ptr<const EditedPlan> plan_with(const IndoorLevel::Planner& planner) {
    const auto plan = std::make_shared<EditedPlan>();
    plan->layout = planner(plan->notices, nullptr);
    return plan;
}

const Stair& stair_from(const IndoorPlan& layout, int upper) {
    return *std::find_if(layout.stairs.begin(), layout.stairs.end(),
                         [&](const Stair& stair) { return stair.upper == upper; });
}

/// An edit keeps its theme whatever the kit, so that nothing is lost in trying another.
void note_unknown_themes(const IndoorPlan& layout, const Kit& kit, Notices& notices) {
    std::set<std::string> unknown;
    for (const Room& room : layout.rooms) {
        if (!kit.knows(room.theme)) {
            unknown.insert(quote(room.theme));
        }
    }
    if (!unknown.empty()) {
        notices.push_back(fmt::format("The kit {} has no theme {}, so such rooms are left plain.",
                                      quote(kit.name), fmt::join(unknown, " or ")));
    }
}

glm::dvec3 exit_of(const IndoorPlan& layout) {
    const Stair& stair = stair_from(layout, layout.floor_count() - 1);
    constexpr float past_middle_m = 0.5F;
    constexpr float above_foot_m = 0.9F;
    return Place{stair.upper + 1, stair.foot()}.middle() +
           at_height(glm::vec2(stair.down) * past_middle_m, above_foot_m);
}

}  // namespace

IndoorLevel::IndoorLevel(Planner planner, Style style, Seed seed, std::shared_ptr<const Kit> kit,
                         Replanner replanner)
    : planner_(std::move(planner)),
      replanner_(std::move(replanner)),
      style_(std::move(style)),
      seed_(seed),
      kit_(std::move(kit)),
      natural_(plan_with(planner_)),
      plan_(natural_) {
    streaming_.is_too_large = count_open_cells(plan_->layout) > most_cells_loaded_whole;
    streaming_.load_radius = streamed_radius;
    take_up_plan();
}

IndoorLevel::IndoorLevel(const IndoorLevel& earlier, const Edits& edits)
    : Level(earlier),
      planner_(earlier.planner_),
      replanner_(earlier.replanner_),
      style_(earlier.style_),
      seed_(earlier.seed_),
      kit_(earlier.kit_),
      natural_(earlier.natural_),
      plan_(earlier.plan_) {
    if (const std::vector<PlanEdit> of_plan = edits_of_kind<PlanEdit>(edits);
        of_plan != plan_->edits) {
        plan_ = std::make_shared<const EditedPlan>(replanner_(*natural_, *plan_, of_plan));
    }
    const auto plan_near = [&](ChunkCoord) {
        return std::shared_ptr<const IndoorPlan>(plan_, &plan_->layout);
    };
    breaches_ = (plan_ == earlier.plan_ ? earlier.breaches_ : breaches_)
                    .revised(edits, seed_, plan_near, nullptr);
    lost_ = breaches_.lost();
    list_lost<PlanEdit>(edits, plan_->refusals, lost_);
    take_up_plan();
}

std::shared_ptr<const Level> IndoorLevel::revised(const Edits& edits,
                                                  std::set<ChunkCoord>* changed) const {
    auto level = std::make_shared<const IndoorLevel>(*this, edits);
    if (changed != nullptr) {
        add_chunks_between(layout_, level->layout_, *changed);
    }
    return level;
}

void IndoorLevel::take_up_plan() {
    layout_ = plan_->layout;
    breaches_.dig(layout_);
    const GridPoint last = (layout_.area().max - 1) / chunk_cells;
    streaming_.extent = {{0, 0}, {last.x, last.y}};
    traits_ = {
        .exit = exit_of(layout_), .floor_count = layout_.floor_count(), .notices = plan_->notices};
    check_fittings(layout_, *kit_, traits_.notices);
    note_unknown_themes(layout_, *kit_, traits_.notices);

    const Nearby all(layout_);
    for (int row = 0; row < layout_.area().max.y; row += chunk_cells) {
        by_row_.push_back(all.within({{0, row}, {layout_.area().max.x, row + chunk_cells}}));
    }
}

std::shared_ptr<const Scene> IndoorLevel::build(ChunkCoord chunk, ChunkDetail /*detail*/) const {
    if (!extent()->contains(chunk)) {
        return std::make_shared<const Scene>();
    }
    return dress_chunk(layout_, by_row_[chunk.z], chunk,
                       {style_, *kit_, seed_, {}, &border_rooms_});
}

Level::Start IndoorLevel::start() const {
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

void IndoorLevel::record(Timeline& timeline) const {
    Notices repeated;
    planner_(repeated, &timeline);
}

}  // namespace undercroft
