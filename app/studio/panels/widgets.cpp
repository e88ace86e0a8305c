#include "app/studio/panels/widgets.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "app/studio/panels/theme.h"
#include "engine/core/text.h"

namespace undercroft {

void plain_text(const std::string& text) {
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

void dim_text(const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    plain_text(text);
    ImGui::PopStyleColor();
}

void heading(const std::string& text) {
    ImGui::Dummy({0, ems(0.15F)});
    const float right = ImGui::GetCursorScreenPos().x + shared_width(1);
    ImGui::PushFont(font(Typeface::strong));
    ImGui::TextDisabled("%s", text.c_str());
    ImGui::PopFont();

    const ImVec2 end = ImGui::GetItemRectMax();
    const float y = std::floor(end.y - ems(0.42F));
    ImGui::GetWindowDrawList()->AddLine({end.x + ems(0.5F), y}, {right, y},
                                        ImGui::GetColorU32(ImGuiCol_Separator));
}

void tooltip(const std::string& help) {
    if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(ems(20));
        ImGui::TextUnformatted(help.c_str());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

void row_label(const std::string& label, const std::string& help) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(label.c_str());
    tooltip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), label_width()));
    ImGui::SetNextItemWidth(shared_width(1));
}

std::string label_for(const std::string& key) {
    std::string label = key;
    std::replace(label.begin(), label.end(), '_', ' ');
    label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
    return label;
}

bool text_field(const char* id, std::string& text, const char* hint, int flags) {
    std::array<char, 1024> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    const bool changed = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), flags);
    text = buffer.data();
    return changed;
}

bool drop_down(const char* id, std::span<const std::string> names, std::size_t& chosen) {
    const std::size_t before = chosen;
    if (ImGui::BeginCombo(id, chosen < names.size() ? names[chosen].c_str() : "choose",
                          ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const float left = ImGui::GetCursorPosX();
            chosen = ImGui::Selectable("##item", i == before) ? i : chosen;
            ImGui::SameLine(left);
            ImGui::TextUnformatted(names[i].c_str());
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    return chosen != before;
}

bool button_strip(const char* id, std::span<const std::string> labels,
                  std::span<const std::string> helps, std::size_t& chosen) {
    const std::size_t before = chosen;

    // Each has its label's width, and an equal share of what is left.
    float padding = shared_width(static_cast<int>(labels.size()));
    for (const std::string& label : labels) {
        padding -= ImGui::CalcTextSize(label.c_str()).x / static_cast<float>(labels.size());
    }

    ImGui::PushID(id);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine();
        }
        const bool is_on = i == before;
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetColorU32(is_on ? ImGuiCol_SliderGrab : ImGuiCol_FrameBg));
        ImGui::PushStyleColor(
            ImGuiCol_ButtonHovered,
            ImGui::GetColorU32(is_on ? ImGuiCol_SliderGrabActive : ImGuiCol_ButtonHovered));
        const float width = ImGui::CalcTextSize(labels[i].c_str()).x + padding;
        chosen = ImGui::Button(labels[i].c_str(), {width, 0}) ? i : chosen;
        ImGui::PopStyleColor(2);
        tooltip(helps[i]);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return chosen != before;
}

std::size_t tab_strip(std::span<const std::string> labels, std::size_t chosen) {
    const ImVec2 size(shared_width(1) / static_cast<float>(labels.size()), ems(1.6F));
    ImDrawList* const list = ImGui::GetWindowDrawList();
    ImGui::PushFont(font(Typeface::strong));
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine(0, 0);
        }
        const char* const label = labels[i].c_str();
        const bool is_on = i == chosen;
        chosen = ImGui::InvisibleButton(label, size) ? i : chosen;

        const ImVec2 low = ImGui::GetItemRectMin();
        const ImVec2 high = ImGui::GetItemRectMax();
        const bool is_lit = is_on || ImGui::IsItemHovered();
        list->AddText(
            {std::floor((low.x + high.x - ImGui::CalcTextSize(label).x) / 2), low.y + ems(0.2F)},
            ImGui::GetColorU32(is_lit ? ImGuiCol_Text : ImGuiCol_TextDisabled), label);
        list->AddRectFilled({low.x, high.y - std::ceil(ems(is_on ? 0.1F : 0.05F))}, high,
                            is_on ? accent_colour : ImGui::GetColorU32(ImGuiCol_Separator));
    }
    ImGui::PopFont();
    ImGui::Spacing();
    return chosen;
}

float shared_width(int count) {
    const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1);
    return (ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count);
}

bool path_field(const char* id, std::string& path, const char* hint) {
    ImGui::SetNextItemWidth(shared_width(1));
    text_field(id, path, hint);
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
}

std::string unquoted(std::string_view path) {
    path = trim(path);
    const bool is_quoted = path.size() >= 2 && path.front() == path.back() &&
                           (path.front() == '"' || path.front() == '\'');
    return std::string(is_quoted ? path.substr(1, path.size() - 2) : path);
}

}  // namespace undercroft
