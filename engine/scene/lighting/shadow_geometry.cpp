#include "engine/scene/lighting/shadow_geometry.h"

#include <algorithm>
#include <array>

namespace undercroft {
namespace {

/// A part's ends on the plan, and then all else that it has.
using Signature = std::array<float, 7>;

std::vector<Signature> signatures_of(const ShadowGeometry& shadow_geometry) {
    std::vector<Signature> all;
    all.reserve(shadow_geometry.segments.size() + shadow_geometry.patches.size());
    for (const ShadowGeometry::Segment& it : shadow_geometry.segments) {
        all.push_back({it.from.x, it.from.y, it.to.x, it.to.y, it.bottom, it.top, it.lintel});
    }
    for (const auto& [area, height, kind] : shadow_geometry.patches) {
        all.push_back({area.min.x, area.min.y, area.max.x, area.max.y, height, height - 1,
                       static_cast<float>(kind)});
    }
    std::sort(all.begin(), all.end());
    return all;
}

}  // namespace

std::vector<Rect> ShadowGeometry::differences_from(const ShadowGeometry& other) const {
    const std::vector<Signature> own = signatures_of(*this);
    const std::vector<Signature> theirs = signatures_of(other);
    std::vector<Signature> differing;
    std::set_symmetric_difference(own.begin(), own.end(), theirs.begin(), theirs.end(),
                                  std::back_inserter(differing));
    std::vector<Rect> areas;
    for (const Signature& it : differing) {
        const glm::vec2 from(it[0], it[1]);
        const glm::vec2 to(it[2], it[3]);
        areas.push_back({glm::min(from, to), glm::max(from, to)});
    }
    return areas;
}

void ShadowGeometry::add(const ShadowGeometry& other, glm::vec2 offset, const Rect& area) {
    const Rect wanted = area.moved(-offset);
    for (const Segment& it : other.segments) {
        if (wanted.meets(it.area())) {
            segments.push_back({it.from + offset, it.to + offset, it.bottom, it.top, it.lintel});
        }
    }
    for (const FloorPatch& it : other.patches) {
        if (wanted.meets(it.area)) {
            patches.push_back({it.area.moved(offset), it.height, it.kind});
        }
    }
}

void ShadowGeometry::add(const ShadowGeometry& own, const Instance& instance) {
    const auto place = [&](glm::vec2 point) {
        return on_plan(instance.place(at_height(point, 0)));
    };
    const auto lift = [&](float y) { return instance.position.y + instance.scale.y * y; };
    for (const Segment& it : own.segments) {
        segments.push_back(
            {place(it.from), place(it.to), lift(it.bottom), lift(it.top), lift(it.lintel)});
    }
    for (const FloorPatch& it : own.patches) {
        const Bounds flat{at_height(it.area.min, 0), at_height(it.area.max, 0)};
        patches.push_back({on_plan(instance.place(flat).bounds()), lift(it.height), it.kind});
    }
}

}  // namespace undercroft
