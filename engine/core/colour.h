#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/vectors.h"

namespace undercroft {

/// An sRGB colour, as 0xRRGGBB.
struct Colour {
    std::uint32_t bits = 0;

    /// From "#rrggbb" or "#rgb", with or without the hash.
    static std::optional<Colour> from_text(std::string_view text);
    static Colour from_shares(glm::vec3 shares);

    [[nodiscard]] std::string text() const;

    /// Each channel from 0 to 1, still in sRGB.
    [[nodiscard]] glm::vec3 shares() const {
        return glm::vec3(bits >> 16 & 0xFF, bits >> 8 & 0xFF, bits & 0xFF) / 255.0F;
    }

    /// Within 0.002 of the true curve, with no call to libm.
    [[nodiscard]] glm::vec3 linear() const {
        const glm::vec3 s = shares();
        return s * (s * (s * 0.305306F + 0.682171F) + 0.012523F);
    }

    bool operator==(const Colour&) const = default;
};

}  // namespace undercroft
