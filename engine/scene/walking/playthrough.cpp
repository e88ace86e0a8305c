#include "engine/scene/walking/playthrough.h"

#include <algorithm>

#include "engine/scene/chunk_streamer.h"
#include "engine/scene/walking/body.h"

namespace undercroft {
namespace {

constexpr float swing_reach_m = 2.4F;
constexpr float push_reach_m = body_radius_m + 0.1F;
constexpr float opening_s = 0.45F;
constexpr float first_crack = 0.01F;
constexpr float swing_degrees = 96;

/// Doors move, and scenes are brought up to date, this near the walker.
constexpr float active_reach_m = 56;

Instance pose_of(const Door& door) {
    const float progress = glm::smoothstep(0.0F, 1.0F, std::abs(door.openness));
    Instance pose = door.shut;
    if (door.is_secret) {
        const float remaining = glm::mix(1.0F, 0.002F, progress);
        pose.position.y = glm::mix(door.box.bottom, pose.position.y, remaining);
        pose.scale.y *= remaining;
        return pose;
    }

    const float turn = std::copysign(swing_degrees * progress, door.openness);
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
        if (visit(*found->second, feet - chunk.corner(), static_cast<float>(seconds))) {
            chunks.replace(chunk,
                           std::make_shared<const Scene>(brought_up_to_date(*found->second)));
        }
    }
}

bool Playthrough::holds(std::string_view key) const {
    return std::any_of(keys_.begin(), keys_.end(),
                       [&](const DoorKey& held) { return held.name == key; });
}

bool Playthrough::visit(const Scene& scene, glm::vec3 feet, float seconds) {
    bool is_stale = false;
    for (const DoorKey& key : scene.keys) {
        if (!holds(key.name) && is_within_reach(key.position - feet)) {
            keys_.push_back(key);
            news_.push_back("You picked up the " + key.name + " key.");
        }
        is_stale = is_stale || holds(key.name);
    }

    for (const Door& door : scene.doors) {
        if (glm::distance(door.box.centre, on_plan(feet)) > active_reach_m) {
            continue;
        }
        if (!openness_.contains(door.shut.id)) {
            approach(door, feet);
        }
        if (const auto opening = openness_.find(door.shut.id); opening != openness_.end()) {
            float& openness = opening->second;
            openness =
                std::copysign(std::min(1.0F, std::abs(openness) + seconds / opening_s), openness);
            is_stale = is_stale || openness != door.openness;
        }
    }
    return is_stale;
}

void Playthrough::approach(const Door& door, glm::vec3 feet) {
    const bool is_there =
        door.box.distance_to(on_plan(feet)) <= (door.is_secret ? push_reach_m : swing_reach_m) &&
        is_level_with_body(door.box.bottom + 1 - feet.y);
    if (!is_there) {
        refused_at_ = refused_at_ == door.shut.id ? 0 : refused_at_;
        return;
    }
    if (!door.key.empty() && !holds(door.key)) {
        if (std::exchange(refused_at_, door.shut.id) != door.shut.id) {
            news_.push_back("This door is locked. It needs the " + door.key + " key.");
        }
        return;
    }

    // It swings away from the walker.
    const float side = glm::dot(on_plan(feet) - door.box.centre, door.box.heading.forward());
    openness_[door.shut.id] = std::copysign(first_crack, side);
    const std::string event =
        door.is_secret ? "You found a secret door." : "You unlocked the " + door.key + " door.";
    if (door.is_barrier() && (news_.empty() || news_.back() != event)) {
        news_.push_back(event);
    }
}

Scene Playthrough::brought_up_to_date(Scene scene) const {
    for (const DoorKey& key : scene.keys) {
        if (holds(key.name)) {
            std::erase_if(scene.instances,
                          [&](const Instance& it) { return it.id == key.instance; });
            std::erase_if(scene.lights,
                          [&](const Light& it) { return it.position == key.position; });
        }
    }
    std::erase_if(scene.keys, [&](const DoorKey& key) { return holds(key.name); });

    for (Door& door : scene.doors) {
        const auto opening = openness_.find(door.shut.id);
        if (opening != openness_.end() && opening->second != door.openness) {
            door.openness = opening->second;
            std::replace_if(
                scene.instances.begin(), scene.instances.end(),
                [&](const Instance& it) { return it.id == door.shut.id; }, pose_of(door));
        }
    }
    return scene;
}

}  // namespace undercroft
