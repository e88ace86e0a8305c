#include <array>
#include <utility>

#include "app/studio/panels/panels.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {

void draw_keys_section() {
    constexpr std::array<std::pair<const char*, const char*>, 18> keys{{
        {"1 to 5", "Orbit, top, iso, walk, fly"},
        {"W A S D", "Move"},
        {"Q, E", "Down, up"},
        {"Shift", "Faster"},
        {"Space", "Jump"},
        {"Left button", "Orbit, or take the mouse to look; Esc frees it"},
        {"Right button", "Pan, or look while held"},
        {"Wheel", "Zoom, or flying speed"},
        {"F", "Frame the level, or go back to the start"},
        {"R", "Random seed"},
        {"T", "Play or pause the timeline, or the world's tour"},
        {"M", "The world map"},
        {"B", "Bookmark this place in the world"},
        {"Click", "In a town: left adds a block, right removes one"},
        {"Ctrl+Z, Y", "Undo, redo that"},
        {"Ctrl+S", "Save the recipe"},
        {"F1", "Hide or show the panel"},
        {"F12", "Screenshot"},
    }};
    for (const auto& [key, action] : keys) {
        ImGui::TextUnformatted(key);
        ImGui::SameLine(label_width());
        dim_text(action);
    }
}

}  // namespace undercroft
