#include "generators/indoor/checks/lock_zones.h"

namespace undercroft {
namespace {

/// Heights that are asked about are rough, as on stairs.
constexpr float height_tolerance_m = 0.85F;

/// Brinks nearer to each other than this are taken to be one gap.
constexpr double gap_size_m = 6;
constexpr std::size_t most_drops = 4096;

}  // namespace

LockZones::LockZones(WalkGrid& walk_grid, const Foothold& start, const Progress& progress)
    : walk_grid_(walk_grid), labels_(walk_grid.tiles()) {
    std::vector<Crossing> crossings;
    fill_zone(start, crossings, progress);
    while (!crossings.empty()) {
        const auto [from, to] = crossings.back();
        crossings.pop_back();

        // What lies beyond the last number is left unreached, and so fails the check.
        const int band = FootholdMap::band_of(to.height);
        if (labels_.get(to.sample, band) == 0 &&
            doors_.size() <= std::numeric_limits<Zone>::max()) {
            fill_zone(to, crossings, progress);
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

void LockZones::fill_zone(const Foothold& start, std::vector<Crossing>& crossings,
                          const Progress& progress) {
    constexpr std::size_t steps_between_reports = 1 << 16;
    std::size_t steps = 0;
    const auto zone = static_cast<Zone>(doors_.size());
    doors_.push_back(start.barrier);

    const auto visit = [&](const Foothold&) {
        if (steps++ % steps_between_reports == 0) {
            progress("Checking", 0, 0);
        }
        return true;
    };
    const auto try_step = [&](const Foothold& here, std::size_t, const WalkGrid::Step& step) {
        const bool crosses =
            step.ground == WalkGrid::Ground::firm && step.to.barrier != start.barrier;
        if (step.ground == WalkGrid::Ground::drop) {
            note_drop(here);
        } else if (crosses) {
            crossings.push_back({zone, step.to});
        }
        return crosses ? Zone{0} : zone;
    };
    flood(walk_grid_, labels_, start, zone, FloodOrder::depth_first, visit, try_step);
}

void LockZones::note_drop(const Foothold& at) {
    const glm::dvec3 place = walk_grid_.position(at);
    const auto is_near = [&](glm::dvec3 known) { return glm::distance(known, place) < gap_size_m; };
    if (drops_.size() < most_drops && std::none_of(drops_.rbegin(), drops_.rend(), is_near)) {
        drops_.push_back(place);
    }
}

}  // namespace undercroft
