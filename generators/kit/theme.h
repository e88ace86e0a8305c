#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace undercroft {

/// What a space is for: the name of a list of arrangements in a kit. A kit may add names of its
/// own, which an edit can then give to a room.
using Theme = std::string;

constexpr const char* plain_theme = "plain";  ///< It has no list, and follows the prop rules.
constexpr const char* cave_theme = "cave";    ///< It is added to a cave's own theme.
constexpr const char* corridor_theme = "corridor";

constexpr std::size_t max_themes = 64;
constexpr std::size_t max_theme_name_bytes = 64;

/// Those that generators give out by themselves. The order is part of a kit's fingerprint.
inline const std::vector<Theme>& standard_themes() {
    static const std::vector<Theme> names{"entrance",  "crypt",    "library",     "armoury",
                                          "prison",    "shrine",   "treasury",    "great_hall",
                                          plain_theme, cave_theme, corridor_theme};
    return names;
}

inline bool is_standard(const Theme& theme) {
    return std::ranges::count(standard_themes(), theme) > 0;
}

/// Props are asked for by tag, never by name. The first tag that any of the kit's props has is
/// used, so a list runs from the ideal to a stand-in.
using Tags = std::vector<std::string>;

/// One line of a theme: which props, in what pattern. docs/furnishing.md describes each member.
struct Arrangement {
    /// Seeds are derived from these values, so new ones go at the end.
    enum class Pattern { focus, centre, axis, rows, rhythm, walls, corners, clutter };

    /// Props that stand with each one placed, facing as it does.
    struct Companion {
        enum class Side { front, sides, front_and_back };

        Tags tags;
        Side side = Side::sides;
        float gap = 0.2F;
    };

    Tags tags;
    Pattern pattern = Pattern::clutter;
    float share = 1;
    float spacing = 3;
    float gap = 0;
    float aisle = 0;
    float height = 0;
    float turn = 0;
    bool random_rotation = false;
    std::vector<Companion> with;
};

}  // namespace undercroft
