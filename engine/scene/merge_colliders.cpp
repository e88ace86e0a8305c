#include "engine/scene/merge_colliders.h"

#include <algorithm>
#include <cmath>

namespace undercroft {
namespace {

constexpr float tolerance_m = 1.0F / 1024;

/// A box's extent on the two axes other than `axis`, rounded to the tolerance.
std::array<long, 4> cross_section(const Bounds& box, int axis) {
    const auto round = [](float metres) {
        return static_cast<long>(metres / tolerance_m + std::copysign(0.5F, metres));
    };
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    return {round(box.min[u]), round(box.max[u]), round(box.min[v]), round(box.max[v])};
}

/// Sorts boxes of one cross-section together, in order along the axis, and sweeps them into runs.
std::vector<Bounds> merge_along(const std::vector<Bounds>& boxes, int axis) {
    struct Entry {
        std::array<long, 4> section;
        float start;
        std::size_t index;
        auto operator<=>(const Entry&) const = default;
    };
    std::vector<Entry> order;
    order.reserve(boxes.size());
    for (const Bounds& box : boxes) {
        order.push_back({cross_section(box, axis), box.min[axis], order.size()});
    }
    std::sort(order.begin(), order.end());

    std::vector<Bounds> runs;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool continues = i > 0 && order[i].section == order[i - 1].section &&
                               order[i].start <= runs.back().max[axis] + tolerance_m;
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
    for (const OrientedBox& collider : colliders) {
        if (collider.heading.is_quarter_turn() && collider.fall == 0) {
            aligned.push_back(collider.bounds());
        } else {
            merged.push_back(collider);
        }
    }

    for (const int axis : {1, 0, 2}) {
        aligned = merge_along(aligned, axis);
    }
    for (const Bounds& box : aligned) {
        merged.push_back(OrientedBox::from_bounds(box));
    }
    return merged;
}

}  // namespace undercroft
