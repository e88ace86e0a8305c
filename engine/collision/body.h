#pragma once

#include <vector>

#include "engine/scene/chunk_source.h"

namespace undercroft {

/// The walker is an upright cylinder.
constexpr float body_height_m = 1.8F;
constexpr float body_radius_m = 0.35F;
constexpr float step_height_m = 0.35F;
constexpr float eye_height_m = 1.65F;

/// How near, on the plan, the body must come to something to pick it up or open it.
constexpr float arm_reach_m = 1.25F;

/// How far into a box counts as only touching it.
constexpr float skin_m = 0.001F;

/// The top of a box as a body at `point` meets it: for a ramp, the highest part under the body.
inline float top_under_body(const OrientedBox& box, glm::vec2 point) {
    if (box.fall == 0) {
        return box.top;
    }
    const float from_back =
        glm::dot(point - box.centre, box.heading.forward()) + box.half_size.y - body_radius_m;
    return box.top - box.fall * glm::clamp(from_back / (2 * box.half_size.y), 0.0F, 1.0F);
}

/// What a box is to a body at `point` with its feet at `height`: low enough to step onto, high
/// enough to pass under, or neither.
inline bool is_underfoot(const OrientedBox& box, glm::vec2 point, float height = 0) {
    return top_under_body(box, point) <= height + step_height_m + skin_m;
}

inline bool is_overhead(const OrientedBox& box, float height = 0) {
    return box.bottom >= height + body_height_m - skin_m;
}

inline bool is_in_the_way(const OrientedBox& box, glm::vec2 point) {
    return !is_underfoot(box, point) && !is_overhead(box);
}

/// Whether something at `offset` from the feet is on the body's own storey.
inline bool is_level_with_body(float offset) {
    return offset > -1 && offset < body_height_m + 1;
}

/// Whether the body can reach something that is at `offset` from its feet.
inline bool is_within_reach(glm::vec3 offset, float to_spare_m = 0) {
    return is_level_with_body(offset.y) && glm::length(on_plan(offset)) <= arm_reach_m - to_spare_m;
}

/// The colliders and solid actors at rest that come within `reach_m` of `point` on the plan,
/// relative to `point`. Working near zero makes what follows the same arithmetic anywhere in the
/// world.
void gather_colliders(const Chunks& chunks, const Poses& poses, glm::dvec3 point, float reach_m,
                      std::vector<OrientedBox>& found);

}  // namespace undercroft
