#include "generators/play/playthrough.h"

#include <algorithm>

#include "engine/collision/body.h"
#include "engine/scene/chunk_streamer.h"

namespace undercroft {
namespace {

constexpr float swing_reach_m = 2.4F;
constexpr float push_reach_m = body_radius_m + 0.1F;
constexpr float opening_s = 0.45F;
constexpr float first_crack = 0.01F;
constexpr float swing_degrees = 96;

/// Doors move this near the walker.
constexpr float active_reach_m = 56;

Instance opened(const Actor& door, float openness) {
    const float progress = glm::smoothstep(0.0F, 1.0F, std::abs(openness));
    Instance pose = door.rest;
    if (is_secret_door(door)) {
        const float remaining = glm::mix(1.0F, 0.002F, progress);
        pose.position.y = glm::mix(door.box.bottom, pose.position.y, remaining);
        pose.scale.y *= remaining;
        return pose;
    }

    const float turn = std::copysign(swing_degrees * progress, openness);
    const glm::vec3 hinge = at_height(
        door.box.centre - door.box.heading.across() * door.box.half_size.x, pose.position.y);
    pose.position = hinge + Heading::from_yaw(turn).turn(pose.position - hinge);
    pose.yaw = wrap_degrees(pose.yaw + turn);
    return pose;
}

}  // namespace

void Playthrough::update(glm::dvec3 feet, double seconds, ChunkStreamer& chunks) {
    for (const ChunkCoord chunk : ChunkRange::around(ChunkCoord::containing(feet), 1).chunks()) {
        const auto found = chunks.resident().find(chunk);
        if (found == chunks.resident().end()) {
            continue;
        }
        const glm::vec3 local = feet - chunk.corner();
        for (const Actor& actor : found->second->actors) {
            if (const std::optional<Pose> pose =
                    is_key(actor) ? visit_key(actor, local)
                                  : visit_door(actor, local, static_cast<float>(seconds))) {
                chunks.set_pose(chunk, *pose);
            }
        }
    }
}

bool Playthrough::holds(std::string_view key) const {
    return std::any_of(keys_.begin(), keys_.end(),
                       [&](const Actor& held) { return held.name == key; });
}

std::optional<Pose> Playthrough::visit_key(const Actor& key, glm::vec3 feet) {
    if (!holds(key.name) && is_within_reach(key.middle() - feet)) {
        keys_.push_back(key);
        news_.push_back("You picked up the " + key.name + " key.");
    }
    return holds(key.name) ? std::optional(Pose{key.rest, false, true}) : std::nullopt;
}

std::optional<Pose> Playthrough::visit_door(const Actor& door, glm::vec3 feet, float seconds) {
    if (glm::distance(door.box.centre, on_plan(feet)) > active_reach_m) {
        return std::nullopt;
    }
    if (!openness_.contains(door.rest.id)) {
        approach(door, feet);
    }
    const auto opening = openness_.find(door.rest.id);
    if (opening == openness_.end()) {
        return std::nullopt;
    }
    float& openness = opening->second;
    openness = std::copysign(std::min(1.0F, std::abs(openness) + seconds / opening_s), openness);
    return Pose{opened(door, openness), std::abs(openness) < 1};
}

void Playthrough::approach(const Actor& door, glm::vec3 feet) {
    const bool is_there = door.box.distance_to(on_plan(feet)) <=
                              (is_secret_door(door) ? push_reach_m : swing_reach_m) &&
                          is_level_with_body(door.box.bottom + 1 - feet.y);
    if (!is_there) {
        refused_at_ = refused_at_ == door.rest.id ? 0 : refused_at_;
        return;
    }
    if (!door.name.empty() && !holds(door.name)) {
        if (std::exchange(refused_at_, door.rest.id) != door.rest.id) {
            news_.push_back("This door is locked. It needs the " + door.name + " key.");
        }
        return;
    }

    // It swings away from the walker.
    const float side = glm::dot(on_plan(feet) - door.box.centre, door.box.heading.forward());
    openness_[door.rest.id] = std::copysign(first_crack, side);
    const std::string event = is_secret_door(door) ? "You found a secret door."
                                                   : "You unlocked the " + door.name + " door.";
    if (door.is_barrier && (news_.empty() || news_.back() != event)) {
        news_.push_back(event);
    }
}

}  // namespace undercroft
