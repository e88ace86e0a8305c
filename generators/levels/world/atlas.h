#pragma once

#include <memory>

#include "generators/algorithms/noise/noise.h"
#include "generators/level/itinerary.h"
#include "generators/level/level.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// What is known of an open world without building any chunk of it. Any thread may use it.
class Atlas {
public:
    virtual ~Atlas() = default;

    /// Those with their centres in an area.
    [[nodiscard]] virtual std::vector<Site> sites_in(const WideRect& area) const = 0;

    /// At least those that cross an area.
    [[nodiscard]] virtual std::vector<std::shared_ptr<const Road>> roads_in(
        const WideRect& area) const = 0;

    /// The land, with a pixel for each sample and north up.
    [[nodiscard]] virtual Image chart(const SampleTile& tile) const = 0;

    /// The rooms and corridors under some chunks, with a pixel for each cell.
    [[nodiscard]] virtual Image chart_depths(const ChunkRange& chunks) const = 0;

    /// Where a traveller is set down to see a site, which may be from a map of the world as it was
    /// before a slider moved.
    [[nodiscard]] virtual Level::Start arrival_at(const Site& site) const = 0;

    /// On the land or the sea at that place, or in the nearest street if that is in a house.
    [[nodiscard]] virtual glm::dvec3 surface_near(glm::dvec2 place) const = 0;

    /// A walk from town to town, by road and through the depths, that tends along a bearing. It
    /// begins on the road or in the corridor that is nearest to `feet`. The atlas must outlive it.
    [[nodiscard]] virtual Itinerary tour(glm::dvec3 feet, float bearing) const = 0;
};

}  // namespace undercroft
