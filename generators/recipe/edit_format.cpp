#include "generators/recipe/edit_format.h"

#include <fmt/core.h>

#include <set>

#include "generators/algorithms/quad_grid/quad_grid.h"
#include "generators/level/edit_fields.h"
#include "generators/level/generator.h"
#include "generators/recipe/plan_edit_format.h"

namespace undercroft {
namespace {

/// Those of objects and of plans are in the order of their enumerators.
const std::vector<std::string> edit_kinds{
    "add_block",     "remove_block",     "remove_object", "change_object", "copy_object",
    "place_object",  "break_wall",       "add_room",      "move_room",     "remove_room",
    "connect_rooms", "disconnect_rooms", "set_theme",     "set_start",     "set_exit",
    "add_spawn",     "pin_room"};
constexpr std::size_t first_object_kind = 2;
constexpr std::size_t break_kind = 6;
constexpr std::size_t first_plan_kind = 7;

/// No lattice point within the world's limit has a larger coordinate.
constexpr double farthest_plot = 2 * world_limit_m;

BlockEdit read_block(const Setting& given, bool adds) {
    given.allow_only({"kind", "plot", "storey", "colour"});
    const Setting plot = given.require("plot");
    const std::vector<std::int64_t> numbers = read_whole_numbers(plot, 2, farthest_plot);
    BlockEdit edit{{numbers[0], numbers[1]}};
    if (!may_be_vertex(edit.plot)) {
        plot.fail("no grid has a vertex there. A layout's \"plots\" list those that a town has.");
    }

    edit.storey = given.require("storey").integer(0, max_storey);
    if (adds && edit.storey > 0) {
        edit.colour = given.require("colour").colour();
    } else if (const auto colour = given.find("colour")) {
        colour->fail("only a block that is added above the quay has a colour.");
    } else if (adds) {
        edit.colour = Colour{};
    }
    return edit;
}

ObjectName read_target(const Setting& given) {
    given.allow_only({"id", "piece", "position"});
    return {read_id(given.require("id")), given.require("piece").text(),
            given.require("position").vector(-world_limit_m, world_limit_m)};
}

ObjectEdit read_object(const Setting& given, ObjectEdit::Kind kind) {
    constexpr float most_degrees = 3600;
    ObjectEdit edit{kind};
    if (kind == ObjectEdit::Kind::place) {
        given.allow_only({"kind", "id", "piece", "position", "yaw", "on"});
        edit.id = read_id(given.require("id"));
        edit.piece = given.require("piece").text();
        edit.move = given.require("position").vector(-world_limit_m, world_limit_m);
        if (std::abs(edit.move.y) > max_move_m) {
            given.require("position")
                .fail(fmt::format("its height is within {} m of 0.", max_move_m));
        }
        edit.turn = given.real_or("yaw", -most_degrees, most_degrees, 0);
        if (const auto floor = given.find("on")) {
            edit.target = read_target(*floor);
        }
        return edit;
    }

    if (kind == ObjectEdit::Kind::remove) {
        given.allow_only({"kind", "target"});
    } else if (kind == ObjectEdit::Kind::change) {
        given.allow_only({"kind", "target", "move", "turn", "piece"});
    } else {
        given.allow_only({"kind", "target", "move", "turn", "piece", "id"});
    }
    edit.target = read_target(given.require("target"));
    edit.id = edit.is_new() ? read_id(given.require("id")) : edit.target->id;
    edit.turn = given.real_or("turn", -most_degrees, most_degrees, 0);
    if (const auto move = given.find("move")) {
        edit.move = move->vector(-max_move_m, max_move_m);
    }
    if (const auto piece = given.find("piece")) {
        edit.piece = piece->text();
    }
    return edit;
}

WallBreak read_break(const Setting& given) {
    given.allow_only({"kind", "cell", "from", "owner"});
    const Setting cell = given.require("cell");
    const std::vector<std::int64_t> numbers =
        read_whole_numbers(cell, 3, world_limit_m / cell_size_m);
    if (numbers[0] < 0 || numbers[0] >= max_floors) {
        cell.fail(fmt::format("its floor is from 0 to {}.", max_floors - 1));
    }
    return {static_cast<int>(numbers[0]),
            {numbers[1], numbers[2]},
            read_step(given.require("from")),
            Seed(read_id(given.require("owner")))};
}

Value record_of_kind(std::size_t kind) {
    return Value::record({{"kind", edit_kinds[kind]}});
}

Value edit_value(const BlockEdit& edit) {
    Value record = record_of_kind(edit.colour ? 0 : 1);
    record.set("plot", Value::list({edit.plot.x, edit.plot.y}));
    record.set("storey", edit.storey);
    if (edit.colour && edit.storey > 0) {
        record.set("colour", edit.colour->text());
    }
    return record;
}

Value edit_value(const ObjectEdit& edit) {
    const bool is_placed = edit.kind == ObjectEdit::Kind::place;
    Value record = record_of_kind(first_object_kind + static_cast<std::size_t>(edit.kind));
    if (edit.is_new()) {
        record.set("id", id_text(edit.id));
    }
    if (const std::optional<ObjectName>& target = edit.target) {
        record.set(is_placed ? "on" : "target", Value::record({{"id", id_text(target->id)},
                                                               {"piece", target->piece},
                                                               {"position", target->place}}));
    }
    if (!edit.piece.empty()) {
        record.set("piece", edit.piece);
    }
    if (edit.kind != ObjectEdit::Kind::remove) {
        record.set(is_placed ? "position" : "move", edit.move);
        record.set(is_placed ? "yaw" : "turn", edit.turn);
    }
    return record;
}

Value edit_value(const WallBreak& edit) {
    Value record = record_of_kind(break_kind);
    record.set("cell", Value::list({edit.floor, edit.cell.x, edit.cell.y}));
    record.set("from", point_value(edit.from));
    record.set("owner", id_text(edit.owner.bits()));
    return record;
}

Value edit_value(const PlanEdit& edit) {
    Value record = record_of_kind(first_plan_kind + static_cast<std::size_t>(edit.kind));
    write_plan_edit(edit, record);
    return record;
}

std::string limit_passed_by(const Edits& edits) {
    std::size_t of_plan = 0;
    std::set<std::uint64_t> pinned;
    for (const Edit& edit : edits) {
        if (const auto* const own = std::get_if<PlanEdit>(&edit)) {
            ++of_plan;
            if (own->kind == PlanEdit::Kind::pin_room && !own->only_in) {
                pinned.insert(own->room.id.bits());
            }
        }
    }
    if (edits.size() <= max_edits && of_plan <= max_plan_edits && pinned.size() <= max_pins) {
        return {};
    }
    return fmt::format(
        "a level holds at most {} edits, of which {} may be of its plan, and {} pins.", max_edits,
        max_plan_edits, max_pins);
}

}  // namespace

Edits read_edits(const Setting& list, const Generator& generator) {
    Edits edits;
    for (const Setting& given : list.list(max_edits)) {
        const std::size_t kind = given.require("kind").choice(edit_kinds);
        if ((kind < first_object_kind && !generator.takes_blocks) ||
            (kind >= first_plan_kind && !generator.takes_plan_edits)) {
            given.fail(fmt::format("a {} cannot take {} edits.", generator.name, edit_kinds[kind]));
        }

        if (kind < first_object_kind) {
            edits.emplace_back(read_block(given, kind == 0));
        } else if (kind < break_kind) {
            edits.emplace_back(
                read_object(given, static_cast<ObjectEdit::Kind>(kind - first_object_kind)));
        } else if (kind == break_kind) {
            edits.emplace_back(read_break(given));
        } else {
            edits.emplace_back(
                read_plan_edit(given, static_cast<PlanEdit::Kind>(kind - first_plan_kind)));
        }
    }
    if (const std::string limit = limit_passed_by(edits); !limit.empty()) {
        list.fail(limit);
    }
    return edits;
}

Value write_edits(const Edits& edits) {
    Value list = Value::list();
    for (const Edit& edit : edits) {
        list.append(std::visit([](const auto& it) { return edit_value(it); }, edit));
    }
    return list;
}

void check_edit_limits(const Edits& edits) {
    if (const std::string limit = limit_passed_by(edits); !limit.empty()) {
        throw InputError("That is one too many: " + limit);
    }
}

}  // namespace undercroft
