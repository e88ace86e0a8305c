#include "generators/levels/world/buildings/parts.h"

#include "generators/indoor/dressing/dress.h"

namespace undercroft {

void add_space(const Space& space, const SiteKit& site_kit, std::vector<Instance>& instances) {
    Notices ignored;
    for (const Placed& placed :
         dress(space, site_kit.style, Flooring::tiles, site_kit.kit, ignored)) {
        instances.emplace_back(placed.instance).position += space.origin;
    }
}

std::array<Quad, 4> quarters_of(glm::vec2 middle, glm::vec2 half_size, Heading heading) {
    const auto corner = [&](float x, float z) {
        return middle + heading.turn(half_size * glm::vec2(x, z));
    };
    return {{{middle, corner(1, 0), corner(1, 1), corner(0, 1)},
             {middle, corner(0, 1), corner(-1, 1), corner(-1, 0)},
             {middle, corner(-1, 0), corner(-1, -1), corner(0, -1)},
             {middle, corner(0, -1), corner(1, -1), corner(1, 0)}}};
}

void add_turret(glm::vec3 foot, int storeys, Seed id, const SiteKit& site_kit,
                std::vector<Instance>& instances) {
    constexpr float half = cell_size_m / 2;
    constexpr float eaves_m = 0.75F;

    // The top storey is a belfry, with an arch in each side.
    for (int storey = 0; storey < storeys; ++storey) {
        const bool is_belfry = storey + 1 == storeys;
        Space space{.id = id.derive(storey),
                    .origin = foot + glm::vec3(0, static_cast<float>(storey) * storey_height_m, 0),
                    .is_covered = true,
                    .has_floor = is_belfry,
                    .has_ceiling = is_belfry};
        space.slabs = {{space.id, Rect{glm::vec2(-half), glm::vec2(half)}}};
        for (const GridPoint way : grid_steps) {
            const Seed side = space.id.derive(way.x, way.y);
            const glm::vec2 corner = glm::vec2(way + across(way)) * half;
            space.walls.push_back({.id = side,
                                   .middle = glm::vec2(way) * half,
                                   .length = cell_size_m,
                                   .yaw = yaw_of(way),
                                   .doorway = is_belfry ? std::optional(0.5F) : std::nullopt,
                                   .is_bare = true});
            space.posts.push_back({side.derive("post"), corner, corner});
        }
        add_space(space, site_kit, instances);
    }

    const float top = foot.y + static_cast<float>(storeys) * storey_height_m;
    int index = 0;
    for (const Quad& quarter : quarters_of(on_plan(foot), glm::vec2(half + eaves_m))) {
        instances.push_back(site_kit.modules.bent(
            Module::spire, quarter, top, id.derive("spire").derive(index++), slate.linear()));
    }
}

}  // namespace undercroft
