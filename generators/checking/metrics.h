#pragma once

#include "generators/checking/subject.h"

namespace undercroft {

/// What a plan amounts to, counted from its cells.
struct Metrics {
    int floors = 0;
    int rooms = 0;
    int loops = 0;      ///< How many ways could be blocked up before anything was cut off.
    int dead_ends = 0;  ///< Rooms and corridors with one way out. Stairs are not counted.
    int locks = 0;
    int secrets = 0;
    int chests = 0;       ///< Those in the plan, not those that furnishing adds.
    int main_path_m = 0;  ///< 0 if there is no start and exit.
};

Metrics measure(const Layout& layout);

struct LandMetrics {
    float lowest_m = 0;
    float highest_m = 0;
    float dry_share = 0;  ///< Of the samples.
    int trees = 0;
};

/// The subject's layout has a heightfield.
LandMetrics measure_land(const Subject& subject);

/// Houses, streets and bridges are counted in plots.
struct TownMetrics {
    int quads = 0;
    int houses = 0;
    int streets = 0;  ///< With squares and bridges.
    int bridges = 0;
    int highest_storey = 0;
};

TownMetrics measure_town(const TownPlan& plan);

/// Sites that reach into the region count, as do roads that cross it, with all their bridges.
struct WorldMetrics {
    int sites = 0;
    int entrances = 0;
    int roads = 0;
    int bridges = 0;
};

WorldMetrics measure_world(const Layout& layout);

}  // namespace undercroft
