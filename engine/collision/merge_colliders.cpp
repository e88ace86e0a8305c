#include "engine/collision/merge_colliders.h"

#include <algorithm>
#include <cmath>

#include "engine/core/random.h"

namespace undercroft {
namespace {

constexpr float merge_tolerance_m = 1.0F / 1024;

/// A hash of a box's extent on the two axes other than `axis`, rounded to the tolerance.
std::uint64_t cross_section(const Bounds& box, int axis) {
    const auto pack = [&](int other) {
        const auto round = [](float metres) {
            return static_cast<std::uint32_t>(static_cast<std::int32_t>(
                metres / merge_tolerance_m + std::copysign(0.5F, metres)));
        };
        return std::uint64_t{round(box.min[other])} << 32 | round(box.max[other]);
    };
    return scramble(pack((axis + 1) % 3)) + pack((axis + 2) % 3);
}

/// Sorts boxes of one cross-section together, in order along the axis, and sweeps them into runs.
std::vector<Bounds> merge_along(const std::vector<Bounds>& boxes, int axis) {
    struct Entry {
        std::uint64_t section;
        float start;
        std::uint32_t index;
    };
    std::vector<Entry> order;
    order.reserve(boxes.size());
    for (const Bounds& box : boxes) {
        order.push_back(
            {cross_section(box, axis), box.min[axis], static_cast<std::uint32_t>(order.size())});
    }
    std::sort(order.begin(), order.end(), [](const Entry& a, const Entry& b) {
        return a.section != b.section ? a.section < b.section
                                      : std::pair(a.start, a.index) < std::pair(b.start, b.index);
    });

    std::vector<Bounds> runs;
    runs.reserve(boxes.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool continues = i > 0 && order[i].section == order[i - 1].section &&
                               order[i].start <= runs.back().max[axis] + merge_tolerance_m;
        if (!continues) {
            runs.emplace_back();
        }
        runs.back().include(boxes[order[i].index]);
    }
    return runs;
}

}  // namespace

std::vector<OrientedBox> merge_colliders(const std::vector<OrientedBox>& colliders) {
    std::vector<OrientedBox> merged;
    std::vector<Bounds> aligned;
    aligned.reserve(colliders.size());
    for (const OrientedBox& collider : colliders) {
        if (collider.heading.is_quarter_turn() && collider.fall == 0 && !collider.is_bent()) {
            aligned.push_back(collider.bounds());
        } else {
            merged.push_back(collider);
        }
    }

    for (const int axis : {0, 2, 1}) {
        aligned = merge_along(aligned, axis);
    }
    merged.reserve(merged.size() + aligned.size());
    for (const Bounds& box : aligned) {
        merged.push_back(OrientedBox::from_bounds(box));
    }
    return merged;
}

}  // namespace undercroft
