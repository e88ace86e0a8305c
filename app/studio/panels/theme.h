#pragma once

#include <imgui.h>

namespace undercroft {

constexpr ImU32 accent_colour = IM_COL32(240, 170, 85, 255);
constexpr ImU32 error_colour = IM_COL32(255, 130, 115, 255);

/// Sets the font, colours and spacing. `scale` enlarges the layout; text is drawn `sharpness` times
/// finer than that.
void apply_theme(float scale, float sharpness);

/// A length in line heights, so that it follows the scale.
inline float ems(float count) {
    return count * ImGui::GetFontSize();
}

}  // namespace undercroft
