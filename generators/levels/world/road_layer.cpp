#include "generators/levels/world/road_layer.h"

#include "generators/levels/world/lay_road.h"

namespace undercroft {
namespace {

double square_distance(const Site& a, const Site& b) {
    return glm::dot(a.centre - b.centre, a.centre - b.centre);
}

struct Span {
    glm::dvec2 from;
    glm::dvec2 to;

    /// Roads that cross by the very same span share their bridge.
    [[nodiscard]] bool collides(const Span& other) const {
        constexpr double clearance_m = 11;
        constexpr int probes = 8;
        if ((from == other.from && to == other.to) || (from == other.to && to == other.from)) {
            return false;
        }
        const glm::dvec2 way = other.to - other.from;
        for (int i = 0; i <= probes; ++i) {
            const glm::dvec2 point = from - other.from + (to - from) * (double(i) / probes);
            if (glm::distance(point, way * std::clamp(glm::dot(point, way) / glm::dot(way, way),
                                                      0.0, 1.0)) < clearance_m) {
                return true;
            }
        }
        return false;
    }
};

std::vector<Span> spans_of(const Road& road) {
    std::vector<Span> spans;
    for (std::size_t i = 0; i < road.points.size(); ++i) {
        if (road.points[i].is_bridge) {
            spans.push_back({wide_on_plan(road.in_world(i)), wide_on_plan(road.in_world(i + 1))});
        }
    }
    return spans;
}

}  // namespace

template <typename Visit>
void RoadLayer::for_each_link(const WideRect& area, Visit visit) const {
    for (const Site& site : sites_.within(area.grown(longest_link_m + road_detour_m))) {
        const auto neighbours = neighbours_of(site);
        for (const Site& other : *neighbours) {
            if (site.id.bits() < other.id.bits() && road_bounds(site, other).meets(area)) {
                visit(site, other);
            }
        }
    }
}

std::vector<std::shared_ptr<const Road>> RoadLayer::within(const WideRect& area) const {
    std::vector<std::shared_ptr<const Road>> roads;
    for_each_link(area, [&](const Site& a, const Site& b) {
        if (std::shared_ptr<const Road> road = between(a, b)) {
            roads.push_back(std::move(road));
        }
    });
    return roads;
}

std::vector<RoadLayer::Branch> RoadLayer::from(const Site& site) const {
    std::vector<Branch> branches;
    const auto neighbours = neighbours_of(site);
    for (const Site& other : *neighbours) {
        if (auto road =
                site.id.bits() < other.id.bits() ? between(site, other) : between(other, site)) {
            branches.push_back({other, std::move(road)});
        }
    }
    return branches;
}

std::shared_ptr<const std::vector<Site>> RoadLayer::neighbours_of(const Site& site) const {
    return neighbours_.get(site.id.bits(), [&] {
        const std::vector<Site> near = sites_.around(site.centre, longest_link_m);
        std::vector<Site> neighbours;
        for (const Site& other : near) {
            const double square = square_distance(site, other);
            const auto is_between = [&](const Site& third) {
                return std::max(square_distance(site, third), square_distance(other, third)) <
                       square;
            };
            if (square > 0 && square <= longest_link_m * longest_link_m &&
                std::none_of(near.begin(), near.end(), is_between)) {
                neighbours.push_back(other);
            }
        }
        return neighbours;
    });
}

std::shared_ptr<const Road> RoadLayer::draft(const Site& a, const Site& b) const {
    return drafts_.get({a.id.bits(), b.id.bits()}, [&] { return lay_road(a, b, relief_, sites_); });
}

std::shared_ptr<const Road> RoadLayer::between(const Site& a, const Site& b) const {
    const std::shared_ptr<const Road> road = draft(a, b);
    const bool is_laid = !road->points.empty() && !*fouls_.get({a.id.bits(), b.id.bits()}, [&] {
        return hits_a_bridge(*road);
    });
    return is_laid ? road : nullptr;
}

bool RoadLayer::hits_a_bridge(const Road& road) const {
    constexpr double near_m = 16;
    bool collides = false;
    for (const Span& own : spans_of(road)) {
        const WideRect area =
            WideRect{glm::min(own.from, own.to), glm::max(own.from, own.to)}.grown(near_m);
        for_each_link(area, [&](const Site& a, const Site& b) {
            if (Pair(a.id.bits(), b.id.bits()) < Pair(road.from.bits(), road.to.bits())) {
                for (const Span& other : spans_of(*draft(a, b))) {
                    collides = collides || own.collides(other);
                }
            }
        });
    }
    return collides;
}

}  // namespace undercroft
