#pragma once

#include <imgui.h>

#include <bit>

#include "engine/core/colour.h"
#include "engine/core/vectors.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

constexpr ImU32 accent_colour = IM_COL32(240, 170, 85, 255);

/// The ground of what is on or filled, and of that under the pointer. Text is readable on both.
constexpr ImU32 lit_colour = IM_COL32(166, 108, 42, 255);
constexpr ImU32 lit_hovered_colour = IM_COL32(190, 128, 60, 255);

constexpr ImU32 error_colour = IM_COL32(255, 130, 115, 255);

/// Sets the font, colours and spacing. `scale` enlarges the layout; text is drawn `sharpness` times
/// finer than that.
void apply_theme(float scale, float sharpness);

enum class Typeface { body, strong, title };

inline ImFont* font(Typeface face) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

/// A length in line heights, so that it follows the scale.
inline float ems(float count) {
    return count * ImGui::GetFontSize();
}

/// Where a row's control begins.
inline float label_width() {
    return ems(6.2F);
}

inline ImTextureID texture_id(const PictureTexture& texture) {
    // It is a pointer in older versions of ImGui, and a number in newer ones.
    return std::bit_cast<ImTextureID>(texture.name());
}

inline ImU32 packed(Colour colour, float opacity) {
    const glm::vec3 shares = colour.shares();
    return ImGui::GetColorU32({shares.r, shares.g, shares.b, opacity});
}

inline ImVec2 to_imgui(glm::vec2 point) {
    return {point.x, point.y};
}

}  // namespace undercroft
