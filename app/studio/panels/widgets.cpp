#include "app/studio/panels/widgets.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstring>

#include "app/studio/panels/theme.h"

namespace undercroft {
namespace {

/// Under the item that was last drawn.
void draw_bar(float share) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float end = std::floor(glm::mix(low.x + ems(0.4F), high.x, share));
    const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto fill = [&](float left, float right, ImU32 colour) {
        list.PushClipRect({left, low.y}, {right, high.y}, true);
        list.AddRectFilled(low, high, colour, ImGui::GetStyle().FrameRounding);
        list.PopClipRect();
    };
    ImVec4 filled = ImGui::ColorConvertU32ToFloat4(lit_colour);
    filled.w = is_lit ? 0.9F : 0.66F;
    fill(low.x, end, ImGui::GetColorU32(filled));
    fill(end, high.x, ImGui::GetColorU32(is_lit ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg));
}

template <typename Number>
bool filled_slider(const char* id, ImGuiDataType type, Number& value, Number min, Number max,
                   const char* format, int flags) {
    // The bar shows the new value, so it is drawn second, to a layer under the number.
    ImDrawList* const list = ImGui::GetWindowDrawList();
    list->ChannelsSplit(2);
    list->ChannelsSetCurrent(1);
    constexpr std::array hidden{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive};
    for (const ImGuiCol colour : hidden) {
        ImGui::PushStyleColor(colour, IM_COL32_BLACK_TRANS);
    }
    const bool has_moved = ImGui::SliderScalar(id, type, &value, &min, &max, format, flags);
    ImGui::PopStyleColor(hidden.size());

    const auto place = [&](Number number) {
        const auto real = static_cast<float>(std::clamp(number, min, max));
        return (flags & ImGuiSliderFlags_Logarithmic) != 0 ? std::log(real) : real;
    };
    const bool is_typed_in = ImGui::IsItemActive() && ImGui::GetIO().WantTextInput;
    list->ChannelsSetCurrent(0);
    draw_bar(max > min && !is_typed_in ? (place(value) - place(min)) / (place(max) - place(min))
                                       : 0);
    list->ChannelsMerge();
    return has_moved;
}

/// Pushes two: a button's ground, and its ground under the pointer.
void push_latch_colours(bool is_on, ImGuiCol unlit) {
    ImGui::PushStyleColor(ImGuiCol_Button, is_on ? lit_colour : ImGui::GetColorU32(unlit));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          is_on ? lit_hovered_colour : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
}

}  // namespace

bool slider(const char* id, int& value, int min, int max, const char* format, int flags) {
    return filled_slider(id, ImGuiDataType_S32, value, min, max, format, flags);
}

bool slider(const char* id, float& value, float min, float max, const char* format, int flags) {
    return filled_slider(id, ImGuiDataType_Float, value, min, max, format, flags);
}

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
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    name_widget(label, {corner, corner + glm::vec2(shared_width(1), ImGui::GetFrameHeight())});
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
    name_widget(std::string(id + std::strspn(id, "#")) + " field");
    text = buffer.data();
    return changed;
}

