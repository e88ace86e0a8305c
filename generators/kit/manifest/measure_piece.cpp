#include "generators/kit/manifest/measure_piece.h"

#include <algorithm>
#include <array>

namespace undercroft {
namespace {

/// The part of a triangle, seen along Z, that lies in a band of `axis`, as bounds in x and y.
Rect clip_to_band(const std::array<glm::vec2, 3>& triangle, int axis, float low, float high) {
    Rect inside;
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::vec2 from = triangle[i];
        const glm::vec2 to = triangle[(i + 1) % 3];
        if (from[axis] >= low && from[axis] <= high) {
            inside.include(from);
        }
        for (const float edge : {low, high}) {
            if ((from[axis] < edge) != (to[axis] < edge)) {
                inside.include(glm::mix(from, to, (edge - from[axis]) / (to[axis] - from[axis])));
            }
        }
    }
    return inside;
}

std::vector<Rect> parts_in_band(const Mesh& mesh, int axis, float low, float high) {
    std::vector<Rect> parts;
    mesh.for_each_triangle([&](glm::vec2 a, glm::vec2 b, glm::vec2 c) {
        if (const Rect part = clip_to_band({a, b, c}, axis, low, high); !part.empty()) {
            parts.push_back(part);
        }
    });
    return parts;
}

}  // namespace

float measure_surface(const Mesh& floor) {
    std::vector<std::pair<float, float>> heights_and_areas;
    float remaining = 0;
    floor.for_each_triangle([&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const float area_from_above = glm::cross(b - a, c - a).y / 2;
        if (area_from_above > 0) {
            heights_and_areas.emplace_back(std::max({a.y, b.y, c.y}), area_from_above);
            remaining += area_from_above / 2;
        }
    });

    std::sort(heights_and_areas.rbegin(), heights_and_areas.rend());
    for (const auto& [height, area] : heights_and_areas) {
        remaining -= area;
        if (remaining <= 0) {
            return height;
        }
    }
    return floor.bounds().max.y;
}

std::optional<Rect> measure_opening(const Mesh& doorway) {
    const Bounds bounds = doorway.bounds();
    const float knee = bounds.min.y + bounds.size().y * 0.12F;
    const float middle = bounds.min.y + bounds.size().y * 0.45F;

    std::vector<Rect> jambs = parts_in_band(doorway, 1, knee, middle);
    std::sort(jambs.begin(), jambs.end(), [](const Rect& a, const Rect& b) {
        return std::pair(a.min.x, a.max.x) < std::pair(b.min.x, b.max.x);
    });

    Rect opening{{0, bounds.min.y}, {0, bounds.max.y}};
    float covered_to = jambs.empty() ? 0 : jambs.front().min.x;  // It takes a jamb on each side.
    for (const Rect& part : jambs) {
        if (part.min.x - covered_to > opening.size().x) {
            opening.min.x = covered_to;
            opening.max.x = part.min.x;
        }
        covered_to = std::max(covered_to, part.max.x);
    }
    if (opening.size().x < bounds.size().x * 0.1F) {
        return std::nullopt;
    }

    const float quarter = opening.size().x / 4;
    for (const Rect& part :
         parts_in_band(doorway, 0, opening.min.x + quarter, opening.max.x - quarter)) {
        if (part.min.y > knee) {
            opening.max.y = std::min(opening.max.y, part.min.y);
        }
    }
    return opening;
}

std::optional<float> measure_rise(const Mesh& stairs) {
    const Bounds bounds = stairs.bounds();
    const glm::vec3 middle = bounds.centre();
    const float reach = bounds.size().x * 0.25F;
    float top = bounds.min.y;
    float top_at_front = bounds.min.y;
    stairs.for_each_triangle([&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const Rect part = clip_to_band({a, b, c}, 0, middle.x - reach, middle.x + reach);
        if (!part.empty() && glm::cross(b - a, c - a).y > 0) {
            top = std::max(top, part.max.y);
            const bool is_at_front = std::max({a.z, b.z, c.z}) > middle.z + bounds.size().z * 0.4F;
            top_at_front = is_at_front ? std::max(top_at_front, part.min.y) : top_at_front;
        }
    });
    const float rise = top - bounds.min.y;
    return top_at_front - bounds.min.y <= rise * 0.55F ? std::optional(rise) : std::nullopt;
}

float measure_centre_line(const Bounds& variant, const Bounds& plain) {
    constexpr float tolerance_m = 0.01F;
    const bool shares_a_face = std::abs(variant.min.z - plain.min.z) < tolerance_m ||
                               std::abs(variant.max.z - plain.max.z) < tolerance_m;
    const bool holds_plain =
        variant.min.z < plain.min.z + tolerance_m && variant.max.z > plain.max.z - tolerance_m;
    return (shares_a_face && holds_plain ? plain : variant).centre().z;
}

}  // namespace undercroft
