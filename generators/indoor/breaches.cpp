#include "generators/indoor/breaches.h"

#include "generators/indoor/plan_difference.h"
#include "generators/indoor/shapes.h"

namespace undercroft {
namespace {

ChunkCoord chunk_of_cell(std::int64_t column, std::int64_t row) {
    return {floor_divide(column, chunk_cells), floor_divide(row, chunk_cells)};
}

/// Nothing if it is not on the layout.
std::optional<GridPoint> on_layout(const IndoorPlan& layout, std::int64_t column,
                                   std::int64_t row) {
    const WidePoint cell(column - layout.origin.x * chunk_cells,
                         row - layout.origin.z * chunk_cells);
    const GridRect area = layout.area();
    const bool is_on =
        cell.x >= area.min.x && cell.x < area.max.x && cell.y >= area.min.y && cell.y < area.max.y;
    return is_on ? std::optional(GridPoint(cell)) : std::nullopt;
}

/// A round room's wall lies on the cells' edges only at the ends of its axes.
bool would_cut_a_curve(const Room& room, GridPoint cell) {
    return room.shape == Shape::round &&
           std::any_of(grid_steps.begin(), grid_steps.end(), [&](GridPoint step) {
               return room.bounds.contains(cell + step) &&
                      !has_wall_on_edge(room, cell + step, step);
           });
}

Seed owner_of_wall(const WallBreak& edit, const IndoorPlan& layout, Seed dressing) {
    const std::optional<GridPoint> faced =
        on_layout(layout, edit.cell.x + edit.from.x, edit.cell.y + edit.from.y);
    const Room* const room = faced ? layout.room_at({edit.floor, *faced}) : nullptr;
    return room != nullptr ? room->id : dressing;
}

}  // namespace

WallBreak break_in(const EditedLevel& level, int floor, WidePoint cell, GridPoint from) {
    const CellEditing::Cells cells = level.as<CellEditing>()->cells();
    const ChunkCoord chunk = chunk_of_cell(cell.x + from.x, cell.y + from.y);
    WallBreak edit{floor, cell, from};
    edit.owner =
        cells.plan != nullptr
            ? owner_of_wall(edit, *cells.plan, cells.dressing)
            : owner_of_wall(edit, *level.plan({chunk, chunk})->part<IndoorPlan>(), cells.dressing);
    return edit;
}

Breaches Breaches::revised(const Edits& edits, Seed dressing, const PlanNear& plan_near,
                           std::set<ChunkCoord>* changed) const {
    Breaches next;
    next.edits_ = edits_of_kind<WallBreak>(edits);
    next.settle(dressing, plan_near, *this);
    list_lost<WallBreak>(edits, next.refusals_, next.lost_);

    std::vector<Where> differing;
    if (changed != nullptr) {
        std::set_symmetric_difference(dug_.begin(), dug_.end(), next.dug_.begin(), next.dug_.end(),
                                      std::back_inserter(differing));
    }
    for (const auto& [floor, column, row] : differing) {
        const std::shared_ptr<const IndoorPlan> plan = plan_near(chunk_of_cell(column, row));
        add_chunks_round(*plan, {floor, on_layout(*plan, column, row).value()}, *changed);
    }
    return next;
}

void Breaches::settle(Seed dressing, const PlanNear& plan_near, const Breaches& earlier) {
    const auto settled = static_cast<std::size_t>(
        std::mismatch(edits_.begin(), edits_.end(), earlier.edits_.begin(), earlier.edits_.end())
            .first -
        edits_.begin());
    std::optional<ChunkCoord> planned;
    std::shared_ptr<const IndoorPlan> plan;
    for (const WallBreak& edit : edits_) {
        if (refusals_.size() < settled) {
            refusals_.push_back(earlier.refusals_[refusals_.size()]);
        } else {
            const ChunkCoord chunk = chunk_of_cell(edit.cell.x, edit.cell.y);
            plan = std::exchange(planned, chunk) != chunk ? plan_near(chunk) : plan;
            refusals_.push_back(refusal_of(edit, *plan, dressing));
        }
        if (refusals_.back().empty()) {
            dug_.emplace(edit.floor, edit.cell.x, edit.cell.y);
        }
    }
}

std::string Breaches::refusal_of(const WallBreak& edit, const IndoorPlan& layout,
                                 Seed dressing) const {
    const std::optional<GridPoint> cell = on_layout(layout, edit.cell.x, edit.cell.y);
    const auto is_open = [&](GridPoint step) {
        return layout.is_open(edit.floor, *cell + step) ||
               dug_.contains({edit.floor, edit.cell.x + step.x, edit.cell.y + step.y});
    };
    if (!cell || edit.floor >= layout.floor_count() || is_open({0, 0}) || !is_open(edit.from)) {
        return "There is no wall with rock behind it there.";
    }
    if (owner_of_wall(edit, layout, dressing) != edit.owner) {
        return "The wall that is there now is another one.";
    }
    if (!layout.area().grown(-1).contains(*cell)) {
        return "The outer wall cannot be broken.";
    }
    for (const GridPoint step : grid_steps) {
        if (layout.at(edit.floor, *cell + step) == Cell::stairs) {
            return "The rock beside a stair cannot be dug out.";
        }
    }
    for (const Room& room : layout.rooms) {
        if (room.floor == edit.floor && would_cut_a_curve(room, *cell)) {
            return "A round room can be broken through only due north, south, east or west.";
        }
    }
    return {};
}

void Breaches::dig(IndoorPlan& layout) const {
    for (const auto& [floor, column, row] : dug_) {
        if (const std::optional<GridPoint> cell = on_layout(layout, column, row);
            cell && floor < layout.floor_count()) {
            layout.floors[floor][*cell] = Cell::breach;
        }
    }
    // A chest goes with the wall at its back.
    std::erase_if(layout.markers, [&](const Marker& it) {
        return it.kind == Marker::Kind::chest &&
               layout.at(it.place.floor, it.place.cell - it.facing) == Cell::breach;
    });
}

}  // namespace undercroft
