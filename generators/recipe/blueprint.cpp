#include "generators/recipe/blueprint.h"

#include <random>

#include "generators/kit/users_kit.h"
#include "generators/levels/registry.h"

namespace undercroft {

namespace {

/// Whether the kit that was named is the recipe's own: in its place, or brought to where the recipe
/// cannot find it.
bool is_own_kit(const Recipe& recipe, const std::filesystem::path& folder, const std::string& named,
                const KitLibrary& kits) {
    const auto title = [](const std::filesystem::path& kit) {
        return (kit.filename() == manifest_name ? kit.parent_path() : kit).stem();
    };
    try {
        return kits.identify(recipe.kit, folder, recipe.kit_id) == named;
    } catch (const InputError&) {
        return title(recipe.kit) == title(named);
    }
}

}  // namespace

std::string random_seed() {
    return std::to_string(std::random_device()() % (max_slider_seed + 1));
}

Blueprint prepare_blueprint(Recipe recipe, const std::filesystem::path& folder,
                            const std::optional<std::string>& other_kit, KitLibrary& kits,
                            Notices& notices) {
    const std::string& own_kit = find_generator(recipe.generator).own_kit;
    recipe.kit = recipe.kit.empty() ? own_kit : recipe.kit;
    const std::string name = other_kit ? kits.identify(*other_kit, {})
                                       : kits.identify(recipe.kit, folder, recipe.kit_id);
    std::shared_ptr<const Kit> kit = kits.load(name, own_kit, notices, !other_kit);

    if (other_kit && recipe.kit_fingerprint != kit->fingerprint() &&
        !is_own_kit(recipe, folder, name, kits)) {
        recipe.kit_fingerprint.clear();
        recipe.keep_rules_that_suit(*kit, notices);
    } else if (name == own_kit && recipe.kit_fingerprint.empty()) {
        // The recipe was typed, and this kit has lost nothing.
        recipe.check_prop_rules(*kit);
        recipe.check_themes(*kit);
    }
    if (!std::filesystem::path(name).is_absolute()) {
        // A built-in kit may gain pieces and themes, but none that move anything in a stored level.
        recipe.kit_fingerprint.clear();
    }
    recipe.kit = name;
    recipe.kit_id.clear();
    recipe.complete(*kit, notices);
    recipe.note_idle_rules(*kit, notices);

    if (recipe.seed.empty()) {
        recipe.seed = random_seed();
        notices.push_back("Random seed: " + recipe.seed);
    }
    return {std::move(recipe), std::move(kit)};
}

Recipe for_sharing(Recipe recipe, const KitLibrary& kits, Notices& notices) {
    KitLibrary::Alias alias = kits.alias_of(recipe.kit);
    if (alias.id.empty() && alias.name != recipe.kit) {
        notices.emplace_back(
            "There is no folder to remember the kit's place in, so this will reopen only beside "
            "its kit, or with --kit. Set XDG_STATE_HOME.");
    }
    recipe.kit = std::move(alias.name);
    recipe.kit_id = std::move(alias.id);
    return recipe;
}

}  // namespace undercroft
