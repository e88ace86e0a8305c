#include "app/studio/panels/curve_editor.h"

#include <fmt/core.h>

#include <cmath>

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {

std::optional<Value> edit_curve(const Parameter& parameter, const Value& value) {
    // A curve of one value is shown with two ends.
    std::vector<Value> values = value.items();
    values.resize(std::max<std::size_t>(values.size(), 2), values.front());
    const auto last = static_cast<float>(values.size() - 1);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(shared_width(1), ems(3));
    const glm::vec2 origin(corner.x + ems(0.4F), corner.y + size.y - ems(0.4F));
    const glm::vec2 span(size.x - ems(0.8F), ems(0.8F) - size.y);
    const auto share_at = [&](ImVec2 pointer) {
        return glm::clamp((glm::vec2(pointer.x, pointer.y) - origin) / span, 0.0F, 1.0F);
    };

    ImGui::InvisibleButton("##curve", size);
    if (ImGui::IsItemActive()) {
        const auto held = std::lround(share_at(ImGui::GetIO().MouseClickedPos[0]).x * last);
        const double height =
            glm::mix(parameter.min, parameter.max, share_at(ImGui::GetMousePos()).y);
        values[held] = std::round(height * 100) / 100;
    }

    std::string label;
    std::vector<ImVec2> points;
    for (const Value& item : values) {
        label += fmt::format("{:.3g}  ", item.number());
        const double height = (item.number() - parameter.min) / (parameter.max - parameter.min);
        const glm::vec2 point =
            origin + span * glm::vec2(static_cast<float>(points.size()) / last, height);
        points.emplace_back(point.x, point.y);
    }
    ImDrawList* const list = ImGui::GetWindowDrawList();
    list->AddRectFilled(corner, ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_FrameBg),
                        ImGui::GetStyle().FrameRounding);
    list->AddPolyline(points.data(), static_cast<int>(points.size()), accent_colour, 0, ems(0.08F));
    for (const ImVec2 point : points) {
        list->AddCircleFilled(point, ems(0.28F), accent_colour);
    }
    list->AddText({origin.x, corner.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), label.c_str());

    const bool is_changed = ImGui::IsItemActive() && values != value.items();
    return is_changed ? std::optional(Value::list(std::move(values))) : std::nullopt;
}

}  // namespace undercroft
