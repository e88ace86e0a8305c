#include "engine/collision/walker.h"

#include <algorithm>
#include <cmath>

#include "engine/collision/ground_hit.h"
#include "engine/scene/chunk_streamer.h"

namespace undercroft {
namespace {

constexpr float gravity = 16;  // m/s², brisker than Earth's, as games are.
constexpr float jump_speed = 5.2F;
constexpr float terminal_speed = 40;
constexpr float longest_slice_s = 1.0F / 60;
constexpr float longest_slice_m = 0.1F;
constexpr float fall_depth_m = 50;

/// In water deeper than this, the body floats.
constexpr float swimming_depth_m = 1.2F;
constexpr float slipping_speed = 5;

/// Pieces overhang their chunk, so the neighbour is needed a little before the border.
constexpr double arrival_margin_m = 3;

/// The heights between which a body at `point` can move: the highest top that it can stand on, and
/// the lowest bottom over its head.
struct Headroom {
    float ground = std::numeric_limits<float>::lowest();
    float roof = std::numeric_limits<float>::max();
};

Headroom headroom_at(const std::vector<OrientedBox>& boxes, glm::vec2 point) {
    Headroom room;
    for (const OrientedBox& box : boxes) {
        if (box.distance_to(point) >= body_radius_m - 2 * skin_m) {
            continue;
        }
        if (is_underfoot(box, point)) {
            room.ground = std::max(room.ground, top_under_body(box, point));
        } else if (is_overhead(box)) {
            room.roof = std::min(room.roof, box.bottom);
        }
    }
    return room;
}

/// Moves by `wish`, then out of whatever that ran into, which leaves the part of the motion that is
/// along the wall. Where that cannot be done, as in a gap narrower than the body, it stays put.
glm::vec2 slide(const std::vector<OrientedBox>& boxes, glm::vec2 wish) {
    constexpr int max_passes = 6;
    glm::vec2 point = wish;
    for (int pass = 0; pass < max_passes; ++pass) {
        float deepest = 0;
        for (const OrientedBox& box : boxes) {
            const float depth = body_radius_m - box.distance_to(point);
            if (depth > 0 && is_in_the_way(box, point)) {
                point += box.outward_at(point) * depth;
                deepest = std::max(deepest, depth);
            }
        }
        if (deepest < skin_m) {
            const Headroom room = headroom_at(boxes, point);
            const bool fits = room.roof - std::max(room.ground, 0.0F) >= body_height_m - skin_m;
            return fits ? point : glm::vec2(0);
        }
    }
    return glm::vec2(0);
}

/// The land as it bears a body: deep water is level ground, some way under its surface.
std::optional<GroundPoint> bearing_at(const Chunks& chunks, glm::dvec3 point) {
    const std::optional<GroundHit> land = land_at(chunks, point);
    if (!land) {
        return std::nullopt;
    }
    return land->water_depth() > swimming_depth_m ? GroundPoint{land->sea_level - swimming_depth_m}
                                                  : land->ground;
}

/// What is left of a move once the land has had its say. The body goes along a cliff rather than up
/// it, and keeps back from the land's edge.
glm::vec2 keep_to_land(const Chunks& chunks, glm::dvec3 feet, glm::vec2 wish) {
    if (!solid_land_at(chunks, feet)) {
        return wish;
    }
    for (int pass = 0; pass < 2; ++pass) {
        const glm::dvec3 to = feet + glm::dvec3(at_height(wish, 0));
        const std::optional<GroundPoint> land = bearing_at(chunks, to);
        if (!land) {
            const bool may_go_across = land_at(chunks, {to.x, 0, feet.z}).has_value();
            wish = may_go_across ? glm::vec2(wish.x, 0) : glm::vec2(0, wish.y);
        } else if (land->is_steeper_than(cliff_slope) && land->height > feet.y + skin_m) {
            const glm::vec2 uphill = glm::normalize(land->slope);
            wish -= uphill * std::max(glm::dot(wish, uphill), 0.0F);
        } else {
            return wish;
        }
    }
    return glm::vec2(0);
}

}  // namespace

void Walker::advance(const ChunkStreamer& chunks, glm::vec2 velocity, double seconds) {
    while (seconds > 0) {
        const float speed = glm::length(velocity) + std::abs(rise_speed_);
        const double slice = std::min<double>(
            seconds, longest_slice_m / std::max(speed, longest_slice_m / longest_slice_s));
        seconds -= slice;

        if (!chunks.has_arrived(feet_, body_radius_m)) {
            return;
        }
        const glm::vec3 ahead = at_height(velocity * (speed > 0 ? 1 / speed : 0), 0);
        const bool may_go_on =
            chunks.has_arrived(feet_ + glm::dvec3(ahead) * arrival_margin_m, body_radius_m * 2);

        gather_colliders(chunks.resident(), chunks.poses(), feet_, body_radius_m * 3, nearby_);
        advance_slice(chunks.resident(), may_go_on ? velocity : glm::vec2(0),
                      static_cast<float>(slice));
    }
}

void Walker::jump() {
    if (on_ground_ && slip_ == glm::vec2(0)) {
        rise_speed_ = jump_speed;
        on_ground_ = false;
    }
}

void Walker::advance_slice(const Chunks& chunks, glm::vec2 velocity, float seconds) {
    glm::vec2 wish = velocity * seconds;
    if (slip_ != glm::vec2(0)) {
        wish += slip_ * (slipping_speed * seconds - glm::dot(wish, slip_));
    }
    glm::vec2 moved = slide(nearby_, keep_to_land(chunks, feet_, wish));
    moved = keep_to_land(chunks, feet_, moved) == moved ? moved : glm::vec2(0);
    Headroom room = headroom_at(nearby_, moved);

    const glm::dvec3 there = feet_ + glm::dvec3(at_height(moved, 0));
    const auto land = solid_land_at(chunks, there) ? bearing_at(chunks, there) : std::nullopt;
    const bool is_over_land = land && land->height - feet_.y >= room.ground;
    if (is_over_land) {
        room.ground = static_cast<float>(land->height - feet_.y);
    }

    float rise = (rise_speed_ - gravity * seconds / 2) * seconds;
    rise_speed_ = std::max(rise_speed_ - gravity * seconds, -terminal_speed);
    if (rise > room.roof - body_height_m) {
        rise = room.roof - body_height_m;
        rise_speed_ = std::min(rise_speed_, 0.0F);
    }

    // A body that was walking keeps to the ground down a step, rather than sailing off it.
    on_ground_ = rise - (on_ground_ ? step_height_m : 0) <= room.ground;
    if (on_ground_) {
        rise = room.ground;
        rise_speed_ = 0;
    }

    const bool slips = on_ground_ && is_over_land && land->is_steeper_than(cliff_slope);
    slip_ = slips ? -glm::normalize(land->slope) : glm::vec2(0);

    feet_ += glm::dvec3(at_height(moved, rise));
    if (on_ground_) {
        last_footing_ = feet_;
    } else if (!land && feet_.y < last_footing_.y - fall_depth_m) {
        feet_ = last_footing_;
        rise_speed_ = 0;
        ++falls_;
    }
}

}  // namespace undercroft
