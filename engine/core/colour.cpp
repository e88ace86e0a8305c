#include "engine/core/colour.h"

#include <fmt/core.h>

#include <charconv>

#include "engine/core/text.h"

namespace undercroft {

std::optional<Colour> Colour::from_text(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const std::string digits =
        text.size() == 3 ? std::string{text[0], text[0], text[1], text[1], text[2], text[2]}
                         : std::string(text);

    Colour colour;
    const char* const end = digits.data() + digits.size();
    const bool is_read = std::from_chars(digits.data(), end, colour.bits, 16).ptr == end;
    return is_read && digits.size() == 6 ? std::optional(colour) : std::nullopt;
}

Colour Colour::from_shares(glm::vec3 shares) {
    const glm::uvec3 bytes(glm::clamp(shares, 0.0F, 1.0F) * 255.0F + 0.5F);
    return {bytes.r << 16 | bytes.g << 8 | bytes.b};
}

std::string Colour::text() const {
    return fmt::format("#{:06x}", bits);
}

}  // namespace undercroft
