#include "app/studio/panels/map_previews.h"

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {

void MapPreviews::draw(const std::shared_ptr<const EditedLevel>& level) {
    if (level_.lock() != level) {
        level_ = level;
        previews_.clear();
        for (const Level::Map& map : level->maps()) {
            previews_.emplace_back(map);
        }
    }
    if (previews_.empty()) {
        return;
    }

    const float side = shared_width(static_cast<int>(previews_.size()));
    for (const Preview& preview : previews_) {
        const ImTextureID texture = texture_id(preview.texture);
        if (&preview != &previews_.front()) {
            ImGui::SameLine();
        }
        ImGui::Image(texture, {side, side});

        const ImVec2 corner(ImGui::GetItemRectMin().x + ems(0.2F),
                            ImGui::GetItemRectMax().y - ems(1.1F));
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, corner.y},
                                                  ImGui::GetItemRectMax(), IM_COL32(0, 0, 0, 130));
        ImGui::GetWindowDrawList()->AddText(corner, IM_COL32_WHITE, preview.name.c_str());
        if (ImGui::IsItemHovered()) {
            const float large = ems(18);
            ImGui::BeginTooltip();
            ImGui::Image(texture, {large, large});
            ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + large);
            ImGui::TextUnformatted((preview.legend + " North is up.").c_str());
            ImGui::PopTextWrapPos();
            ImGui::EndTooltip();
        }
    }
}

}  // namespace undercroft
