#include "generators/recipe/plan_edit_format.h"

#include <fmt/core.h>

#include "engine/core/encoding.h"
#include "engine/core/text.h"
#include "generators/indoor/dressing/style.h"
#include "generators/kit/manifest/theme_reader.h"
#include "generators/level/edit_fields.h"

namespace undercroft {
namespace {

using Kind = PlanEdit::Kind;

constexpr std::size_t max_name_bytes = 64;
constexpr std::size_t max_pinned_doors = 64;

/// What each kind has besides "kind" and "room".
std::vector<std::string> members_of(Kind kind) {
    switch (kind) {
        case Kind::add_room:
            return {"floor", "corner", "size", "shape", "theme", "only_in"};
        case Kind::move_room:
            return {"corner", "size", "shape"};
        case Kind::connect:
        case Kind::disconnect:
            return {"other"};
        case Kind::set_theme:
            return {"theme"};
        case Kind::add_spawn:
            return {"name", "offset"};
        case Kind::pin_room:
            return {"floor",   "corner", "size",         "shape", "theme", "dressing",
                    "rerolls", "doors",  "secret_doors", "key",   "chest", "only_in"};
        default:
            return {};
    }
}

GridRect read_bounds(const Setting& given) {
    const GridPoint corner = read_point(given.require("corner"));
    const GridPoint size = read_point(given.require("size"));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_room_side_cells) {
        given.require("size").fail(
            fmt::format("a room has 1 to {} cells a side.", max_room_side_cells));
    }
    return {corner, corner + size};
}

std::vector<GridPoint> read_cells(const Setting& given) {
    std::vector<GridPoint> cells;
    for (const Setting& cell : given.list(max_pinned_doors)) {
        cells.push_back(read_point(cell));
    }
    return cells;
}

Value cells_value(const std::vector<GridPoint>& cells) {
    Value list = Value::list();
    for (const GridPoint cell : cells) {
        list.append(point_value(cell));
    }
    return list;
}

PinnedRoom read_pinned_room(const Setting& given) {
    const Setting rerolls = given.require("rerolls");
    rerolls.allow_only({"walls", "props"});
    PinnedRoom kept{Seed(read_id(given.require("dressing"))),
                    {rerolls.require("walls").integer(0, max_reroll),
                     rerolls.require("props").integer(0, max_reroll)}};
    kept.doors = read_cells(given.require("doors"));
    if (const auto secret = given.find("secret_doors")) {
        kept.secret_doors = read_cells(*secret);
    }
    if (const auto key = given.find("key")) {
        kept.key = read_point(*key);
    }
    if (const auto chest = given.find("chest")) {
        chest->allow_only({"cell", "facing"});
        kept.chest = {read_point(chest->require("cell")), read_step(chest->require("facing"))};
    }
    return kept;
}

void write_pinned_room(const PinnedRoom& kept, Value& record) {
    record.set("dressing", id_text(kept.dressing.bits()));
    record.set("rerolls",
               Value::record({{"walls", kept.rolls.walls}, {"props", kept.rolls.props}}));
    record.set("doors", cells_value(kept.doors));
    if (!kept.secret_doors.empty()) {
        record.set("secret_doors", cells_value(kept.secret_doors));
    }
    if (kept.key) {
        record.set("key", point_value(*kept.key));
    }
    if (kept.chest) {
        record.set("chest", Value::record({{"cell", point_value(kept.chest->cell)},
                                           {"facing", point_value(kept.chest->facing)}}));
    }
}

}  // namespace

std::string read_spawn_name(const Setting& given) {
    std::string name(trim(given.text()));
    const bool has_controls =
        std::any_of(name.begin(), name.end(), [](unsigned char letter) { return letter < ' '; });
    if (name.empty() || name.size() > max_name_bytes || !is_utf8(name) || has_controls) {
        given.fail(fmt::format("a spawn's name is one line of UTF-8 text, of 1 to {} bytes.",
                               max_name_bytes));
    }
    return name;
}

PlanEdit read_plan_edit(const Setting& given, PlanEdit::Kind kind) {
    std::vector<std::string> members = members_of(kind);
    members.insert(members.begin(), {"kind", "room"});
    given.allow_only(members);
    const auto has = [&](const char* key) {
        return std::count(members.begin(), members.end(), key) > 0;
    };

    PlanEdit edit{kind, {Seed(read_id(given.require("room")))}};
    if (has("floor")) {
        edit.room.floor = given.require("floor").integer(0, max_floors - 1);
    }
    if (has("corner")) {
        edit.room.bounds = read_bounds(given);
        edit.room.shape = static_cast<Shape>(
            given.require("shape").choice({shape_names.begin(), shape_names.end()}));
    }
    if (has("theme")) {
        const Setting theme = given.require("theme");
        edit.room.theme = read_theme_name(theme.text(), theme);
        if (edit.room.theme == cave_theme || edit.room.theme == corridor_theme) {
            theme.fail(quote(edit.room.theme) + " is not a theme for a room.");
        }
    }
    if (has("other")) {
        edit.other = Seed(read_id(given.require("other")));
    }
    if (has("name")) {
        edit.name = read_spawn_name(given.require("name"));
        edit.offset = read_point(given.require("offset"));
    }
    if (has("dressing")) {
        edit.room.pin = read_pinned_room(given);
    }
    if (const auto dressing = given.find("only_in")) {
        edit.only_in = Seed(read_id(*dressing));
    }
    return edit;
}

void write_plan_edit(const PlanEdit& edit, Value& record) {
    const Room& room = edit.room;
    const Value all =
        Value::record({{"floor", room.floor},
                       {"corner", point_value(room.bounds.min)},
                       {"size", point_value(room.bounds.size())},
                       {"shape", shape_names.at(static_cast<std::size_t>(room.shape))},
                       {"theme", room.theme},
                       {"other", id_text(edit.other.bits())},
                       {"name", edit.name},
                       {"offset", point_value(edit.offset)}});
    record.set("room", id_text(room.id.bits()));
    for (const std::string& key : members_of(edit.kind)) {
        if (all[key].kind() != Value::Kind::null) {
            record.set(key, all[key]);
        }
    }
    if (edit.kind == Kind::pin_room) {
        write_pinned_room(room.pin.value(), record);
    }
    if (edit.only_in) {
        record.set("only_in", id_text(edit.only_in->bits()));
    }
}

}  // namespace undercroft
