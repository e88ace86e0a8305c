#include <fmt/core.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

using Intent = RoomTool::Intent;

std::string name_of_room(const Room& room) {
    return room.theme == plain_theme ? "Chamber" : label_for(room.theme);
}

void intent_button(RoomTool& rooms, Intent intent, const char* label, float width,
                   const char* help) {
    if (latch_button(label, rooms.intent == intent, width, help)) {
        rooms.intent = rooms.intent == intent ? Intent::select : intent;
    }
}

void draw_form(RoomTool& rooms, const Room& room, const Kit& kit) {
    const auto labels_for = [](std::vector<std::string> names) {
        std::transform(names.begin(), names.end(), names.begin(), label_for);
        return names;
    };
    std::vector<Theme> themes = kit.room_themes();
    auto theme = static_cast<std::size_t>(std::ranges::find(themes, room.theme) - themes.begin());
    if (theme == themes.size()) {
        themes.push_back(room.theme);  // It is of another kit.
    }
    row_label("Theme", "What it is furnished as. Plain follows the prop rules.");
    if (drop_down("##theme", labels_for(themes), theme)) {
        rooms.set_theme(themes[theme]);
    }
    auto shape = static_cast<std::size_t>(room.shape);
    row_label("Shape", "A room that is too small for a shape is a rectangle.");
    if (drop_down("##shape", labels_for({shape_names.begin(), shape_names.end()}), shape)) {
        rooms.reshape(room.bounds, static_cast<Shape>(shape));
    }

    constexpr int farthest_cell = 2048;
    GridPoint corner = room.bounds.min;
    GridPoint size = room.bounds.size();
    row_label("Corner", "Its north-west cell. Press Enter after typing, or drag the room.");
    bool is_typed = ImGui::InputInt2("##corner", &corner.x, ImGuiInputTextFlags_EnterReturnsTrue);
    row_label("Size", "In cells of 4 m. Press Enter after typing, or drag a side of the room.");
    is_typed =
        ImGui::InputInt2("##size", &size.x, ImGuiInputTextFlags_EnterReturnsTrue) || is_typed;
    if (is_typed) {
        corner = glm::clamp(corner, 0, farthest_cell);
        rooms.reshape({corner, corner + glm::clamp(size, 0, farthest_cell)}, room.shape);
    }
}

void draw_uses(RoomTool& rooms, const Room& room, int floors) {
    const float width = shared_width(2);
    if (latch_button(room.is_pinned() ? "Pinned###pin" : "Pin###pin", room.is_pinned(), width,
                     "A pinned room stays, with its furniture, when the rest is rerolled (P).")) {
        rooms.toggle_pin();
    }
    ImGui::SameLine();
    if (button_if(true, "Remove", width,
                  "Fill it in. The rooms that it led to are joined to one another (Del).")) {
        rooms.remove();
    }
    if (button_if(room.floor == 0, "Start here", width, "Move the stair in to this room.")) {
        rooms.set_start();
    }
    ImGui::SameLine();
    if (button_if(room.floor + 1 == floors, "Exit here", width,
                  "Move the stair out to this room.")) {
        rooms.set_exit();
    }
}

/// Returns whether its button was pressed.
bool draw_removable(const std::string& text, int id, const char* button, const char* help) {
    ImGui::PushID(id);
    const bool is_pressed = button_if(true, button, ems(4.2F), help);
    ImGui::SameLine();
    plain_text(text);
    ImGui::PopID();
    return is_pressed;
}

void draw_connections(RoomTool& rooms, const Room& room) {
    std::optional<Seed> parted;
    int count = 0;
    for (const Room* const other : rooms.neighbours()) {
        const glm::vec2 way = on_plan(other->middle() - room.middle());
        const char* const side = std::abs(way.x) > std::abs(way.y)
                                     ? (way.x > 0 ? "east" : "west")
                                     : (way.y > 0 ? "south" : "north");
        if (draw_removable(fmt::format("{}, to the {}", name_of_room(*other), side), ++count, "Cut",
                           "Fill in the corridor to that room.")) {
            parted = other->id;
        }
    }
    if (parted) {
        rooms.toggle_connection(*parted);
    }
    intent_button(rooms, Intent::connect, "Connect to...", shared_width(1),
                  "Then click another room of this floor.");
}

void draw_spawns(RoomTool& rooms) {
    heading("Spawns");
    std::string removed;
    int count = 0;
    for (const Marker& marker : rooms.plan()->markers) {
        if (marker.kind == Marker::Kind::spawn &&
            draw_removable(marker.name, --count, "Delete", "Take this spawn away.")) {
            removed = marker.name;
        }
    }
    if (!removed.empty()) {
        rooms.remove_spawn(removed);
    }
    ImGui::SetNextItemWidth(shared_width(2));
    text_field("##spawn", rooms.spawn_name, "A name");
    ImGui::SameLine();
    intent_button(rooms, Intent::spawn, "Place spawn...", shared_width(1),
                  "Then click in a room. Spawns are markers in every export.");
}

}  // namespace

void draw_room_section(Workbench& bench) {
    RoomTool& rooms = bench.tools.rooms;
    if (rooms.plan() == nullptr) {
        return;
    }
    intent_button(rooms, Intent::draw_room, "Add a room...", shared_width(1),
                  "Then drag over the rock where it is to be.");
    if (rooms.selected() == nullptr) {
        dim_text("Click a room to change it.");
    } else {
        // A copy, since an edit replaces the plan.
        const Room room = *rooms.selected();
        heading(name_of_room(room));
        draw_uses(rooms, room, rooms.plan()->floor_count());
        draw_form(rooms, room, *bench.studio.shown().kit);
        draw_connections(rooms, room);
    }
    draw_spawns(rooms);
}

}  // namespace undercroft
