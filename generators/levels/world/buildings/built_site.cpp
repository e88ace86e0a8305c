#include "generators/levels/world/buildings/built_site.h"

#include "generators/land/earthworks.h"
#include "generators/levels/world/parameters.h"

namespace undercroft {
namespace {

void turn(std::vector<Instance>& instances, float yaw) {
    const Heading heading = Heading::from_yaw(yaw);
    for (Instance& instance : instances) {
        instance.position = heading.turn(instance.position);
        if (const Bend bend = instance.bend) {
            const auto corner = [&](float x, float z) { return heading.turn(bend.place({x, z})); };
            instance.bend = Bend({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
        } else {
            instance.yaw = wrap_degrees(instance.yaw + yaw);
        }
    }
}

/// Marks the samples under what touches the ground, and then sweeps the distance out from them,
/// once from each end of the grid.
Grid<float> measure_clearance(const Site& site, const std::vector<Instance>& instances,
                              const Kit& kit) {
    constexpr float touching_m = 0.6F;
    constexpr float rooted_m = 1;
    const Rect area = Rect{glm::vec2(0), glm::vec2(0)}.grown(site.radius + 2 * Wear::ample_m);
    Grid<float> clearance(GridRect::under(area, ground_spacing_m), Wear::ample_m);
    for (const Instance& instance : instances) {
        const Piece& piece = kit.pieces[instance.piece];
        OrientedBox box = instance.place(piece.bounds);
        box.top +=
            piece.role == Role::stairs ? storey_height_m - rooted_m : 0;  // With its headroom.
        if (box.bottom > touching_m || box.top < -rooted_m) {
            continue;
        }

        // Over what is just under the ground, there is soil enough for grass.
        const float least = box.top < -bedding_m ? rooted_m + 0.5F : -touching_m;
        for (const GridPoint sample :
             GridRect::under(on_plan(box.bounds()).grown(ground_spacing_m), ground_spacing_m)
                 .clipped(clearance.area())) {
            const float distance = box.distance_to(glm::vec2(sample) * ground_spacing_m);
            clearance[sample] =
                std::min(clearance[sample], distance > 0 ? std::max(distance, least) : least);
        }
    }

    const GridRect inner = clearance.area().grown(-1);
    for (const int sign : {1, -1}) {
        for (const GridPoint place : inner) {
            const GridPoint sample = sign > 0 ? place : inner.min + inner.max - 1 - place;
            for (const GridPoint step : {GridPoint(-1, 0), {-1, -1}, {0, -1}, {1, -1}}) {
                clearance[sample] = std::min(clearance[sample],
                                             std::max(clearance[sample + step * sign], 0.0F) +
                                                 glm::length(glm::vec2(step)) * ground_spacing_m);
            }
        }
    }
    return clearance;
}

}  // namespace

BuiltSite build_site(const Site& site, const SiteKit& site_kit) {
    BuiltSite built;
    if (site.is_town()) {
        build_town(site, site_kit, built);
    } else if (site.kind == Site::Kind::entrance) {
        build_entrance(site, site_kit, built.instances);
    } else {
        (site.kind == Site::Kind::maze ? build_maze : build_ruin)(site, site_kit, built.instances);
        turn(built.instances, site.yaw);
    }
    built.instances.shrink_to_fit();
    built.clearance = measure_clearance(site, built.instances, site_kit.kit);
    return built;
}

}  // namespace undercroft
