#include <fmt/core.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/platform/window.h"

namespace undercroft {
namespace {

/// For a view from outside. Empty if the tool has nothing to say.
std::string hint_for_tool(const Tools& tools) {
    using Intent = RoomTool::Intent;
    switch (tools.in_hand()) {
        case Tool::build:
            return "Click builds, right-click removes, Ctrl+Z undoes, drag moves the view, 4 walks";
        case Tool::place:
            return "Click places the chosen prop, drag moves it, [ and ] turn it";
        case Tool::select:
            return tools.has_selection()
                       ? "Drag it to move it, [ and ] turn, V swaps, Del deletes, Esc lets go"
                       : "";
        case Tool::rooms:
            break;
    }
    return tools.rooms.intent == Intent::draw_room
               ? "Drag over the rock to draw a room, Esc cancels"
           : tools.rooms.intent == Intent::connect
               ? "Click the room to connect with or part from, Esc cancels"
           : tools.rooms.intent == Intent::spawn
               ? "Click in a room to put the spawn there, Esc cancels"
           : tools.has_selection() ? "Drag the room or one of its sides, P pins it, Del removes it"
                                   : "Click a room to select it";
}

std::string hint_for(Workbench& bench) {
    Studio& studio = bench.studio;
    const CameraRig& rig = studio.rig();
    const bool pointer_is_captured = bench.window.pointer_is_captured();
    if (std::string hint = hint_for_tool(bench.tools); rig.camera().orbits() && !hint.empty()) {
        return hint;
    }
    const char* const look = pointer_is_captured ? "Esc frees the mouse" : "click to look";
    if (rig.is_touring()) {
        return fmt::format("On tour: Shift hurries, {}, WASD takes over", look);
    }
    if (studio.travel.atlas() != nullptr && rig.camera().view == View::eye) {
        return fmt::format("WASD walks, {}, Shift runs, M opens the map, T tours, 1 orbits", look);
    }
    switch (rig.camera().view) {
        case View::eye:
            return fmt::format("WASD walks, {}, Shift runs, Space jumps, X breaks a wall, 1 orbits",
                               look);
        case View::fly:
            return fmt::format("WASD and Q/E fly, {}, wheel sets the speed: {:.1f} m/s", look,
                               rig.fly_speed());
        case View::top:
            return "Drag pans, wheel zooms, click selects, 4 walks";
        default:
            return "Drag turns, right-drag pans, wheel zooms, click selects, 4 walks";
    }
}

void line(const std::string& text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopStyleColor();
}

}  // namespace

void draw_keys_overlay(Studio& studio, float left) {
    const std::vector<Actor>& keys = studio.rig().progress().keys();
    if (keys.empty() || studio.rig().camera().view != View::eye) {
        return;
    }
    begin_overlay("Keys held", {left + ems(0.7F), ems(0.7F)}, {0, 0});
    for (const Actor& key : keys) {
        const glm::vec3 colour = KeyColour{"", key.rest.tint + 0.1F}.on_screen();
        line(label_for(key.name) + " key", ImGui::GetColorU32({colour.r, colour.g, colour.b, 1}));
    }
    ImGui::End();
}

void draw_messages_overlay(Workbench& bench, float left, float right) {
    Studio& studio = bench.studio;
    const bool has_panel = left > 0 && bench.showing.cover == Showing::Cover::nothing;
    if (!has_panel && studio.messages().showing().empty()) {
        return;
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    begin_overlay("Messages", {left + ems(0.7F), display.y - ems(0.7F)}, {0, 1});
    ImGui::PushTextWrapPos(std::max(display.x - left - right - ems(2.4F), ems(12)));

    for (const Messages::Message& message : studio.messages().showing()) {
        line(message.text, message.is_error ? error_colour : ImGui::GetColorU32(ImGuiCol_Text));
    }
    if (has_panel) {
        Notices notices = studio.shown().level->traits().notices;
        if (const std::size_t lost = studio.shown().level->lost_edits().size(); lost > 0) {
            notices.back() =
                fmt::format("{} edit{} not apply to this level. The Edit tab says why.", lost,
                            lost > 1 ? "s do" : " does");
        }
        for (const std::string& notice : notices) {
            line(notice, accent_colour);
        }
        if (const std::vector<Faults::Fault>& faults = bench.background_check.faults();
            !faults.empty()) {
            line(bench.background_check.verdict() + (": " + faults.front().message) +
                     (faults.size() > 1 ? " The Edit tab lists the rest." : ""),
                 bench.background_check.stops_play() ? error_colour : accent_colour);
        }
        line(hint_for(bench), ImGui::GetColorU32(ImGuiCol_TextDisabled));
    }

    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace undercroft
