#include "app/export/screenshot.h"
#include "app/studio/panels/panels.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

void draw_screenshot(Viewport& viewport) {
    const std::string help =
        "The screenshot's width and height, up to 16384 pixels. 0 follows the window again.";
    row_label("Size", help);
    glm::ivec2 size = viewport.screenshot_size.value_or(viewport.picture_size());
    if (ImGui::InputInt2("##size", &size.x)) {
        const bool is_cleared = size.x <= 0 || size.y <= 0;
        viewport.screenshot_size =
            is_cleared ? std::nullopt : std::optional(glm::min(size, max_picture_side));
    }
    tooltip(help);

    const std::string finer = "Draw it this many times as large, and shrink it, for finer edges.";
    row_label("Supersample", finer);
    ImGui::SliderInt("##supersample", &viewport.supersample, 1, max_supersample, "%d x",
                     ImGuiSliderFlags_NoInput);
    tooltip(finer);

    const std::string clear =
        "Leave the sky and the mist out. Turn Bedrock off under Look for the level alone.";
    row_label("Transparent", clear);
    ImGui::Checkbox("##transparent", &viewport.is_transparent);
    tooltip(clear);
}

}  // namespace

void draw_files_section(Studio& studio, Viewport& viewport, Exporter& exporter, std::string& path) {
    const bool entered = path_field("##path", path, "Type a path, or drop a file here");

    const float width = shared_width(2);
    if (ImGui::Button("Open", {width, 0}) || entered) {
        if (trim(path).empty()) {
            studio.messages().tell("Type a file's path first, or drop the file on the window.");
        } else {
            studio.open(unquoted(path));
        }
    }
    tooltip("Open a recipe, a screenshot, a layout or a kit.");

    ImGui::SameLine();
    if (ImGui::Button("Save recipe", {width, 0})) {
        studio.save(unquoted(path));
    }
    tooltip("Save to the path above, or with none, to a new file in the working folder (Ctrl+S).");

    draw_export_section(studio, exporter, unquoted(path));

    heading("Screenshots");
    draw_screenshot(viewport);
}

}  // namespace undercroft
