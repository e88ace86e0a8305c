#include <fmt/core.h>

#include "app/studio/panels/panels.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

std::string hint_for(const Studio& studio, bool pointer_is_captured) {
    const CameraRig& rig = studio.rig();
    if (studio.takes_edits() && rig.camera().orbits()) {
        return "Click builds, right-click removes, Ctrl+Z undoes, drag moves the view, 4 walks";
    }
    const char* const look = pointer_is_captured ? "Esc frees the mouse" : "click to look";
    if (rig.is_touring()) {
        return fmt::format("On tour: Shift hurries, {}, WASD takes over", look);
    }
    if (studio.atlas() != nullptr && rig.camera().view == View::eye) {
        return fmt::format("WASD walks, {}, Shift runs, M opens the map, T tours, 1 orbits", look);
    }
    switch (rig.camera().view) {
        case View::eye:
            return fmt::format("WASD walks, {}, Shift runs, Space jumps, 1 goes back to orbit",
                               look);
        case View::fly:
            return fmt::format("WASD and Q/E fly, {}, wheel sets the speed: {:.1f} m/s", look,
                               rig.fly_speed());
        case View::top:
            return "Drag pans, wheel zooms, 4 walks, F12 takes a screenshot";
        default:
            return "Drag turns, right-drag pans, wheel zooms, 4 walks, F12 takes a screenshot";
    }
}

void line(const std::string& text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopStyleColor();
}

}  // namespace

void draw_keys_overlay(const Studio& studio, float left) {
    const std::vector<DoorKey>& keys = studio.rig().progress().keys();
    if (keys.empty() || studio.rig().camera().view != View::eye) {
        return;
    }
    begin_overlay("Keys held", {left + ems(0.7F), ems(0.7F)}, {0, 0});
    for (const DoorKey& key : keys) {
        const glm::vec3 colour = KeyColour{"", key.tint + 0.1F}.on_screen();
        line(label_for(key.name) + " key", ImGui::GetColorU32({colour.r, colour.g, colour.b, 1}));
    }
    ImGui::End();
}

void draw_messages_overlay(Studio& studio, float left, bool pointer_is_captured) {
    const bool has_panel = left > 0;
    if (!has_panel && studio.messages().showing().empty()) {
        return;
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    begin_overlay("Messages", {left + ems(0.7F), display.y - ems(0.7F)}, {0, 1});
    ImGui::PushTextWrapPos(std::max(
        display.x - left - ems(studio.atlas() != nullptr ? WorldMap::minimap_ems + 3.4F : 2.4F),
        ems(12)));

    for (const Messages::Message& message : studio.messages().showing()) {
        line(message.text, message.is_error ? error_colour : ImGui::GetColorU32(ImGuiCol_Text));
    }
    if (has_panel) {
        for (const std::string& notice : studio.shown().level->notices()) {
            line(notice, accent_colour);
        }
        line(hint_for(studio, pointer_is_captured), ImGui::GetColorU32(ImGuiCol_TextDisabled));
    }

    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace undercroft
