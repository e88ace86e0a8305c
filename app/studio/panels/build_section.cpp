#include <fmt/core.h>

#include "app/studio/panels/panels.h"
#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "generators/townscape/plot.h"

namespace undercroft {
namespace {

constexpr ImU32 ink_on_paint = IM_COL32(20, 26, 38, 255);

ImU32 packed(Colour colour, float opacity) {
    const glm::vec3 shares = colour.shares();
    return ImGui::GetColorU32({shares.r, shares.g, shares.b, opacity});
}

/// The pastels, and then a picker for any other colour.
void draw_swatches(Studio& studio) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.2F), ImGui::GetStyle().ItemSpacing.y});
    const ImVec2 size(shared_width(pastels.size() + 1), ImGui::GetFrameHeight());
    for (const Colour colour : pastels) {
        if (ImGui::ColorButton(colour.text().c_str(), ImColor(packed(colour, 1)),
                               ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                               size)) {
            studio.paint = colour;
        }
        if (colour == studio.paint) {
            const ImVec2 corner = ImGui::GetItemRectMin();
            ImGui::GetWindowDrawList()->AddCircleFilled(
                {corner.x + size.x / 2, corner.y + size.y / 2}, ems(0.25F), ink_on_paint);
        }
        ImGui::SameLine();
    }
    studio.paint = edit_colour(studio.paint).value_or(studio.paint);
    ImGui::GetWindowDrawList()->AddText(
        {ImGui::GetItemRectMin().x + ems(0.4F), ImGui::GetItemRectMin().y + ems(0.1F)},
        ink_on_paint, "+");
    tooltip("The colour of the next block. Click to mix your own.");
    ImGui::PopStyleVar();
}

bool button_if(bool is_enabled, const std::string& label, float width, const char* help) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::Button(label.c_str(), {width, 0});
    ImGui::EndDisabled();
    tooltip(help);
    return is_pressed;
}

}  // namespace

void draw_build_section(Studio& studio) {
    if (!studio.takes_edits()) {
        return;
    }
    draw_swatches(studio);

    const std::size_t count = studio.draft().recipe.edits.size();
    const float width = shared_width(3);
    if (button_if(studio.can_undo(), "Undo", width, "Take back the last edit (Ctrl+Z).")) {
        studio.undo();
    }
    ImGui::SameLine();
    if (button_if(studio.can_redo(), "Redo", width, "Make it again (Ctrl+Y).")) {
        studio.redo();
    }
    ImGui::SameLine();
    if (button_if(count > 0, fmt::format("Clear ({})###clear", count), width,
                  "Take back every edit. Undo brings them all back.")) {
        studio.clear_edits();
    }
}

// It is drawn flat over the picture, so that moving the pointer costs no frame of the level.
void draw_block_preview(Studio& studio, float left) {
    const Aim& aim = studio.aim();
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const auto draw = [&](const Aim::Block& block, ImU32 fill, ImU32 ink) {
        std::vector<std::array<ImVec2, 2>> posts;
        for (const glm::dvec3 foot : block.outline) {
            std::array<ImVec2, 2>& post = posts.emplace_back();
            for (const int end : {0, 1}) {
                const auto place =
                    studio.rig().camera().project(foot + glm::dvec3(0, end * block.height, 0));
                if (!place) {
                    return;
                }
                post[end] = {(left + window.x + place->x * window.y) / 2,
                             (1 - place->y) * window.y / 2};
            }
        }
        ImDrawList* const list = ImGui::GetBackgroundDrawList();
        for (std::size_t i = 0; i < posts.size(); ++i) {
            const auto& [foot, head] = posts[i];
            const auto& [next_foot, next_head] = posts[(i + 1) % posts.size()];
            list->AddQuadFilled(foot, next_foot, next_head, head, fill);
            list->AddLine(foot, next_foot, ink, ems(0.08F));
            list->AddLine(head, next_head, ink, ems(0.08F));
        }
    };
    if (aim.remove) {
        draw(*aim.remove, 0, IM_COL32(255, 120, 110, 170));
    }
    if (aim.add) {
        draw(*aim.add, packed(aim.add->storey > 0 ? studio.paint : pastels[0], 0.5F),
             IM_COL32_WHITE);
    }
}

}  // namespace undercroft
