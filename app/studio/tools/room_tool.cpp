#include "app/studio/tools/room_tool.h"

#include "app/studio/tools/picking.h"
#include "generators/levels/dungeon/pinned_rooms.h"
#include "generators/levels/registry.h"
#include "generators/recipe/edit_format.h"
#include "generators/recipe/plan_edit_format.h"

namespace undercroft {
namespace {

/// A side is taken hold of within this many cells of it.
constexpr float grip_cells = 0.4F;

PlanEdit* plan_edit_in(Edit& edit, PlanEdit::Kind kind) {
    auto* const own = std::get_if<PlanEdit>(&edit);
    return own != nullptr && own->kind == kind ? own : nullptr;
}

GridRect within_limits(GridRect bounds) {
    bounds.max = bounds.min + glm::clamp(bounds.size(), 2, max_room_side_cells);
    return bounds;
}

}  // namespace

const IndoorPlan* RoomTool::plan() const {
    const LoadedLevel& shown = studio_.shown();
    return find_generator(shown.recipe.generator).takes_plan_edits
               ? shown.level->as<CellEditing>()->cells().plan
               : nullptr;
}

const Room* RoomTool::selected() const {
    return plan() != nullptr && selected_ ? plan()->find(*selected_) : nullptr;
}

const Room* RoomTool::hovered() const {
    return plan() != nullptr && pointed_ ? plan()->room_at({floor(), cell_holding(*pointed_, 1)})
                                         : nullptr;
}

int RoomTool::floor() const {
    return std::clamp(studio_.shown().recipe.look.floor, 1,
                      studio_.shown().level->traits().floor_count) -
           1;
}

void RoomTool::select_at(glm::dvec3 place) {
    const int on_floor = floor_at(place.y);
    const bool is_on_grid = plan() != nullptr && on_floor >= 0 && on_floor < plan()->floor_count();
    const Room* const room =
        is_on_grid ? plan()->room_at({on_floor, cell_holding(wide_on_plan(place), cell_size_m)})
                   : nullptr;
    selected_ = room != nullptr ? std::optional(room->id) : std::nullopt;
}

std::vector<const Room*> RoomTool::neighbours() const {
    std::vector<const Room*> found;
    if (const Room* const room = selected()) {
        for (const Link& link : plan()->links) {
            const Room* const from = &plan()->rooms[link.from];
            const Room* const to = &plan()->rooms[link.to];
            if (link.kind != Link::Kind::stairs && (from == room || to == room)) {
                found.push_back(from == room ? to : from);
            }
        }
    }
    return found;
}

void RoomTool::point(const std::optional<Ray>& ray) {
    const std::optional<glm::dvec3> place =
        ray ? at_level(*ray, height_of_floor(floor())) : std::nullopt;
    if (place || !drag_) {
        pointed_ =
            place ? std::optional(glm::vec2(wide_on_plan(*place)) / cell_size_m) : std::nullopt;
    }
}

void RoomTool::click() {
    const Room* const room = hovered();
    drag_.reset();
    const Intent meant = std::exchange(intent, Intent::select);
    if (room != nullptr && meant == Intent::connect) {
        toggle_connection(room->id);
    } else if (room != nullptr && meant == Intent::spawn) {
        selected_ = room->id;
        if (add_spawn(spawn_name, cell_holding(pointed_.value(), 1))) {
            spawn_name.clear();
        }
    } else if (pointed_ && meant == Intent::draw_room) {
        const GridPoint cell = cell_holding(*pointed_, 1);
        add_room(floor(), {cell - 1, cell + 2});
    } else {
        selected_ = room != nullptr ? std::optional(room->id) : std::nullopt;
    }
}

GridPoint RoomTool::side_pointed_at() const {
    const Room* const room = selected();
    if (room == nullptr || !pointed_ || room->floor != floor() ||
        !Rect{room->bounds.min, room->bounds.max}.grown(grip_cells).contains(*pointed_)) {
        return {};
    }
    return GridPoint(glm::greaterThan(*pointed_, glm::vec2(room->bounds.max) - grip_cells)) -
           GridPoint(glm::lessThan(*pointed_, glm::vec2(room->bounds.min) + grip_cells));
}

bool RoomTool::grab() {
    const bool is_on_selected =
        side_pointed_at() != GridPoint(0) || (selected() != nullptr && hovered() == selected());
    const bool takes_it =
        pointed_ && (intent == Intent::draw_room || (intent == Intent::select && is_on_selected));
    drag_ = takes_it ? std::optional(Drag{*pointed_, side_pointed_at()}) : std::nullopt;
    return takes_it;
}

std::optional<GridRect> RoomTool::outline() const {
    if (!drag_ || !pointed_) {
        return std::nullopt;
    }
    if (intent == Intent::draw_room) {
        return within_limits(
            GridRect::spanning(cell_holding(drag_->from, 1), cell_holding(*pointed_, 1)));
    }
    if (selected() == nullptr) {
        return std::nullopt;
    }

    const GridPoint shift = glm::round(*pointed_ - drag_->from);
    GridRect bounds = selected()->bounds;
    for (const int axis : {0, 1}) {
        if (drag_->side[axis] < 0) {
            bounds.min[axis] = std::min(bounds.min[axis] + shift[axis], bounds.max[axis] - 2);
        } else if (drag_->side[axis] > 0) {
            bounds.max[axis] += shift[axis];
        }
    }
    const GridRect inside = plan()->area().grown(-1);
    return drag_->side == GridPoint(0)
               ? bounds.moved(glm::clamp(shift, inside.min - bounds.min, inside.max - bounds.max))
               : within_limits(bounds.clipped(inside));
}

void RoomTool::release() {
    const std::optional<GridRect> bounds = outline();
    drag_.reset();
    if (bounds && std::exchange(intent, Intent::select) == Intent::draw_room) {
        add_room(floor(), *bounds);
    } else if (bounds) {
        reshape(*bounds, selected()->shape);
    }
}

/// Where it does not fit, a cell to any side will do.
void RoomTool::add_room(int on_floor, const GridRect& bounds) {
    if (plan() == nullptr) {
        return;
    }
    const EditedLevel& level = *studio_.shown().level;
    PlanEdit edit{.kind = PlanEdit::Kind::add_room,
                  .room = {new_room_id(bounds), on_floor, within_limits(bounds)},
                  .only_in = level.as<CellEditing>()->cells().dressing};
    for (const GridPoint shift :
         {GridPoint(0), {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        PlanEdit shifted = edit;
        shifted.room.bounds = edit.room.bounds.moved(shift);
        Edits edits = studio_.draft().recipe.edits;
        edits.emplace_back(shifted);
        if (level.with_edits(edits)->as<CellEditing>()->cells().plan->find(edit.room.id) !=
            nullptr) {
            edit = shifted;
            break;
        }
    }
    const bool is_added = studio_.live.add_edit(edit);
    selected_ = is_added ? edit.room.id : selected_;
    intent = is_added ? Intent::select : Intent::draw_room;
}

void RoomTool::reshape(const GridRect& bounds, Shape shape) {
    if (const Room* const room = selected();
        room != nullptr && (bounds != room->bounds || shape != room->shape)) {
        make({PlanEdit::Kind::move_room, {.bounds = within_limits(bounds), .shape = shape}});
    }
}

void RoomTool::remove() {
    if (selected() != nullptr && selected()->is_pinned()) {
        studio_.messages().tell("This room is pinned. Unpin it first.");
    } else {
        make({PlanEdit::Kind::remove_room});
    }
}

void RoomTool::set_theme(const Theme& theme) {
    make({PlanEdit::Kind::set_theme, {.theme = theme}});
}

void RoomTool::toggle_connection(Seed other) {
    const std::vector<const Room*> joined = neighbours();
    const bool is_joined =
        std::any_of(joined.begin(), joined.end(), [&](const Room* it) { return it->id == other; });
    make(
        {.kind = is_joined ? PlanEdit::Kind::disconnect : PlanEdit::Kind::connect, .other = other});
}

bool RoomTool::add_spawn(const std::string& name, GridPoint cell) {
    if (selected() == nullptr) {
        return false;
    }
    const std::vector<Marker>& markers = plan()->markers;
    std::string chosen = name;
    for (int number = 1; chosen.empty(); ++number) {
        const std::string offer = "spawn " + std::to_string(number);
        chosen = std::none_of(markers.begin(), markers.end(),
                              [&](const Marker& it) { return it.name == offer; })
                     ? offer
                     : "";
    }
    const std::size_t before = studio_.draft().recipe.edits.size();
    studio_.document.attempt([&] {
        make({.kind = PlanEdit::Kind::add_spawn,
              .name = read_spawn_name(Setting(chosen, "Spawn")),
              .offset = cell - selected()->bounds.min});
    });
    return studio_.draft().recipe.edits.size() > before;
}

void RoomTool::remove_spawn(const std::string& name) {
    Edits edits = studio_.draft().recipe.edits;
    std::erase_if(edits, [&](Edit& it) {
        const PlanEdit* const spawn = plan_edit_in(it, PlanEdit::Kind::add_spawn);
        return spawn != nullptr && spawn->name == name;
    });
    studio_.live.set_edits(std::move(edits));
}

void RoomTool::toggle_pin() {
    const Room* const room = selected();
    if (room == nullptr) {
        return;
    }
    if (!room->is_pinned()) {
        pin();
        return;
    }

    // If this dungeon would not have the room as it is, it has to keep it.
    const CellEditing::Cells cells = studio_.shown().level->as<CellEditing>()->cells();
    const auto is_its_pin = [id = room->id](Edit& it) {
        const PlanEdit* const own = plan_edit_in(it, PlanEdit::Kind::pin_room);
        return own != nullptr && own->room.id == id;
    };
    Edits without = studio_.draft().recipe.edits;
    std::erase_if(without, is_its_pin);
    const std::shared_ptr<const EditedLevel> unpinned = studio_.shown().level->with_edits(without);
    const IndoorPlan& other = *unpinned->as<CellEditing>()->cells().plan;
    if (other.floors == plan()->floors && other.find(room->id) != nullptr &&
        as_pinned(other, *other.find(room->id), cells.dressing, cells.rolls) ==
            as_pinned(*plan(), *room, cells.dressing, cells.rolls)) {
        studio_.live.set_edits(std::move(without));
        return;
    }
    Edits released = studio_.draft().recipe.edits;
    for (Edit& edit : released) {
        if (is_its_pin(edit)) {
            auto& pin = std::get<PlanEdit>(edit);
            pin.only_in = cells.dressing;
            pin.room.pin.value().rolls = rolled_on(room->pin.value().rolls, cells.rolls, -1);
        }
    }
    studio_.live.set_edits(std::move(released));
}

void RoomTool::pin() {
    const CellEditing::Cells cells = studio_.shown().level->as<CellEditing>()->cells();
    Edits unbroken = studio_.draft().recipe.edits;
    std::erase_if(unbroken, [](const Edit& it) { return !std::holds_alternative<PlanEdit>(it); });
    const std::shared_ptr<const EditedLevel> level = studio_.shown().level->with_edits(unbroken);
    studio_.live.add_edit(
        PlanEdit{PlanEdit::Kind::pin_room, as_pinned(*level->as<CellEditing>()->cells().plan,
                                                     *selected(), cells.dressing, cells.rolls)});
}

/// A room that is pinned is pinned again as it now is.
void RoomTool::make(PlanEdit edit) {
    if (selected() == nullptr) {
        return;
    }
    edit.room.id = selected()->id;
    const bool changes_room =
        edit.kind == PlanEdit::Kind::move_room || edit.kind == PlanEdit::Kind::set_theme;

    // Trying one place or theme after another leaves one edit, and no trace in the corridors.
    Edits edits = studio_.draft().recipe.edits;
    const PlanEdit* const last = edits.empty() ? nullptr : plan_edit_in(edits.back(), edit.kind);
    if (changes_room && last != nullptr && last->room.id == edit.room.id) {
        edits.pop_back();
    }
    const std::size_t index = edits.size();
    edits.emplace_back(std::move(edit));
    if (studio_.live.set_edits(std::move(edits), index) && changes_room &&
        selected()->is_pinned()) {
        pin();
    }
}

Seed RoomTool::new_room_id(const GridRect& bounds) const {
    Seed id = Seed().derive("room").derive(bounds.min.x, bounds.min.y);
    for (const PlanEdit& edit : edits_of_kind<PlanEdit>(studio_.draft().recipe.edits)) {
        id = id.derive(static_cast<std::int64_t>(edit.room.id.bits()));
    }
    return id;
}

}  // namespace undercroft
