#include "library/blueprint.h"

#include <random>

#include "generators/registry.h"

namespace undercroft {

std::string random_seed() {
    return std::to_string(std::random_device()() % (max_slider_seed + 1));
}

Blueprint prepare_blueprint(Recipe recipe, const std::filesystem::path& folder,
                            const std::optional<std::string>& other_kit, KitLibrary& kits,
                            Notices& notices) {
    const std::string& own_kit = find_generator(recipe.generator).own_kit;
    recipe.kit = recipe.kit.empty() ? own_kit : recipe.kit;
    const std::string name =
        other_kit ? kits.identify(*other_kit, {}) : kits.identify(recipe.kit, folder);
    std::shared_ptr<const Kit> kit = kits.load(name, own_kit, notices);
    if (other_kit) {
        recipe.kit_fingerprint = name == recipe.kit ? recipe.kit_fingerprint : "";
        recipe.keep_rules_that_suit(*kit, notices);
    }
    recipe.kit = name;
    recipe.complete(*kit, notices);

    if (recipe.seed.empty()) {
        recipe.seed = random_seed();
        notices.push_back("Random seed: " + recipe.seed);
    }
    return {std::move(recipe), std::move(kit)};
}

}  // namespace undercroft
