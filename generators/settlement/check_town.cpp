#include "generators/settlement/check_town.h"

#include <fmt/core.h>

#include "engine/collision/flood.h"

namespace undercroft {
namespace {

/// Of 165 degrees.
constexpr float flattest_cosine = -0.96592583F;

/// A plot counts as reached if the walker can stand this many samples from its middle, or fewer.
constexpr int near_samples = 3;

glm::dvec3 place_of(const CheckInputWith<TownPlan>& subject, int vertex) {
    return subject.in_world(at_height(subject.plan.plots[vertex].position, 0));
}

void check_corners(const CheckInputWith<TownPlan>& subject, const std::array<int, 4>& quad,
                   Faults& faults) {
    const auto& plots = subject.plan.plots;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const glm::vec2 corner = plots[quad[i]].position;
        const glm::vec2 onward = plots[quad[(i + 1) % 4]].position - corner;
        const glm::vec2 back = plots[quad[(i + 3) % 4]].position - corner;
        if (!(cross(onward, back) > 0)) {
            faults.add(Faults::Kind::grid, "A quad is concave or inside out",
                       place_of(subject, quad[i]));
        } else if (glm::dot(glm::normalize(onward), glm::normalize(back)) < flattest_cosine) {
            faults.add(Faults::Kind::grid, "A corner exceeds 165 degrees",
                       place_of(subject, quad[i]));
        }
    }
}

/// The start, or for a part of an endless level, places all round the edge of what was built.
std::vector<GridPoint> ways_in(const CheckInputWith<TownPlan>& subject, const WalkGrid& walk_grid) {
    const ChunkRange built = range_of(subject.chunks);
    if (built == subject.region) {
        return {walk_grid.sample_at(subject.start)};
    }
    constexpr int inset_samples = 16;
    const GridRect rim = GridRect{walk_grid.sample_at(built.first.corner()),
                                  walk_grid.sample_at(built.padded(1).last.corner())}
                             .grown(-inset_samples);
    std::vector<GridPoint> samples;
    for (int x = rim.min.x; x < rim.max.x; ++x) {
        samples.insert(samples.end(), {{x, rim.min.y}, {x, rim.max.y}});
    }
    for (int z = rim.min.y; z < rim.max.y; ++z) {
        samples.insert(samples.end(), {{rim.min.x, z}, {rim.max.x, z}});
    }
    return samples;
}

}  // namespace

void check_quad_grid(const CheckInputWith<TownPlan>& subject, Faults& faults) {
    const TownPlan& plan = subject.plan;
    std::vector<std::pair<int, int>> edges;
    for (const std::array<int, 4>& quad : plan.quads) {
        check_corners(subject, quad, faults);
        for (std::size_t i = 0; i < quad.size(); ++i) {
            edges.emplace_back(quad[i], quad[(i + 1) % 4]);
        }
    }
    std::sort(edges.begin(), edges.end());

    // Two quads pass along their shared edge in opposite directions.
    const auto is_outer = [&](int vertex) {
        return plan.plots[vertex].is_boundary ||
               !subject.region.contains(ChunkCoord::containing(place_of(subject, vertex)));
    };
    std::ptrdiff_t edge_count = 0;
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        const auto [from, to] = *edge;
        const bool has_twin = std::binary_search(edges.begin(), edges.end(), std::pair(to, from));
        edge_count += !has_twin || from < to ? 1 : 0;
        if (edge != edges.begin() && *edge == *(edge - 1)) {
            faults.add(Faults::Kind::grid, "More than two quads share an edge",
                       place_of(subject, from));
        } else if (!has_twin && !(is_outer(from) && is_outer(to))) {
            faults.add(Faults::Kind::seam, "An inner edge has only one quad",
                       place_of(subject, from));
        }
    }

    if (const auto euler = std::ssize(plan.plots) - edge_count + std::ssize(plan.quads);
        euler != 1) {
        faults.add(Faults::Kind::grid, fmt::format("V - E + F is {} and not 1", euler),
                   subject.origin.corner());
    }
}

void check_streets(const CheckInputWith<TownPlan>& subject, Faults& faults) {
    WalkGrid walk_grid(subject.chunks);
    FootholdMap reached(walk_grid.tiles());
    for (const GridPoint sample : ways_in(subject, walk_grid)) {
        if (const auto [ground, first] = walk_grid.step_to(sample, 0);
            ground == WalkGrid::Ground::firm && reached.get(sample, 0) == 0) {
            flood(
                walk_grid, reached, first, 1, FloodOrder::depth_first,
                [](auto&&...) { return true; }, [](auto&&...) { return 1; });
        }
    }

    const auto& plots = subject.plan.plots;
    for (int vertex = 0; vertex < std::ssize(plots); ++vertex) {
        const glm::dvec3 place = place_of(subject, vertex);
        const GridPoint middle = walk_grid.sample_at(place);
        bool is_met =
            !plots[vertex].is_walked || !subject.region.contains(ChunkCoord::containing(place));
        for (const GridPoint sample : GridRect{middle, middle + 1}.grown(near_samples)) {
            is_met = is_met || reached.get(sample, 0) != 0;
        }
        if (!is_met) {
            faults.add(Faults::Kind::unreachable,
                       fmt::format("A {} cannot be reached",
                                   surface_names[static_cast<std::size_t>(plots[vertex].surface)]),
                       place);
        }
    }
}

}  // namespace undercroft
