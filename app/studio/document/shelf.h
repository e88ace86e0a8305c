#pragma once

#include <map>

#include "generators/recipe/recipe.h"

namespace undercroft {

/// The recipes that are not showing, kept so that switching generator or seed loses nothing.
class Shelf {
public:
    /// In place of the last of its generator.
    void put(const Recipe& recipe);

    /// Null if that generator has not been shown.
    [[nodiscard]] const Recipe* find(const std::string& generator) const;

    /// The kit that was last used by any of the generators whose own is `own_kit`.
    [[nodiscard]] std::string kit_for(const std::string& own_kit) const;

    /// Bookmarks are of places in one world, so they are kept by its seed. A recipe with none is
    /// ignored.
    void put_bookmarks(const Recipe& world);
    std::vector<Bookmark> take_bookmarks(const std::string& generator, const std::string& seed);

    void note_first_choice(const Recipe& recipe) { as_first_chosen_[recipe.generator] = recipe; }

    /// Whether it is still just what choosing its generator first gave.
    [[nodiscard]] bool is_untouched(const Recipe& recipe) const;

    /// Each other generator's recipe, and then any other worlds that have bookmarks.
    [[nodiscard]] std::vector<Recipe> all_but(const Recipe& showing) const;

private:
    std::map<std::string, Recipe> recipes_;            ///< By generator.
    std::map<std::string, Recipe> as_first_chosen_;    ///< By generator.
    std::map<std::string, std::string> kits_;          ///< By the built-in kit.
    std::map<std::string, Recipe> bookmarked_worlds_;  ///< By seed.
};

}  // namespace undercroft
