#include "app/studio/document/shelf.h"

#include "app/studio/document/history.h"
#include "generators/levels/registry.h"

namespace undercroft {

void Shelf::put(const Recipe& recipe) {
    recipes_[recipe.generator] = recipe;
    kits_[find_generator(recipe.generator).own_kit] = recipe.kit;
}

const Recipe* Shelf::find(const std::string& generator) const {
    const auto found = recipes_.find(generator);
    return found != recipes_.end() ? &found->second : nullptr;
}

std::string Shelf::kit_for(const std::string& own_kit) const {
    const auto found = kits_.find(own_kit);
    return found != kits_.end() ? found->second : own_kit;
}

void Shelf::put_bookmarks(const Recipe& world) {
    if (!world.bookmarks.empty()) {
        bookmarked_worlds_[world.seed] = world;
    }
}

std::vector<Bookmark> Shelf::take_bookmarks(const std::string& generator, const std::string& seed) {
    const auto world = bookmarked_worlds_.find(seed);
    if (world == bookmarked_worlds_.end() || world->second.generator != generator) {
        return {};
    }
    return bookmarked_worlds_.extract(world).mapped().bookmarks;
}

bool Shelf::is_untouched(const Recipe& recipe) const {
    const auto first = as_first_chosen_.find(recipe.generator);
    return first != as_first_chosen_.end() && Snapshot{recipe}.is_like({first->second});
}

std::vector<Recipe> Shelf::all_but(const Recipe& showing) const {
    std::vector<Recipe> recipes;
    for (const auto& [generator, recipe] : recipes_) {
        if (generator != showing.generator) {
            recipes.push_back(recipe);
        }
    }
    for (const auto& [seed, recipe] : bookmarked_worlds_) {
        const auto is_it = [&recipe = recipe](const Recipe& other) {
            return other.generator == recipe.generator && other.seed == recipe.seed;
        };
        if (!is_it(showing) && std::none_of(recipes.begin(), recipes.end(), is_it)) {
            recipes.push_back(recipe);
        }
    }
    return recipes;
}

}  // namespace undercroft
