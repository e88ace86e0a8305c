#include "app/studio/panels/theme.h"

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

namespace undercroft {
namespace {

constexpr float font_size = 15;

/// Where distributions put DejaVu Sans. Without it, ImGui's own font serves.
constexpr std::array font_paths{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
};

/// Latin, Greek and Cyrillic, for seeds and file names.
constexpr std::array<ImWchar, 7> glyph_ranges{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};

void load_font(float pixels) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.SizePixels = pixels;

    std::error_code ignored;
    for (const char* path : font_paths) {
        if (std::filesystem::exists(path, ignored)) {
            atlas.AddFontFromFileTTF(path, pixels, &config, glyph_ranges.data());
            return;
        }
    }
    atlas.AddFontDefault(&config);
}

void set_colours(ImGuiStyle& style) {
    constexpr ImU32 panel = IM_COL32(24, 26, 35, 255);
    constexpr ImU32 field = IM_COL32(41, 45, 59, 255);
    constexpr ImU32 hovered = IM_COL32(56, 62, 82, 255);
    constexpr ImU32 active = IM_COL32(72, 80, 106, 255);
    constexpr ImU32 grab = IM_COL32(156, 106, 52, 255);

    const std::initializer_list<std::pair<ImGuiCol, ImU32>> colours{
        {ImGuiCol_Text, IM_COL32(228, 226, 222, 255)},
        {ImGuiCol_TextDisabled, IM_COL32(146, 151, 168, 255)},
        {ImGuiCol_WindowBg, panel},
        {ImGuiCol_PopupBg, IM_COL32(33, 36, 48, 255)},
        {ImGuiCol_Border, hovered},
        {ImGuiCol_Separator, field},
        {ImGuiCol_FrameBg, field},
        {ImGuiCol_FrameBgHovered, hovered},
        {ImGuiCol_FrameBgActive, hovered},
        {ImGuiCol_Button, hovered},
        {ImGuiCol_ButtonHovered, active},
        {ImGuiCol_ButtonActive, grab},
        {ImGuiCol_Header, IM_COL32(33, 36, 48, 255)},
        {ImGuiCol_HeaderHovered, hovered},
        {ImGuiCol_HeaderActive, active},
        {ImGuiCol_CheckMark, accent_colour},
        {ImGuiCol_SliderGrab, grab},
        {ImGuiCol_SliderGrabActive, IM_COL32(190, 128, 60, 255)},
        {ImGuiCol_ScrollbarBg, panel},
        {ImGuiCol_ScrollbarGrab, active},
        {ImGuiCol_TextSelectedBg, grab},
    };
    for (const auto& [role, colour] : colours) {
        style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
    }
}

}  // namespace

void apply_theme(float scale, float sharpness) {
    load_font(std::round(font_size * scale * sharpness));
    ImGui::GetIO().FontGlobalScale = 1 / sharpness;

    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {6, 5};
    style.IndentSpacing = 10;
    style.WindowBorderSize = 0;
    style.WindowRounding = 5;
    style.FrameRounding = 3;
    style.PopupRounding = 3;
    style.GrabRounding = 2;
    style.ScrollbarSize = 11;
    style.ScaleAllSizes(scale);
    set_colours(style);
    ImGui::GetStyle() = style;
}

}  // namespace undercroft
