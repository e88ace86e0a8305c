#pragma once

#include "generators/level/level.h"
#include "generators/levels/world/world_layers.h"

namespace undercroft {

/// A place on a road with a good view of a site, facing it. It scores from 0 to 1.
struct Viewpoint {
    Level::Start start;
    float score = 0;
};

/// Without a road, it is before the site's door or on its first street, and scores 0.
Viewpoint find_viewpoint(const WorldLayers& layers, const Site& site);

/// The best prospect of a town near the origin, for choice one whose roads lead to an entrance.
/// Failing that it is of any site, and failing that of a mountain.
Level::Start find_first_view(const WorldLayers& layers);

}  // namespace undercroft
