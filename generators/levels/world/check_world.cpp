#include "generators/levels/world/check_world.h"

#include <fmt/core.h>

#include <set>

#include "engine/collision/ground_hit.h"
#include "engine/collision/route.h"

namespace undercroft {
namespace {

constexpr float steepest_way = 0.4F;

/// How far a walker may leave a road to get round something, and how near it must come back.
constexpr float detour_m = 8;
constexpr float near_enough_m = 0.8F;

bool is_judged(const CheckInputWith<WorldPlan>& subject, glm::dvec3 point) {
    return subject.region.contains(ChunkCoord::containing(point));
}

void check_ids(const CheckInputWith<WorldPlan>& subject, Faults& faults) {
    std::set<std::uint64_t> seen;
    for (const auto& [chunk, scene] : subject.chunks) {
        for (const Instance& instance : scene->instances) {
            if (!seen.insert(instance.id).second) {
                faults.add(
                    Faults::Kind::overlap,
                    fmt::format("The {} is there twice", subject.kit.pieces[instance.piece].name),
                    chunk.corner() + glm::dvec3(instance.position));
            }
        }
    }
}

void check_verges(const CheckInputWith<WorldPlan>& subject, glm::dvec3 from, glm::dvec3 to,
                  Faults& faults) {
    const glm::vec2 way = on_plan(to - from);
    for (const auto& [chunk, scene] : chunks_around(subject.chunks, from, 1)) {
        const glm::vec2 corner = on_plan(chunk.corner() - from);
        for (const Instance& instance : scene->instances) {
            const Piece& piece = subject.kit.pieces[instance.piece];
            if (!is_wild(piece.role) || piece.role == Role::cover || piece.module) {
                continue;
            }
            const glm::vec2 place = corner + on_plan(instance.position);
            const float share =
                std::clamp(glm::dot(place, way) / std::max(glm::dot(way, way), 1e-4F), 0.0F, 1.0F);
            if (glm::distance(place, way * share) < Road::half_width_m) {
                faults.add(Faults::Kind::footing,
                           fmt::format("The {} stands on a road", piece.name),
                           chunk.corner() + glm::dvec3(instance.position));
            }
        }
    }
}

/// Whether the body can get from near one place to near another.
bool can_walk(WalkGrid& walk_grid, glm::dvec3 from, glm::dvec3 to) {
    const std::optional<Foothold> start = walk_grid.nearest(from, near_enough_m);
    const std::optional<Foothold> end = walk_grid.nearest(to, near_enough_m);
    if (!start || !end || walk_grid.is_straight_between(*start, *end)) {
        return start && end;
    }
    const auto nearness = [goal = walk_grid.position(*end)](glm::dvec3 place) {
        return -static_cast<float>(glm::distance(place, goal));
    };
    const float reach = glm::length(on_plan(to - from)) + detour_m;
    return nearness(
               find_route(walk_grid, *start,
                          {nearness, -near_enough_m, [](const Actor&) { return false; }, reach})
                   .back()) >= -near_enough_m;
}

/// Its first and last stretches run in among buildings, and are left out.
void check_road(const CheckInputWith<WorldPlan>& subject, const Road& road, WalkGrid& walk_grid,
                Faults& faults) {
    for (std::size_t i = 1; i + 2 < road.points.size(); ++i) {
        const glm::dvec3 from = road.in_world(i);
        const glm::dvec3 to = road.in_world(i + 1);
        if (!is_judged(subject, from) || !land_at(subject.chunks, to)) {
            continue;
        }
        check_verges(subject, from, to, faults);
        if (!can_walk(walk_grid, from, to)) {
            faults.add(
                Faults::Kind::blocked,
                road.points[i].is_bridge ? "A bridge cannot be crossed" : "A road cannot be walked",
                from);
        }

        const std::optional<GroundHit> land = land_at(subject.chunks, from);
        const float run = std::max(glm::length(on_plan(to - from)), ground_spacing_m);
        if (land && !road.points[i].is_bridge &&
            std::abs(land_at(subject.chunks, to).value().ground.height - land->ground.height) >
                steepest_way * run) {
            faults.add(Faults::Kind::ground, "A road is too steep", from);
        }
    }
}

void check_site(const CheckInputWith<WorldPlan>& subject, const Site& site, WalkGrid& walk_grid,
                Faults& faults) {
    const glm::dvec3 centre = site.in_world({});
    const auto is_building = [&](const Instance& it) {
        return subject.kit.pieces[it.piece].role == Role::wall && it.position.y > site.height - 1;
    };
    const Chunks near = chunks_around(subject.chunks, centre, 1);
    if (std::none_of(near.begin(), near.end(), [&](const auto& entry) {
            return std::any_of(entry.second->instances.begin(), entry.second->instances.end(),
                               is_building);
        })) {
        faults.add(Faults::Kind::missing, site.name + " is not built", centre);
    }
    if (site.kind != Site::Kind::entrance) {
        return;
    }

    // From before its door to a floor of the depths.
    const auto depth = [](glm::dvec3 place) { return -static_cast<float>(place.y); };
    const float wanted = -subject.plan.depths.top_floor_m - 0.01F;
    const std::optional<Foothold> start =
        walk_grid.nearest(site.in_world(site.facing() * site.radius), 2);
    if (!start ||
        depth(find_route(walk_grid, *start,
                         {depth, wanted, [](const Actor&) { return false; }, 2 * site.radius})
                  .back()) < wanted) {
        faults.add(Faults::Kind::unreachable, site.name + " does not lead down to the depths",
                   centre);
    }
}

}  // namespace

void check_ways(const CheckInputWith<WorldPlan>& subject, Faults& faults) {
    check_ids(subject, faults);
    WalkGrid walk_grid(subject.chunks);
    for (const Road& road : subject.plan.roads) {
        check_road(subject, road, walk_grid, faults);
    }
    for (const Site& site : subject.plan.sites) {
        if (is_judged(subject, site.in_world({}))) {
            check_site(subject, site, walk_grid, faults);
        }
    }
}

IndoorPlan depths_alone(IndoorPlan depths) {
    depths.top_floor_m = 0;
    depths.stairs.clear();
    Grid<Cell>& cells = depths.floors.at(0);
    for (const GridPoint cell : cells.area()) {
        cells[cell] = cells[cell] == Cell::stairs ? Cell::solid : cells[cell];
    }
    return depths;
}

CheckInput built_depths(const CheckInput& world, const IndoorPlan& depths) {
    CheckInput below{world.kit,
                     {},
                     world.region,
                     world.origin,
                     world.in_world(depths.doors.at(0).place.middle()),
                     {},
                     world.progress};

    for (const auto& [chunk, scene] : world.chunks) {
        Scene part;
        part.append(*scene, -depths.top_floor_m);
        std::erase_if(part.instances, [&](const Instance& it) {
            return it.position.y > storey_height_m - 0.3F ||
                   world.kit.pieces[it.piece].role == Role::stairs;
        });
        std::erase_if(part.colliders, [](const OrientedBox& it) {
            return it.top > storey_height_m + 1 || it.bottom > storey_height_m - 0.6F;
        });
        for (OrientedBox& collider : part.colliders) {
            collider.fall = 0;
        }
        below.chunks[chunk] = std::make_shared<const Scene>(std::move(part));
    }
    return below;
}

}  // namespace undercroft
