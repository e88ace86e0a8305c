#include "generators/dressing/footprints.h"

namespace undercroft {
namespace {

constexpr float bucket_size_m = 4;

GridRect buckets_of(const Rect& area) {
    return {GridPoint(glm::floor(area.min / bucket_size_m)),
            GridPoint(glm::floor(area.max / bucket_size_m)) + 1};
}

}  // namespace

Footprints::Footprints(const Rect& area) : buckets_(buckets_of(area), {}) {}

void Footprints::add(const OrientedBox& box) {
    for (const GridPoint bucket : buckets_under(box)) {
        buckets_[bucket].push_back(static_cast<std::uint32_t>(boxes_.size()));
    }
    boxes_.push_back(box);
}

bool Footprints::overlaps(const OrientedBox& box) const {
    for (const GridPoint bucket : buckets_under(box)) {
        for (const std::uint32_t index : buckets_[bucket]) {
            if (footprints_overlap(box, boxes_[index])) {
                return true;
            }
        }
    }
    return false;
}

GridRect Footprints::buckets_under(const OrientedBox& box) const {
    return buckets_of(on_plan(box.bounds())).clipped(buckets_.area());
}

}  // namespace undercroft
