#include "app/studio/actions.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

void draw_key_row(const char* key, const char* meaning) {
    ImGui::TextUnformatted(key);
    ImGui::SameLine(label_width());
    dim_text(meaning);
}

}  // namespace

void draw_keys_section() {
    constexpr std::array<std::pair<const char*, const char*>, 11> held{{
        {"W A S D", "Move. These, and Q and E, are named by their places on a US keyboard"},
        {"Q, E", "Down, up"},
        {"Shift", "Faster"},
        {"Space", "Jump"},
        {"Left drag", "Orbit, or move what is selected"},
        {"Right drag", "Pan, or look about"},
        {"Wheel", "Zoom, or flying speed"},
        {"Click", "Select, place or build. In Walk and Fly, the first click takes the mouse"},
        {"Right click", "Remove a block of a town"},
        {"Arrows", "Nudge what is selected"},
        {"Esc", "Free the mouse, close, or let go"},
    }};
    for (const auto& [key, meaning] : held) {
        draw_key_row(key, meaning);
    }
    for (const Action& action : actions()) {
        if (action.label[0] != '\0' && action.shortcut.key != Key::other) {
            draw_key_row(action.shortcut.text, action.label + (action.label[0] == '-' ? 1 : 0));
        }
    }
}

}  // namespace undercroft
