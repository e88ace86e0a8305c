#include "generators/levels/world/choose_site.h"

#include <numeric>

#include "engine/scene/ground.h"
#include "generators/kit/species.h"
#include "generators/levels/world/names.h"
#include "generators/levels/world/parameters.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

using SiteKind = Site::Kind;

constexpr int survey_stride = 8;
constexpr float pitch_m = survey_stride * ground_spacing_m;
constexpr int survey_reach = 12;

/// The centres that are tried, in steps of the survey.
constexpr GridRect shifts{{-2, -2}, {3, 3}};

/// A roughness is the mean height that must be cut or filled.
struct Needs {
    float radius_m;
    float highest_m;
    float roughest_m;
    glm::vec2 preferred_facing;
};

/// The land round a candidate. Places are in metres from the middle sample.
class SiteTerrain {
public:
    SiteTerrain(glm::dvec2 candidate, const Relief& relief)
        : middle(glm::round(candidate / double{pitch_m}) * double{pitch_m}),
          heights_(relief.heights(
              tile_about(middle, GridRect{{0, 0}, {1, 1}}.grown(survey_reach), survey_stride))) {}

    [[nodiscard]] float height_at(glm::vec2 place) const {
        return surface_at(heights_, place / float{survey_stride}).height;
    }
    [[nodiscard]] bool is_dry(glm::vec2 place) const {
        return height_at(place) > world_sea_m + 0.3F;
    }

    /// The heights at a disc's middle, and round it on two circles.
    [[nodiscard]] std::array<float, 17> heights_round(glm::vec2 place, float radius) const {
        std::array<float, 17> found{height_at(place)};
        for (std::size_t i = 0; i < foot_points.size(); ++i) {
            found.at(1 + 2 * i) = height_at(place + foot_points.at(i) * (radius * 0.55F));
            found.at(2 + 2 * i) = height_at(place + foot_points.at(i) * (radius + 8));
        }
        return found;
    }

    glm::dvec2 middle;

private:
    Grid<float> heights_;
};

struct Choice {
    glm::vec2 place{};
    float height = 0;
    float yaw = 0;
    float cost = std::numeric_limits<float>::max();

    [[nodiscard]] bool is_made() const { return cost < std::numeric_limits<float>::max(); }
};

/// `step_m` is what the floor's height must be a multiple of.
Choice try_level_ground(const SiteTerrain& terrain, glm::vec2 place, const Needs& needs,
                        float step_m) {
    const auto heights = terrain.heights_round(place, needs.radius_m);
    const float mean = std::accumulate(heights.begin(), heights.end(), 0.0F) / heights.size();
    const float height = std::max(std::round(mean / step_m) * step_m, 0.0F) + 0.0F;  // Never -0.
    float roughness = 0;
    for (const float other : heights) {
        roughness +=
            (std::abs(other - height) + (other < world_sea_m ? 8.0F : 0.0F)) / heights.size();
    }
    if (height > needs.highest_m || roughness > needs.roughest_m) {
        return {};
    }

    // The door faces the dry ground that is most nearly level with it.
    Choice best;
    for (const GridPoint way : grid_steps) {
        const glm::vec2 before = place + glm::vec2(way) * (needs.radius_m + 24);
        const float cost = roughness + 0.1F * std::abs(terrain.height_at(before) - height) -
                           0.7F * glm::dot(glm::vec2(way), needs.preferred_facing);
        if (terrain.is_dry(before) && cost < best.cost) {
            best = {place, height, yaw_of(way), cost};
        }
    }
    return best;
}

Choice try_harbour(const SiteTerrain& terrain, glm::vec2 place, float radius, float yaw) {
    constexpr float most_cost = 34;
    const Heading seaward = Heading::from_yaw(yaw);
    float cost = 0;
    for (const float aside : {0.0F, -0.7F, 0.7F}) {
        const auto at = [&](float out) {
            return place + seaward.turn(glm::vec2(aside, out) * radius);
        };
        if (terrain.is_dry(at(1.1F)) || !terrain.is_dry(at(-1)) ||
            (aside == 0 && (terrain.is_dry(at(1.7F)) || !terrain.is_dry(at(-1.5F))))) {
            return {};
        }
        cost += std::abs(terrain.height_at(at(-1))) + std::abs(terrain.height_at(at(-0.3F))) +
                (terrain.is_dry(at(0.4F)) ? 4.0F : 0.0F);
    }
    return cost < most_cost ? Choice{place, 0, yaw, cost} : Choice{};
}

template <typename Try>
Choice best_of_shifts(Try try_at) {
    Choice best;
    for (const GridPoint shift : shifts) {
        const Choice next = try_at(glm::vec2(shift) * pitch_m);
        best = next.cost < best.cost ? next : best;
    }
    return best;
}

Choice find_harbour(const SiteTerrain& terrain, float radius) {
    return best_of_shifts([&](glm::vec2 place) {
        Choice best;
        for (int turn = 0; turn < 16; ++turn) {
            const Choice next =
                try_harbour(terrain, place, radius, 22.5F * static_cast<float>(turn));
            best = next.cost < best.cost ? next : best;
        }
        return best;
    });
}

Needs needs_of(SiteKind kind, Random& random) {
    switch (kind) {
        case SiteKind::harbour:
            return {ring_m * static_cast<float>(random.between(6, 7))};
        case SiteKind::town:
            return {ring_m * static_cast<float>(random.between(4, 7)), 30, 3.6F};
        case SiteKind::maze:
            return {static_cast<float>(random.between(0, 2)) * 6 + 30, 36, 3};
        case SiteKind::entrance:
            return {22, 20, 3.2F};
        case SiteKind::ruin:
            break;
    }
    return {21, 44, 3.2F};
}

Choice find_place(SiteKind kind, const Needs& needs, const SiteTerrain& terrain) {
    if (kind == SiteKind::harbour) {
        return find_harbour(terrain, needs.radius_m);
    }

    // An entrance is in the middle of its chunk, and a whole number of storeys over the depths.
    if (kind == SiteKind::entrance) {
        const glm::dvec2 centre =
            (glm::floor(terrain.middle / double{chunk_size_m}) + 0.5) * double{chunk_size_m};
        return try_level_ground(terrain, centre - terrain.middle, needs, storey_height_m);
    }
    return best_of_shifts(
        [&](glm::vec2 place) { return try_level_ground(terrain, place, needs, 1); });
}

}  // namespace

std::optional<Site> choose_site(glm::dvec2 candidate, Seed id, glm::vec2 preferred_facing,
                                const Relief& relief) {
    constexpr std::array<float, Site::kind_names.size()> wishes{0.3F, 0, 0.17F, 0.13F, 0.4F};
    Random random(id.derive("kind"));
    const auto wish = static_cast<SiteKind>(random.weighted(wishes));
    const bool may_be_harbour = random.chance(wish == SiteKind::entrance ? 0.4F : 0.9F);

    const SiteTerrain terrain(candidate, relief);

    // With no harbour to try, the wish has two tries, and draws its size again.
    for (const SiteKind kind : {may_be_harbour ? SiteKind::harbour : wish, wish, SiteKind::ruin}) {
        Needs needs = needs_of(kind, random);
        needs.preferred_facing = preferred_facing;
        if (const Choice choice = find_place(kind, needs, terrain); choice.is_made()) {
            return Site{id,
                        kind,
                        terrain.middle + glm::dvec2(choice.place),
                        choice.height,
                        needs.radius_m,
                        choice.yaw,
                        name_site(kind, id.derive("name"))};
        }
    }
    return std::nullopt;
}

}  // namespace undercroft
