#pragma once

#include <string>
#include <vector>

namespace undercroft {

/// What a space is for. The eight purposes come first; the last three furnish what has none.
enum class Theme {
    entrance,
    crypt,
    library,
    armoury,
    prison,
    shrine,
    treasury,
    great_hall,
    plain,  ///< Furnished by the recipe's prop rules.
    cave,   ///< Added to a cave's own purpose.
    corridor,
};

/// In the order of the enumerators.
inline const std::vector<std::string>& theme_names() {
    static const std::vector<std::string> names{"entrance", "crypt",  "library",  "armoury",
                                                "prison",   "shrine", "treasury", "great_hall",
                                                "plain",    "cave",   "corridor"};
    return names;
}

/// The first of those, which a room can be given.
inline std::vector<std::string> room_theme_names() {
    return {theme_names().begin(), theme_names().begin() + static_cast<int>(Theme::plain) + 1};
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
