#include "app/export/screenshot.h"
#include "app/studio/panels/panels.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

void draw_screenshot(Studio& studio, Viewport& viewport) {
    if (ImGui::Button("Screenshot",
                      {ems(7.6F) - ImGui::GetCursorPosX() - ImGui::GetStyle().ItemSpacing.x, 0})) {
        viewport.take_screenshot(studio);
    }
    tooltip(
        "Write a new PNG in the working folder (F12). Opening it brings back this level and view.");

    ImGui::SameLine();
    ImGui::SetNextItemWidth(shared_width(1));
    glm::ivec2 size = viewport.screenshot_size.value_or(viewport.picture_size());
    if (ImGui::InputInt2("##size", &size.x)) {
        const bool is_cleared = size.x <= 0 || size.y <= 0;
        viewport.screenshot_size =
            is_cleared ? std::nullopt : std::optional(glm::min(size, max_picture_side));
    }
    tooltip("The screenshot's width and height, up to 16384 pixels. 0 follows the window again.");
}

void draw_kit(Studio& studio) {
    const Blueprint& draft = studio.draft();
    row_label("Kit", "To use your own models, open or drop a kit manifest.");
    if (draft.recipe.kit != default_kit) {
        if (ImGui::Button("Reset##kit")) {
            studio.use_kit(default_kit);
        }
        tooltip("Go back to the built-in kit.");
        ImGui::SameLine();
    }
    dim_text(draft.kit->name);
    tooltip(draft.recipe.kit);
}

/// File managers put quotes round a copied path.
std::string unquoted(std::string_view path) {
    path = trim(path);
    const bool is_quoted = path.size() >= 2 && path.front() == path.back() &&
                           (path.front() == '"' || path.front() == '\'');
    return std::string(is_quoted ? path.substr(1, path.size() - 2) : path);
}

}  // namespace

void draw_files_section(Studio& studio, Viewport& viewport, std::string& path) {
    draw_screenshot(studio, viewport);
    draw_kit(studio);

    ImGui::SetNextItemWidth(shared_width(1));
    text_field("##path", path, "Type a path, or drop a file here");
    const bool entered =
        ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));

    const float width = shared_width(2);
    if (ImGui::Button("Open", {width, 0}) || entered) {
        if (trim(path).empty()) {
            studio.messages().tell("Type a file's path first, or drop the file on the window.");
        } else {
            studio.open(unquoted(path));
        }
    }
    tooltip("Open a recipe, a screenshot, a layout or a kit manifest.");

    ImGui::SameLine();
    if (ImGui::Button("Save recipe", {width, 0})) {
        studio.save(unquoted(path));
    }
    tooltip("Save to the path above, or with none, to a new file in the working folder (Ctrl+S).");
}

}  // namespace undercroft
