#include "generators/grid_level.h"

#include "generators/dressing/dress_chunk.h"
#include "generators/dressing/fittings.h"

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

const Stair& stair_from(const Layout& layout, int upper) {
    return *std::find_if(layout.stairs.begin(), layout.stairs.end(),
                         [&](const Stair& stair) { return stair.upper == upper; });
}

}  // namespace

GridLevel::GridLevel(Planner planner, Style style, Seed seed, std::shared_ptr<const Kit> kit)
    : planner_(std::move(planner)),
      style_(std::move(style)),
      seed_(seed),
      kit_(std::move(kit)),
      layout_(planner_(notices_, nullptr)),
      is_loaded_whole_(count_open_cells(layout_) <= most_cells_loaded_whole) {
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
