#include "generators/indoor/dressing/placer.h"

namespace undercroft {
namespace {

constexpr float wall_gap_m = 0.004F;

/// The narrowest lane that is sure to hold a line of the samples that ways are found on.
constexpr float approach_width_m = 1.05F;

/// An approach ends this far before a chest, which clears its front at any turn.
constexpr float approach_lead_m = 0.76F;

}  // namespace

OrientedBox Item::footprint(const Spot& spot) const {
    const glm::vec3 size = piece.bounds.size();
    return {spot.centre, on_plan(size) / 2.0F, Heading::from_yaw(spot.yaw), height,
            height + size.y};
}

Instance Item::instance(Seed id, const Spot& spot) const {
    const glm::vec3 pivot = base_of(piece.bounds);
    return pin(id, index, pivot, at_height(spot.centre, height), spot.yaw);
}

Spot Item::against(const WallFace& face, float along, float yaw) const {
    const Heading wall = Heading::from_yaw(face.yaw);
    const float out = footprint({face.middle, yaw}).reach_along(wall.forward()) + wall_gap_m;
    return {face.middle + wall.turn(glm::vec2(along, out)), yaw};
}

Placer::Placer(const RoomGeometry& geometry)
    : geometry_(geometry), taken_(geometry.interior.area), blocked_(taken_), kept_(taken_) {}

bool Placer::is_free(const Item& item, const Spot& spot, float aisle_m) const {
    const OrientedBox footprint = item.footprint(spot);
    OrientedBox with_aisle = footprint;
    with_aisle.half_size += aisle_m;

    const bool is_in_the_way = !item.lies_across_lanes &&
                               (geometry_.lanes.overlaps(footprint) || kept_.overlaps(footprint) ||
                                geometry_.reserved.overlaps(footprint));
    return !is_in_the_way && !taken_.overlaps(footprint) &&
           (aisle_m == 0 || !blocked_.overlaps(with_aisle)) && is_in_room(footprint) &&
           (!item.piece.has_tag(chest_tag) || approach_to(footprint));
}

void Placer::add(const Item& item, Seed id, const Spot& spot) {
    const OrientedBox footprint = item.footprint(spot);
    if (item.piece.has_tag(chest_tag)) {
        if (const std::optional<Approach> approach = approach_to(footprint)) {
            kept_.add(approach->front());
            kept_.add(approach->back());
        }
    }
    if (item.piece.solid) {
        blocked_.add(footprint);
    }
    taken_.add(footprint);
    placed_.push_back({item.instance(id, spot), spot.centre});
}

bool Placer::add_on_island(const Item& item, Seed id, const Spot& spot) {
    const OrientedBox footprint = item.footprint(spot);
    if (item.piece.has_tag(chest_tag) || taken_.overlaps(footprint) || kept_.overlaps(footprint) ||
        geometry_.reserved.overlaps(footprint) || !is_in_room(footprint)) {
        return false;
    }

    const Rect ring = on_plan(footprint.bounds()).grown(lane_width_m / 2 + wall_gap_m);
    const std::array sides{lane_floor({ring.min, {ring.max.x, ring.min.y}}),
                           lane_floor({ring.min, {ring.min.x, ring.max.y}}),
                           lane_floor({{ring.min.x, ring.max.y}, ring.max}),
                           lane_floor({{ring.max.x, ring.min.y}, ring.max})};
    if (!std::all_of(sides.begin(), sides.end(),
                     [&](const OrientedBox& side) { return can_be_walked(side); })) {
        return false;
    }
    for (const OrientedBox& side : sides) {
        kept_.add(side);
    }
    add(item, id, spot);
    return true;
}

void Placer::add_hovering(const Placed& placed, const OrientedBox& footprint) {
    taken_.add(footprint);
    placed_.push_back(placed);
}

void Placer::keep_clear(const OrientedBox& footprint) {
    taken_.add(footprint);
}

bool Placer::is_in_room(const OrientedBox& footprint) const {
    const Rect extent = on_plan(footprint.bounds());
    const Rect& area = geometry_.interior.area;
    return footprint.top <= geometry_.space.height && area.contains(extent.min) &&
           area.contains(extent.max) && !geometry_.structure.overlaps(footprint) &&
           geometry_.encloses(footprint.centre);
}

bool Placer::can_be_walked(const OrientedBox& floor) const {
    return !blocked_.overlaps(floor) && !geometry_.structure.overlaps(floor);
}

std::optional<Placer::Approach> Placer::approach_to(const OrientedBox& chest) const {
    const glm::vec2 front =
        chest.centre + chest.heading.forward() * (chest.half_size.y + approach_lead_m);
    const auto leg = [](glm::vec2 a, glm::vec2 b) {
        return lane_floor({glm::min(a, b), glm::max(a, b)}, approach_width_m);
    };
    const auto is_clear = [&](const OrientedBox& floor) {
        return !footprints_overlap(floor, chest) && can_be_walked(floor);
    };

    std::optional<Approach> best;
    float shortest = std::numeric_limits<float>::max();
    for (const Rect& lane : geometry_.interior.lanes) {
        const glm::vec2 end = lane.nearest(front);
        const float length = std::abs(end.x - front.x) + std::abs(end.y - front.y);
        for (const glm::vec2 bend : {glm::vec2(front.x, end.y), glm::vec2(end.x, front.y)}) {
            if (length < shortest && is_clear(leg(front, bend)) && is_clear(leg(bend, end))) {
                best = {leg(front, bend), leg(bend, end)};
                shortest = length;
            }
        }
    }
    return best;
}

}  // namespace undercroft
