#pragma once

#include "generators/kit/kit.h"

namespace undercroft {

/// What the words in a model's name may mean.
enum class Meaning {
    wall,
    opening,  ///< A doorway or a door; its shape says which.
    pillar,
    floor,
    ceiling,
    stairs,
    key,
    tree,
    bush,
    cover,
    rock,
    junction,     ///< A corner, an end or a part of a module.
    damaged,      ///< Good as a variant, but not as the main piece.
    unplaceable,  ///< Roofs, fences, characters.
    cave,
    stand_in,  ///< A collision shape.
    lid,
};

/// What is known of a kind of prop.
struct PropDefaults {
    /// The first is the tag by which themes ask for it; the others are what else it is called.
    std::string_view words;
    float tallest_m = 2.4F;
    float longest_m = 2.4F;
    Placement placement = Placement::anywhere;
    int most = 2;       ///< In a room.
    float hangs_m = 0;  ///< The height of its lower end, if it hangs on a wall.
    bool is_lit = false;
    bool is_solid = true;

    [[nodiscard]] std::string tag() const { return std::string(words.substr(0, words.find(' '))); }
};

/// The words of a name, with what they mean. Plurals and words that are run together are known, and
/// the commonest words of a few other languages.
class Name {
public:
    Name() = default;
    explicit Name(std::string_view text);

    [[nodiscard]] const Tags& words() const { return words_; }
    [[nodiscard]] bool means(Meaning meaning) const;

    /// Null unless it names a prop that is known.
    [[nodiscard]] const PropDefaults* prop_defaults() const { return prop_defaults_; }

    /// Whether it says what the thing is.
    [[nodiscard]] bool has_noun() const;

private:
    bool look_up(std::string_view word);

    Tags words_;
    std::vector<Meaning> meanings_;
    const PropDefaults* prop_defaults_ = nullptr;
};

}  // namespace undercroft
