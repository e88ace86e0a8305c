#pragma once

#include "generators/kit/kit_library.h"
#include "generators/recipe/recipe.h"

namespace undercroft {

/// A complete recipe with its kit loaded: all that generating needs, with no file left to read.
struct Blueprint {
    Recipe recipe;
    std::shared_ptr<const Kit> kit;
};

/// The seed slider's range, from which random seeds are drawn too. Any larger seed can be typed.
constexpr int max_slider_seed = 99'999;

std::string random_seed();

/// Loads the recipe's kit, or `other_kit` in its place, and fills in what the recipe leaves out.
/// The recipe's own kit is looked for from `folder`, and `other_kit` from the working directory.
/// The recipe's own opens whatever has become of its pieces. Throws `InputError`.
Blueprint prepare_blueprint(Recipe recipe, const std::filesystem::path& folder,
                            const std::optional<std::string>& other_kit, KitLibrary& kits,
                            Notices& notices);

/// The recipe as it goes into anything that may be handed on: with its kit's alias, not its path.
Recipe for_sharing(Recipe recipe, const KitLibrary& kits, Notices& notices);

}  // namespace undercroft
