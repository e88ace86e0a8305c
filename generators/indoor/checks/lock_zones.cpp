#include "generators/indoor/checks/lock_zones.h"

namespace undercroft {
namespace {

/// Heights that are asked about are rough, as on stairs.
constexpr float height_tolerance_m = 0.85F;

/// Brinks nearer to each other than this are taken to be one gap.
constexpr double gap_size_m = 6;
constexpr std::size_t most_brinks = 4096;

}  // namespace

LockZones::LockZones(WalkGrid& walk_grid, const Foothold& start, const Progress& progress)
    : walk_grid_(walk_grid), labels_(walk_grid.tiles()) {
    std::vector<Crossing> crossings;
    flood(start, crossings, progress);
    while (!crossings.empty()) {
        const auto [from, to] = crossings.back();
        crossings.pop_back();

        // What lies beyond the last number is left unreached, and so fails the check.
        const int band = FootholdMap::band_of(to.height);
        if (labels_.get(to.sample, band) == 0 &&
            doors_.size() <= std::numeric_limits<Zone>::max()) {
            flood(to, crossings, progress);
        }
        if (const Zone zone = labels_.get(to.sample, band); zone != 0) {
            borders_.insert({{from, zone}, {zone, from}});
        }
    }
}

LockZones::Zone LockZones::at(glm::dvec3 feet) const {
    return labels_.near(walk_grid_.sample_at(feet), static_cast<float>(feet.y), height_tolerance_m);
}

LockZones::Zone LockZones::near(glm::dvec3 origin, const OrientedBox& box, float reach_m) const {
    const Rect area = on_plan(box.bounds()).grown(reach_m);
    const GridRect samples{walk_grid_.sample_at(origin + glm::dvec3(at_height(area.min, 0))),
                           walk_grid_.sample_at(origin + glm::dvec3(at_height(area.max, 0))) + 1};
    for (const GridPoint sample : samples) {
        const Zone zone = labels_.near(sample, box.bottom, height_tolerance_m);
        if (zone != 0 && doors_[zone] == nullptr &&
            box.distance_to(on_plan(walk_grid_.position({sample}) - origin)) <= reach_m) {
            return zone;
        }
    }
    return 0;
}

void LockZones::flood(const Foothold& start, std::vector<Crossing>& crossings,
                      const Progress& progress) {
    constexpr std::size_t steps_between_reports = 1 << 16;
    std::size_t steps = 0;
    const auto zone = static_cast<Zone>(doors_.size());
    doors_.push_back(start.barrier);
    labels_.set(start.sample, FootholdMap::band_of(start.height), zone);

    // Breadth first would touch every chunk along a wide front at each turn.
    for (std::vector<Foothold> stack{start}; !stack.empty();) {
        if (steps++ % steps_between_reports == 0) {
            progress("Checking", 0, 0);
        }
        const Foothold here = stack.back();
        stack.pop_back();
        for (const GridPoint way : grid_steps) {
            if (labels_.near(here.sample + way, here.height, step_height_m + 2 * skin_m) != 0) {
                continue;
            }
            const auto [ground, next] = walk_grid_.step_to(here.sample + way, here.height);
            if (ground == WalkGrid::Ground::brink) {
                note_brink(here);
            } else if (ground == WalkGrid::Ground::firm && next.barrier != start.barrier) {
                crossings.push_back({zone, next});
            } else if (ground == WalkGrid::Ground::firm) {
                labels_.set(next.sample, FootholdMap::band_of(next.height), zone);
                stack.push_back(next);
            }
        }
    }
}

void LockZones::note_brink(const Foothold& at) {
    const glm::dvec3 place = walk_grid_.position(at);
    const auto is_near = [&](glm::dvec3 known) { return glm::distance(known, place) < gap_size_m; };
    if (brinks_.size() < most_brinks && std::none_of(brinks_.rbegin(), brinks_.rend(), is_near)) {
        brinks_.push_back(place);
    }
}

}  // namespace undercroft
