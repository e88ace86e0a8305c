#pragma once

#include <vector>

#include "engine/scene/chunk_source.h"

namespace undercroft {

/// The walker is an upright cylinder.
constexpr float body_height_m = 1.8F;
constexpr float body_radius_m = 0.35F;
constexpr float step_height_m = 0.35F;
constexpr float eye_height_m = 1.65F;

/// How far into a box counts as only touching it.
constexpr float skin_m = 0.001F;

/// What a box is to a body whose feet are at height 0: low enough to step onto, high enough to pass
/// under, or neither.
inline bool is_underfoot(const OrientedBox& box) {
    return box.top <= step_height_m + skin_m;
}

inline bool is_overhead(const OrientedBox& box) {
    return box.bottom >= body_height_m - skin_m;
}

inline bool is_in_the_way(const OrientedBox& box) {
    return !is_underfoot(box) && !is_overhead(box);
}

/// The colliders that come within `reach_m` of `point` on the plan, relative to `point`. Working
/// near zero makes what follows the same arithmetic anywhere in the world.
void gather_colliders(const Chunks& chunks, glm::dvec3 point, float reach_m,
                      std::vector<OrientedBox>& found);

}  // namespace undercroft