bool drop_down(const char* id, std::span<const std::string> names, std::size_t& chosen) {
    const std::size_t before = chosen;
    std::string preview = chosen < names.size() ? names[chosen] : "choose";
    for (std::size_t at = 0; (at = preview.find("##", at)) != std::string::npos;) {
        preview.insert(++at, " ");  // ImGui would hide the rest of a user's name.
    }
    if (ImGui::BeginCombo(id, preview.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            chosen = list_row(names[i], i == before) ? i : chosen;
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
        push_latch_colours(i == before, ImGuiCol_FrameBg);
        const float width = ImGui::CalcTextSize(labels[i].c_str()).x + padding;
        chosen = button(labels[i], width) ? i : chosen;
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
        name_widget(labels[i] + " tab");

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
    return ImGui::IsItemDeactivated() && is_pressed(ImGuiKey_Enter);
}

bool button(const std::string& label, float width) {
    const bool is_pressed = ImGui::Button(label.c_str(), {width, 0});
    name_widget(label);
    return is_pressed;
}

bool button_if(bool is_enabled, const std::string& label, float width, const std::string& help) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = button(label, width);
    ImGui::EndDisabled();
    tooltip(help);
    return is_pressed;
}

bool list_row(const std::string& text, bool is_chosen, int flags) {
    const float left = ImGui::GetCursorPosX();
    const bool is_clicked = ImGui::Selectable("##row", is_chosen, flags);
    name_widget(text);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
    ImGui::TextUnformatted(text.c_str());
    return is_clicked;
}

bool latch_button(const std::string& label, bool is_on, float width, const std::string& help,
                  float height) {
    push_latch_colours(is_on, ImGuiCol_Button);
    const bool is_pressed = ImGui::Button(label.c_str(), {width, height});
    name_widget(label);
    tooltip(help);
    ImGui::PopStyleColor(2);
    return is_pressed;
}

bool begin_cover(const char* title, float left) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({left, 0});
    ImGui::SetNextWindowSize({display.x - left, display.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(13, 17, 26, 255));
    ImGui::Begin(title, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();

    ImGui::PushFont(font(Typeface::title));
    ImGui::TextUnformatted(title);
    ImGui::PopFont();
    ImGui::SameLine(ImGui::GetContentRegionMax().x - ems(4));
    return !button_if(true, "Close", ems(4), "Back to the level (Esc).");
}

bool picture_card(const PictureTexture* picture, glm::vec2 picture_size, const std::string& title,
                  const std::string& words, bool is_current) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + shared_width(1);
    const bool is_clicked =
        ImGui::InvisibleButton("card", {picture_size.x, picture_size.y + ems(3.3F)});
    name_widget(title);
    const ImVec2 end = ImGui::GetItemRectMax();
    const float rounding = ImGui::GetStyle().FrameRounding;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(
        corner, end,
        ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
        rounding);
    if (picture != nullptr) {
        list.AddImageRounded(texture_id(*picture), corner, {end.x, corner.y + picture_size.y},
                             {0, 0}, {1, 1}, IM_COL32_WHITE, rounding, ImDrawFlags_RoundCornersTop);
    }

    const ImVec4 clip(corner.x, corner.y, end.x, end.y);
    const auto write = [&](Typeface face, float size, float down, ImGuiCol colour,
                           const std::string& text) {
        list.AddText(
            font(face), ems(size),
            {std::floor(corner.x + ems(0.4F)), std::floor(corner.y + picture_size.y + ems(down))},
            ImGui::GetColorU32(colour), text.c_str(), nullptr, picture_size.x - ems(0.7F), &clip);
    };
    write(Typeface::strong, 1, 0.15F, ImGuiCol_Text, title);
    write(Typeface::body, 0.9F, 1.2F, ImGuiCol_TextDisabled, words);
    if (is_current || ImGui::IsItemHovered()) {
        list.AddRect(corner, end, is_current ? accent_colour : ImGui::GetColorU32(ImGuiCol_Text),
                     rounding, 0, 2.0F);
    }
    if (end.x + picture_size.x <= right) {
        ImGui::SameLine();
    }
    return is_clicked;
}

float card_width(float wanted) {
    return std::max(ems(3), std::floor(shared_width(std::max(
                                1, static_cast<int>(std::lround(shared_width(1) / wanted))))));
}

bool begin_dialog(const char* title, bool is_wanted, float width) {
    if (is_wanted && !ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    width = std::min(width, display.x - ems(1));
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y - ems(1)});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                    ImGuiWindowFlags_AlwaysAutoResize)) {
        return false;
    }
    if (!is_wanted) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
        return false;
    }
    ImGui::PushFont(font(Typeface::title));
    ImGui::TextUnformatted(title);
    name_widget("dialog");
    ImGui::PopFont();
    ImGui::Spacing();
    return true;
}

void begin_canvas(const char* name, const Rect& screen) {
    ImGui::SetNextWindowPos(to_imgui(screen.min));
    ImGui::SetNextWindowSize(to_imgui(screen.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    ImGui::InvisibleButton("canvas", to_imgui(glm::max(screen.size(), 1.0F)));
    name_widget(name);
}

bool is_escape_pressed() {
    return is_pressed(ImGuiKey_Escape);
}

bool is_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    key = ImGui::GetKeyIndex(key);
#endif
    return ImGui::IsKeyPressed(key, false);
}

}  // namespace undercroft
