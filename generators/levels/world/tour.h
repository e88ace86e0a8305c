#pragma once

#include <deque>

#include "generators/level/itinerary.h"
#include "generators/levels/world/routes.h"

namespace undercroft {

inline bool is_entrance(const Site& site) {
    return site.kind == Site::Kind::entrance;
}

/// Plans a walk without end: to a town, to an entrance, through the depths to another, and on to
/// the next town. Where the roads do not allow that, it goes to whatever they do reach.
class Tour {
public:
    /// How far it will go by road to find what it wants.
    static constexpr double patience_m = 2500;

    /// The layers must outlive it.
    Tour(const WorldLayers& layers, glm::dvec3 feet, float bearing)
        : layers_(&layers), feet_(feet), bearing_(bearing) {}

    Leg operator()();

private:
    Leg join_road();
    Leg go_by_road();
    Leg go_underground();

    [[nodiscard]] bool is_new(const Site& site) const;
    void extend(Leg& leg, const Waypoints& more);

    /// Crosses the site that it is at, if that is a town.
    void cross_to(glm::dvec2 place, Leg& leg);
    void arrive(const Site& site, Leg& leg);

    const WorldLayers* layers_;
    glm::dvec3 feet_;
    float bearing_;
    std::optional<Site> at_;
    std::deque<Seed> visited_;    ///< The last few.
    bool has_seen_town_ = false;  ///< Since it last came up.
    bool is_going_down_ = false;
};

}  // namespace undercroft
