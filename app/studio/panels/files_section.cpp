#include "app/export/pictures/screenshot.h"
#include "app/studio/actions.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/platform/window.h"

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
    slider("##supersample", viewport.supersample, 1, max_supersample, "%d x",
           ImGuiSliderFlags_NoInput);
    tooltip(finer);

    const std::string clear =
        "Leave the sky and the mist out. Turn Bedrock off under Look for the level alone.";
    row_label("Transparent", clear);
    ImGui::Checkbox("##transparent", &viewport.is_transparent);
    tooltip(clear);
}

}  // namespace

void draw_files_section(Workbench& bench) {
    const float width = shared_width(3);
    if (button_if(true, "Open...", width,
                  "Open a recipe, a screenshot or a layout (Ctrl+O). Or drop it on the window.")) {
        bench.showing.dialog = Showing::Dialog::open;
    }
    ImGui::SameLine();
    const std::string file = bench.workspace.file().string();
    if (button_if(true, "Save", width,
                  "Save the recipe to " +
                      (file.empty() ? "a new file in the working folder" : file) + " (Ctrl+S).")) {
        bench.workspace.save();
    }
    ImGui::SameLine();
    if (button_if(true, "Save as...", width, "Choose where to save the recipe (Ctrl+Shift+S).")) {
        bench.showing.dialog = Showing::Dialog::save_as;
    }

    if (button_if(true, "Copy as command", shared_width(2),
                  "Copy one line that opens this very level (Ctrl+C).")) {
        copy_command(bench);
    }
    ImGui::SameLine();
    if (button_if(true, "Paste a level", shared_width(1),
                  "Open a recipe or a command that has been copied (Ctrl+V).")) {
        bench.workspace.paste(bench.window.clipboard());
    }
    draw_export_section(bench);

    heading("Screenshots");
    draw_screenshot(bench.viewport);
}

}  // namespace undercroft
