#include "generators/levels/world/tour.h"

#include "generators/levels/world/stairway.h"

namespace undercroft {
namespace {

constexpr std::size_t sites_remembered = 12;

}  // namespace

Leg Tour::operator()() {
    if (is_going_down_ || (!at_ && feet_.y < underground_m)) {
        return go_underground();
    }
    return at_ ? go_by_road() : join_road();
}

/// It takes the nearest road the way that it is facing.
Leg Tour::join_road() {
    const auto has_road = [&](const Site& site) { return !layers_->roads().from(site).empty(); };
    const glm::dvec2 ahead = Heading::from_yaw(bearing_).forward();
    std::vector<Site> near =
        layers_->sites().around(wide_on_plan(feet_), RoadLayer::longest_link_m);
    near = std::any_of(near.begin(), near.end(), has_road)
               ? near
               : nearest_sites(layers_->sites(), wide_on_plan(feet_), has_road);

    Waypoints rest;
    std::optional<Site> goal;
    double least = std::numeric_limits<double>::max();
    for (const Site& site : near) {
        for (const RoadLayer::Branch& branch : layers_->roads().from(site)) {
            Waypoints way = by_road(*branch.road, branch.to);
            const glm::dvec2 toward = site.centre - wide_on_plan(feet_);
            const bool is_ahead = glm::dot(toward, ahead) > glm::length(toward) / 2;
            for (auto point = way.begin(); point != way.end(); ++point) {
                const double cost =
                    glm::distance(*point, feet_) + (is_ahead ? 0 : 2) + (site.is_town() ? 0 : 1);
                if (cost < least) {
                    least = cost;
                    rest.assign(point, way.end());
                    goal = site;
                }
            }
        }
    }

    Leg leg;
    if (goal) {
        extend(leg, rest);
        arrive(*goal, leg);
    }
    return leg;
}

Leg Tour::go_by_road() {
    const std::array<std::function<bool(const Site&)>, 4> wishes{
        [&](const Site& site) { return site.is_town() && is_new(site); },
        [&](const Site& site) { return is_entrance(site) && is_new(site); },
        [&](const Site& site) { return is_entrance(site); },
        [&](const Site& site) { return !is_entrance(*at_) && is_new(site); }};

    std::vector<RoadLayer::Branch> way;
    for (std::size_t i = has_seen_town_ ? 1 : 0; i < wishes.size() && way.empty(); ++i) {
        way = roads_to(layers_->roads(), *at_, wishes.at(i), patience_m);
    }
    if (way.empty()) {
        return is_entrance(*at_) ? go_underground() : Leg{};
    }

    Leg leg;
    for (const RoadLayer::Branch& branch : way) {
        const Waypoints points = by_road(*branch.road, *at_);
        cross_to(wide_on_plan(points.front()), leg);
        extend(leg, points);
        at_ = branch.to;
    }
    arrive(way.back().to, leg);
    return leg;
}

Leg Tour::go_underground() {
    // It likes an entrance that is new to it, has a road, and is ahead but not far.
    const auto is_exit = [&](const Site& site) { return is_entrance(site) && site != at_; };
    std::vector<Site> exits =
        nearest_sites(layers_->sites(), wide_on_plan(feet_),
                      [&](const Site& site) { return is_exit(site) && is_new(site); });
    exits = exits.empty() ? nearest_sites(layers_->sites(), wide_on_plan(feet_), is_exit) : exits;
    if (exits.empty()) {
        return {};
    }
    const glm::dvec2 ahead = Heading::from_yaw(bearing_).forward();
    const auto cost_of = [&](const Site& site) {
        const glm::dvec2 way = site.centre - wide_on_plan(feet_);
        return glm::length(way) - 0.4 * glm::dot(way, ahead) +
               (layers_->roads().from(site).empty() ? 600 : 0);
    };
    const Site exit =
        *std::min_element(exits.begin(), exits.end(),
                          [&](const Site& a, const Site& b) { return cost_of(a) < cost_of(b); });

    Leg leg;
    if (at_) {
        extend(leg, Stairway(*at_).landings());
    }
    Waypoints climb = Stairway(exit).landings();
    std::reverse(climb.begin(), climb.end());
    extend(leg, by_corridor(*layers_, feet_, climb.front()));
    extend(leg, climb);
    arrive(exit, leg);
    leg.news = "Through the depths to " + exit.name + ".";
    has_seen_town_ = false;
    is_going_down_ = false;
    return leg;
}

bool Tour::is_new(const Site& site) const {
    return std::find(visited_.begin(), visited_.end(), site.id) == visited_.end();
}

void Tour::extend(Leg& leg, const Waypoints& more) {
    leg.waypoints.insert(leg.waypoints.end(), more.begin(), more.end());
    feet_ = more.empty() ? feet_ : more.back();
}

void Tour::cross_to(glm::dvec2 place, Leg& leg) {
    if (at_.value().is_town()) {
        extend(leg, by_street(*at_, layers_->buildings_of(*at_)->town.value(), wide_on_plan(feet_),
                              place));
    }
}

void Tour::arrive(const Site& site, Leg& leg) {
    at_ = site;
    cross_to(site.centre, leg);
    leg.news = "On the road to " + site.name + ".";
    has_seen_town_ = has_seen_town_ || site.is_town();
    is_going_down_ = is_entrance(site);
    visited_.push_front(site.id);
    visited_.resize(std::min(visited_.size(), sites_remembered));
}

}  // namespace undercroft
