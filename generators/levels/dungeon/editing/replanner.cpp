#include "generators/levels/dungeon/editing/replanner.h"

#include "generators/indoor/shapes.h"
#include "generators/levels/dungeon/dungeon.h"
#include "generators/levels/dungeon/editing/edit_plan.h"
#include "generators/levels/dungeon/pinned_rooms.h"

namespace undercroft {
namespace {

using Kind = PlanEdit::Kind;

/// Most tries that fail have put a stair where a pinned room is.
constexpr int most_tries = 60;

Room room_kept_by(const PlanEdit& pin, const Replanner& with) {
    Room room = pin.room;
    if (PinnedRoom& kept = room.pin.value(); pin.only_in) {
        kept.rolls = rolled_on(kept.rolls, with.parameters.style.rolls);
        kept.is_released = true;
    }
    return room;
}

bool holds_in(const PlanEdit& edit, Seed dressing) {
    return edit.only_in.value_or(dressing) == dressing;
}

bool is_live_pin(const PlanEdit& edit, Seed dressing) {
    return edit.kind == Kind::pin_room && holds_in(edit, dressing);
}

/// Pins the room where it stands, if it is there and would be furnished as it was. In its own
/// dungeon it also takes the doors that a slider has given it, which is better than a new plan.
bool pin_in_place(const PlanEdit& pin, const Replanner& with, IndoorPlan& layout) {
    const auto room = std::find_if(layout.rooms.begin(), layout.rooms.end(),
                                   [&](const Room& it) { return it.id == pin.room.id; });
    if (room == layout.rooms.end()) {
        return false;
    }
    const Room wanted = room_kept_by(pin, with);
    const PinnedRoom& kept = wanted.pin.value();
    if (kept.key && !layout.holds(*room, *kept.key)) {
        return false;
    }
    Room now = as_pinned(layout, *room, with.dressing, {});
    PinnedRoom& found = now.pin.value();
    found.rolls = kept.rolls;
    found.is_released = kept.is_released;
    if (now != wanted && (kept.dressing != with.dressing || now.bounds != wanted.bounds ||
                          now.shape != wanted.shape)) {
        return false;
    }
    now.theme = wanted.theme;
    found.key = found.key ? found.key : kept.key;
    *room = now;
    return true;
}

/// The last pin of each room.
std::vector<Room> pinned_rooms(const EditedPlan& plan, const Replanner& with) {
    std::vector<Room> rooms;
    for (std::size_t index = 0; index < plan.edits.size(); ++index) {
        const PlanEdit& edit = plan.edits[index];
        if (is_live_pin(edit, with.dressing) && plan.refusals[index].empty()) {
            std::erase_if(rooms, [&](const Room& it) { return it.id == edit.room.id; });
            rooms.push_back(room_kept_by(edit, with));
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
std::string try_to_edit(const Replanner& with, const PlanEdit& edit, IndoorPlan& layout) {
    if (!holds_in(edit, with.dressing)) {
        return "That room was added to another seed. A pinned room goes to every seed.";
    }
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

    const std::vector<Room> pinned = pinned_rooms(plan, with);
    if (std::string fault = fault_in_pin(last, with.parameters); !fault.empty()) {
        return fault;
    }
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
        } else if (!holds_in(edit, dressing)) {
            plan.refusals.back() = "That room was unpinned in another seed, and stays there.";
        } else if (!pin_in_place(edit, *this, plan.layout)) {
            plan.refusals.back() = plan_round_pins(*this, plan);
        }
    }
    return plan;
}

}  // namespace undercroft
