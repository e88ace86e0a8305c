#pragma once

#include <string>
#include <vector>

namespace undercroft {

/// A colour scheme. It sets the colours of the air and the bedrock, and a kit may repaint its
/// materials to suit each one.
enum class Palette { sandstone, mossy_crypt, obsidian };
constexpr std::size_t palette_count = 3;

/// In the order of the enumerators.
inline const std::vector<std::string>& palette_names() {
    static const std::vector<std::string> names{"sandstone", "mossy_crypt", "obsidian"};
    return names;
}

}  // namespace undercroft
