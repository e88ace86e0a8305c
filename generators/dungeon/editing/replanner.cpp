#include "generators/dungeon/editing/replanner.h"

#include "generators/dungeon/dungeon.h"
#include "generators/dungeon/editing/edit_plan.h"
#include "generators/dungeon/pinned_rooms.h"
#include "generators/rooms/shapes.h"

namespace undercroft {
namespace {

using Kind = PlanEdit::Kind;

/// Most tries that fail have put a stair where a pinned room is.
constexpr int most_tries = 60;

Room room_kept_by(const PlanEdit& pin) {
    Room room = pin.room;
    if (pin.only_in) {
        room.kept.value().rolls.reset();
    }
    return room;
}

bool is_live_pin(const PlanEdit& edit, Seed dressing) {
    return edit.kind == Kind::pin_room && edit.only_in.value_or(dressing) == dressing;
}

/// Pins the room where it stands, if it is there and would be furnished as it was.
bool pin_in_place(const PlanEdit& pin, Seed dressing, Layout& layout) {
    for (Room& room : layout.rooms) {
        if (room.id == pin.room.id) {
            Room now = as_pinned(layout, room, dressing, {});
            now.kept.value().rolls = pin.room.kept.value().rolls;
            room = now == pin.room ? room_kept_by(pin) : room;
            return now == pin.room;
        }
    }
    return false;
}

/// The last pin of each room.
std::vector<Room> pinned_rooms(const EditedPlan& plan, Seed dressing) {
    std::vector<Room> rooms;
    for (std::size_t index = 0; index < plan.edits.size(); ++index) {
        const PlanEdit& edit = plan.edits[index];
        if (is_live_pin(edit, dressing) && plan.refusals[index].empty()) {
            std::erase_if(rooms, [&](const Room& it) { return it.id == edit.room.id; });
            rooms.push_back(room_kept_by(edit));
        }
    }
    return rooms;
}

/// Whether a later pin has taken in what an edit did.
bool is_within_pin(const EditedPlan& plan, std::size_t index, Seed dressing) {
    const PlanEdit& edit = plan.edits[index];
    for (std::size_t later = index + 1; later < plan.edits.size(); ++later) {
        if (is_live_pin(plan.edits[later], dressing) && plan.refusals[later].empty() &&
            plan.edits[later].room.id == edit.room.id) {
            return edit.kind == Kind::add_room || edit.kind == Kind::move_room ||
                   edit.kind == Kind::set_theme;
        }
    }
    return false;
}

/// Returns why not, if it cannot.
std::string try_to_edit(const Replanner& with, const PlanEdit& edit, Layout& layout) {
    try {
        layout = edit_plan(layout, edit, with.parameters, with.seed);
        return {};
    } catch (const DoesNotFit& refusal) {
        return refusal.what();
    }
}

/// For a plan whose last edit is a pin. Returns why not, if it cannot.
std::string plan_round_pins(const Replanner& with, EditedPlan& plan) {
    const Room& last = plan.edits.back().room;
    if (last.floor >= plan.layout.floor_count() ||
        last.bounds.clipped(plan.layout.area().grown(-1)) != last.bounds) {
        return "It lies outside the dungeon.";
    }
    if (size_for(last.shape, last.bounds.size()) != last.bounds.size()) {
        return "A room of that shape cannot have that size.";
    }

    const std::vector<Room> pinned = pinned_rooms(plan, with.dressing);
    for (int tries = 1;; ++tries) {
        try {
            Notices notices;
            plan.layout =
                plan_dungeon(with.parameters, with.seed.derive(tries), notices, nullptr, pinned);
            plan.notices = std::move(notices);
            break;
        } catch (const DoesNotFit& refusal) {
            if (tries == most_tries) {
                return refusal.what();
            }
        }
    }
    for (std::size_t index = 0; index < plan.edits.size(); ++index) {
        if (plan.edits[index].kind != Kind::pin_room) {
            plan.refusals[index] = is_within_pin(plan, index, with.dressing)
                                       ? ""
                                       : try_to_edit(with, plan.edits[index], plan.layout);
        }
    }
    return {};
}

}  // namespace

EditedPlan Replanner::operator()(const EditedPlan& natural, const EditedPlan& earlier,
                                 const std::vector<PlanEdit>& edits) const {
    const bool goes_on = earlier.edits.size() <= edits.size() &&
                         std::equal(earlier.edits.begin(), earlier.edits.end(), edits.begin());
    EditedPlan plan = goes_on ? earlier : natural;
    for (const PlanEdit& edit : std::span(edits).subspan(plan.edits.size())) {
        plan.edits.push_back(edit);
        plan.refusals.emplace_back();
        if (edit.kind != Kind::pin_room) {
            plan.refusals.back() = try_to_edit(*this, edit, plan.layout);
        } else if (is_live_pin(edit, dressing) && !pin_in_place(edit, dressing, plan.layout)) {
            plan.refusals.back() = plan_round_pins(*this, plan);
        }
    }
    return plan;
}

}  // namespace undercroft
