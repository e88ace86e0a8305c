#include "app/studio/panels/panels.h"
#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/parameter_table.h"

namespace undercroft {
namespace {

void draw_view_picker(Studio& studio) {
    static const std::vector<std::string> labels{"Orbit", "Top", "Iso", "Walk", "Fly"};
    static const std::vector<std::string> helps{
        "Circle the level (1).", "A plan from above (2).", "An isometric view (3).",
        "Walk through it, with gravity and collision (4).", "Fly freely, through anything (5)."};
    auto view = static_cast<std::size_t>(studio.rig().camera().view);
    if (button_strip("view", labels, helps, view)) {
        studio.set_view(static_cast<View>(view));
    }
}

void draw_floor_picker(Studio& studio, int floors) {
    const std::string help =
        "Show one floor alone, counting down from the top. Walking shows them all.";
    int floor = std::min(studio.draft().recipe.look.floor, floors);
    const std::string format = floor == 0 ? "all" : "%d of " + std::to_string(floors);
    row_label("Show floor", help);
    if (ImGui::SliderInt("##floor", &floor, 0, floors, format.c_str(),
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        studio.set_look("floor", floor);
    }
    tooltip(help);
}

/// Switches go three to a line, and anything else has a line to itself.
void draw_look(Studio& studio) {
    constexpr int columns = 3;
    const Value look = look_table().write(studio.draft().recipe.look);
    const float left = ImGui::GetCursorPosX();
    const float column_width = shared_width(1) / columns;

    int column = 0;
    for (const Parameter& parameter : look_table().parameters()) {
        const bool is_overlay = parameter.key == "solution" || parameter.key == "graph";
        if (parameter.key == "floor" || parameter.key == "timeline" ||
            (is_overlay && !studio.shown().level->exit())) {
            continue;
        }
        if (parameter.type != ParameterType::flag) {
            if (const auto edit =
                    edit_parameter(parameter, look[parameter.key], *studio.draft().kit)) {
                studio.set_look(parameter.key, *edit);
            }
            column = 0;
            continue;
        }

        if (column > 0) {
            ImGui::SameLine(left + column_width * static_cast<float>(column));
        }
        column = (column + 1) % columns;
        bool is_on = look[parameter.key].flag();
        if (ImGui::Checkbox(label_for(parameter.key).c_str(), &is_on)) {
            studio.set_look(parameter.key, is_on);
        }
        tooltip(parameter.help);
    }
}

}  // namespace

void draw_view_section(Studio& studio, Viewport& viewport) {
    draw_view_picker(studio);
    const Level& level = *studio.shown().level;
    if (level.floor_count() > 1) {
        draw_floor_picker(studio, level.floor_count());
    }
    if (level.extent()) {
        draw_timeline(studio);
    }
    draw_look(studio);

    auto quality = static_cast<std::size_t>(viewport.quality);
    row_label("Quality",
              "Medium adds sun shadows, and high adds anti-aliasing. Screenshots are always high.");
    if (drop_down("##quality", quality_names(), quality)) {
        viewport.quality = static_cast<Quality>(quality);
    }
}

}  // namespace undercroft
