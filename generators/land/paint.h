#pragma once

#include "engine/scene/ground.h"
#include "generators/land/climate.h"

namespace undercroft {

/// The linear colour of what grows on a sample, and the one that the kit's grass is made for.
glm::vec3 turf_of(const LandSample& sample);
constexpr glm::vec3 meadow_colour{0.155F, 0.27F, 0.04F};

/// Linear colours for maps.
glm::vec3 moisture_colour(float moisture);
glm::vec3 biome_colour(const LandSample& sample);

/// The part of the land in `samples`, as it is drawn and walked on.
Ground paint_ground(const Land& land, const GridRect& samples,
                    const StageShares& stage_shares = {});

}  // namespace undercroft
