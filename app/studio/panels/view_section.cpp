#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {

void draw_floor_picker(Studio& studio) {
    const int floors = studio.shown().level->traits().floor_count;
    if (floors < 2) {
        return;
    }
    const std::string help =
        "Show one floor alone, counting down from the top. Walking shows them all.";
    int floor = std::min(studio.draft().recipe.look.floor, floors);
    const std::string format = floor == 0 ? "all" : "%d of " + std::to_string(floors);
    row_label("Show floor", help);
    if (slider("##floor", floor, 0, floors, format.c_str(),
               ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        studio.document.set_look("floor", floor);
    }
    tooltip(help);
}

void draw_view_picker(Studio& studio) {
    static const std::vector<std::string> labels{"Orbit", "Top", "Iso", "Walk", "Fly"};
    static const std::vector<std::string> helps{"Circle the level (1).", "A plan from above (2).",
                                                "An isometric view (3).",
                                                "Walk through it, with gravity and collision (4).",
                                                "Fly freely, through anything but land (5)."};
    auto view = static_cast<std::size_t>(studio.rig().camera().view);
    if (button_strip("view", labels, helps, view)) {
        studio.travel.set_view(static_cast<View>(view));
    }
}

void draw_inspect_section(Studio& studio) {
    const EditedLevel& level = *studio.shown().level;
    if (level.extent()) {
        ImGui::Separator();
        draw_timeline(studio);
    }
}

}  // namespace undercroft
