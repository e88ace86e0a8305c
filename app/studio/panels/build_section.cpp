#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "generators/settlement/plot.h"

namespace undercroft {
namespace {

constexpr ImU32 ink_on_paint = IM_COL32(20, 26, 38, 255);

}  // namespace

// The pastels, and then a picker for any other colour.
void draw_build_section(BlockTool& blocks) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.2F), ImGui::GetStyle().ItemSpacing.y});
    const ImVec2 size(shared_width(pastels.size() + 1), ImGui::GetFrameHeight());
    for (const Colour colour : pastels) {
        if (ImGui::ColorButton(colour.text().c_str(), ImColor(packed(colour, 1)),
                               ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                               size)) {
            blocks.paint = colour;
        }
        if (colour == blocks.paint) {
            const ImVec2 corner = ImGui::GetItemRectMin();
            ImGui::GetWindowDrawList()->AddCircleFilled(
                {corner.x + size.x / 2, corner.y + size.y / 2}, ems(0.25F), ink_on_paint);
        }
        ImGui::SameLine();
    }
    blocks.paint = edit_colour(blocks.paint).value_or(blocks.paint);
    ImGui::GetWindowDrawList()->AddText(
        {ImGui::GetItemRectMin().x + ems(0.4F), ImGui::GetItemRectMin().y + ems(0.1F)},
        ink_on_paint, "+");
    tooltip("The colour of the next block. Click to mix your own.");
    ImGui::PopStyleVar();
}

}  // namespace undercroft
