#include <fmt/core.h>

#include <algorithm>

#include "engine/core/coordinates.h"
#include "generators/kit/import/guesses.h"
#include "generators/kit/manifest/measure_piece.h"

namespace undercroft {
namespace {

using From = DepthMap::From;

/// A thicker floor would hang down into the storey below.
constexpr float thickest_tile_m = 0.4F;
constexpr float roughest_floor_m = 0.3F;
constexpr float widest_pillar_m = 1.6F;

bool has_word(const Candidate& it, const std::string& word) {
    return std::find(it.name.words().begin(), it.name.words().end(), word) != it.name.words().end();
}

bool shares_a_word(const Candidate& a, const Candidate& b) {
    return std::any_of(a.name.words().begin(), a.name.words().end(),
                       [&](const std::string& word) { return has_word(b, word); });
}

bool is_plain(const Candidate& it) {
    return it.name.prop_defaults() == nullptr && !it.name.means(Meaning::unplaceable) &&
           !it.name.means(Meaning::junction);
}

std::vector<Candidate*> find_tiles(Candidates& all, Meaning meaning) {
    std::vector<Candidate*> tiles;
    for (Candidate& it : all) {
        const glm::vec3 size = it.size();
        const bool is_named = it.is_open_for(meaning) && !it.name.means(Meaning::stairs) &&
                              (meaning == Meaning::ceiling || !it.name.means(Meaning::ceiling));
        const bool looks_it = meaning == Meaning::floor && it.is_open() && !it.name.has_noun() &&
                              size.x > 0.9F && is_about(size.x, size.z) && size.y < size.x * 0.15F;
        if ((is_named || looks_it) && is_plain(it) && is_tile_shaped(it) &&
            (meaning == Meaning::ceiling || it.from(From::above).depth() < roughest_floor_m)) {
            tiles.push_back(&it);
        }
    }
    return tiles;
}

void take_tiles(const std::vector<Candidate*>& tiles, Role role) {
    const auto merit = [&](const Candidate* it) {
        const glm::vec3 size = it->size();
        return std::tuple(!it->name.means(Meaning::cave), has_word(*it, name_of(role)),
                          !it->name.means(Meaning::damaged),
                          it->from(From::above).coverage() > 0.99F, is_about(size.x, size.z),
                          std::round(-std::abs(size.x - cell_size_m)),
                          -std::ssize(it->name.words()));
    };
    if (tiles.empty()) {
        return;
    }
    Candidate& main = **std::max_element(
        tiles.begin(), tiles.end(),
        [&](const Candidate* a, const Candidate* b) { return merit(a) < merit(b); });
    const glm::vec3 module = main.size();
    int variants = 0;
    for (Candidate* const it : tiles) {
        if (it != &main && !(is_about(it->size().x, module.x) && is_about(it->size().z, module.z) &&
                             (shares_a_word(*it, main) || it->name.means(Meaning::cave)))) {
            it->leave_out(fmt::format("It is a {} of another size or kind than {}.", name_of(role),
                                      main.label));
            continue;
        }
        const float thickness = it->size().y;
        it->take(role, it == &main ? "It lies flat, fills its square and sets the tile size."
                                   : "It has the size of " + main.label + ".");
        it->stretch_to(
            {cell_fraction(module.x),
             thickness > thickest_tile_m * (role == Role::ceiling ? 3 : 1) ? thickest_tile_m : 0,
             cell_fraction(module.z)});
        if (role == Role::ceiling && thickness < 0.01F) {
            it->keys.set("two_sided", true);
        }
        variants += it != &main ? 1 : 0;
    }
    main.is_main = true;
    if (variants > 0) {
        main.keys.set("weight", std::min(12 * variants, 1000));
    }
}

void take_pillar(Candidate& it, float wall_thickness) {
    const glm::vec3 size = it.size();
    const float width = std::max(size.x, size.z);
    const bool is_slender = size.y > width * (it.name.means(Meaning::pillar) ? 1.2F : 2.2F);
    if (!is_slender || size.y < storey_height_m * (it.name.means(Meaning::pillar) ? 0.48F : 0.9F) ||
        !is_about(size.x, size.z, 0.3F)) {
        return;
    }
    if (size.y > storey_height_m * (it.name.means(Meaning::pillar) ? 2.6F : 1.4F)) {
        it.leave_out("It is much taller than a storey.");
        return;
    }
    it.take(Role::pillar, "It stands at corners.");

    // One that a wall half buries is made a hair wider, or their faces may coincide and flicker.
    const float proud = width < 2 * wall_thickness ? width * 1.015F : width;
    const float fitted = std::min(std::max(proud, wall_thickness * 1.25F), widest_pillar_m);
    if (width > 0) {
        it.stretch_to({size.x * fitted / width,
                       size.y > storey_height_m * 1.4F ? storey_height_m : 0,
                       size.z * fitted / width});
    }
}

/// Unless the kit has no other pieces of that role.
void tag_cave_pieces(Candidates& all) {
    for (Candidate& it : all) {
        const auto is_masonry = [&](const Candidate& other) {
            return other.role == it.role && !other.name.means(Meaning::cave);
        };
        if (it.role && it.name.means(Meaning::cave) && it.role != Role::door &&
            it.role != Role::stairs && std::any_of(all.begin(), all.end(), is_masonry)) {
            it.keys.set("tags", Value::list({std::string(cave_tag)}));
            it.note += " It is used in caves alone.";
        }
    }
}

/// Turns stairs to climb toward -Z, and returns whether they climb straight.
bool turn_stairs(Candidate& it) {
    const auto climb = [&] {
        const DepthMap above = it.from(From::above);
        return above.depth({{0.3F, 0.7F}, {0.7F, 1}}) - above.depth({{0.3F, 0}, {0.7F, 0.3F}});
    };
    std::array<float, 4> climbs{};
    for (float& one : climbs) {
        one = climb();
        it.turn(90);
    }
    const auto* const best = std::max_element(climbs.begin(), climbs.end());
    it.turn(90 * static_cast<int>(best - climbs.begin()));
    return *best > it.size().y * 0.3F &&
           it.from(From::above).coverage({{0.3F, 0}, {0.7F, 1}}) > 0.8F && measure_rise(it.mesh);
}

void take_stairs(Candidates& all) {
    std::vector<Candidate*> flights;
    for (Candidate& it : all) {
        if (it.is_open_for(Meaning::stairs) && is_plain(it) && turn_stairs(it)) {
            flights.push_back(&it);
        } else if (it.is_open_for(Meaning::stairs)) {
            it.leave_out("It is not one straight flight.");
        }
    }
    const auto misfit = [](const Candidate* it) {
        return std::pair(it->name.words().size(), std::abs(it->size().x - cell_size_m));
    };
    std::stable_sort(flights.begin(), flights.end(),
                     [&](const Candidate* a, const Candidate* b) { return misfit(a) < misfit(b); });
    for (Candidate* const it : flights) {
        if (it == flights.front()) {
            it->take(Role::stairs,
                     fmt::format("They rise {:.2g} m.", measure_rise(it->mesh).value()));
        } else {
            it->leave_out("The stairs are " + flights.front()->label + ".");
        }
    }
}

}  // namespace

bool is_tile_shaped(const Candidate& candidate) {
    const glm::vec3 size = candidate.size();
    return size.y <= std::max(size.x, size.z) * 1.1F && is_about(size.x, size.z, 0.7F) &&
           candidate.from(From::above).coverage() > 0.85F;
}

void guess_structure(Candidates& all) {
    take_tiles(find_tiles(all, Meaning::ceiling), Role::ceiling);
    take_tiles(find_tiles(all, Meaning::floor), Role::floor);
    take_stairs(all);

    const Candidate* const wall = find_main(all, Role::wall);
    for (Candidate& it : all) {
        if (it.is_open() && it.name.prop_defaults() == nullptr &&
            (it.name.means(Meaning::pillar) || !it.name.has_noun())) {
            take_pillar(it, wall != nullptr ? wall->size().z : 0);
        }
    }
    tag_cave_pieces(all);
}

}  // namespace undercroft
