#include "app/studio/panels/theme.h"

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

#include "app/studio/viewport.h"

namespace undercroft {
namespace {

constexpr float font_size = 18;
constexpr float title_size = 24;

struct Family {
    const char* regular;
    const char* bold;
};

/// Where distributions put Open Sans, and failing that DejaVu Sans. With neither, ImGui's own font
/// serves.
constexpr std::array<Family, 6> families{{
    {"truetype/open-sans/OpenSans-Regular.ttf", "truetype/open-sans/OpenSans-Semibold.ttf"},
    {"open-sans/OpenSans-Regular.ttf", "open-sans/OpenSans-Semibold.ttf"},
    {"TTF/OpenSans-Regular.ttf", "TTF/OpenSans-SemiBold.ttf"},
    {"truetype/dejavu/DejaVuSans.ttf", "truetype/dejavu/DejaVuSans-Bold.ttf"},
    {"dejavu-sans-fonts/DejaVuSans.ttf", "dejavu-sans-fonts/DejaVuSans-Bold.ttf"},
    {"TTF/DejaVuSans.ttf", "TTF/DejaVuSans-Bold.ttf"},
}};

/// Latin, Greek and Cyrillic, for seeds and file names.
constexpr std::array<ImWchar, 7> glyph_ranges{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};

void load_face(const char* Family::*weight, float pixels) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.RasterizerMultiply = 1.15F;  // Light text on a dark ground looks thinner than it is.

    std::error_code ignored;
    for (const Family& family : families) {
        const std::filesystem::path path =
            std::filesystem::path("/usr/share/fonts") / (family.*weight);
        if (std::filesystem::exists(path, ignored)) {
            atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, glyph_ranges.data());
            return;
        }
    }
    atlas.AddFontDefault(&config);
}

/// In the order of `Typeface`.
void load_fonts(float scale) {
    ImGui::GetIO().Fonts->Clear();
    load_face(&Family::regular, font_size * scale);
    load_face(&Family::bold, font_size * scale);
    load_face(&Family::bold, title_size * scale);
}

void set_colours(ImGuiStyle& style) {
    const ImU32 panel =
        ImGui::ColorConvertFloat4ToU32({panel_colour.r, panel_colour.g, panel_colour.b, 1});
    constexpr ImU32 field = IM_COL32(36, 46, 64, 255);
    constexpr ImU32 hovered = IM_COL32(52, 66, 90, 255);
    constexpr ImU32 active = IM_COL32(68, 86, 116, 255);

    const std::initializer_list<std::pair<ImGuiCol, ImU32>> colours{
        {ImGuiCol_Text, IM_COL32(236, 231, 221, 255)},
        {ImGuiCol_TextDisabled, IM_COL32(142, 156, 180, 255)},
        {ImGuiCol_WindowBg, panel},
        {ImGuiCol_PopupBg, IM_COL32(28, 36, 51, 255)},
        {ImGuiCol_Border, hovered},
        {ImGuiCol_MenuBarBg, IM_COL32(13, 17, 26, 255)},
        {ImGuiCol_ModalWindowDimBg, IM_COL32(8, 10, 16, 150)},
        {ImGuiCol_Separator, hovered},
        {ImGuiCol_FrameBg, field},
        {ImGuiCol_FrameBgHovered, hovered},
        {ImGuiCol_FrameBgActive, hovered},
        {ImGuiCol_Button, hovered},
        {ImGuiCol_ButtonHovered, active},
        {ImGuiCol_ButtonActive, lit_colour},
        {ImGuiCol_Header, hovered},
        {ImGuiCol_HeaderHovered, hovered},
        {ImGuiCol_HeaderActive, active},
        {ImGuiCol_CheckMark, accent_colour},
        {ImGuiCol_SliderGrab, IM_COL32_BLACK_TRANS},  // Sliders are bars, with no handle.
        {ImGuiCol_SliderGrabActive, IM_COL32_BLACK_TRANS},
        {ImGuiCol_ScrollbarBg, panel},
        {ImGuiCol_ScrollbarGrab, active},
        {ImGuiCol_TextSelectedBg, lit_colour},
    };
    for (const auto& [role, colour] : colours) {
        style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
    }
#if IMGUI_VERSION_NUM >= 19280
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

}  // namespace

void apply_theme(float scale, float sharpness) {
    load_fonts(scale * sharpness);
    ImGui::GetIO().FontGlobalScale = 1 / sharpness;

    ImGuiStyle style;
    style.WindowPadding = {14, 10};
    style.FramePadding = {7, 2};
    style.ItemSpacing = {6, 5};
    style.IndentSpacing = 10;
    style.WindowBorderSize = 0;
    style.WindowRounding = 5;
    style.FrameRounding = 4;
    style.PopupRounding = 3;
    style.ScrollbarSize = 11;
    style.ScaleAllSizes(scale);
    set_colours(style);
    ImGui::GetStyle() = style;
}

}  // namespace undercroft
