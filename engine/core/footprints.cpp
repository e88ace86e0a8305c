#include "engine/core/footprints.h"

namespace undercroft {
Footprints::Footprints(const Rect& area) : last_links_(GridRect::under(area, bucket_size_m), -1) {}

void Footprints::add(const OrientedBox& box) {
    const Rect extent = on_plan(box.bounds());
    for (const GridPoint bucket : buckets_under(extent)) {
        links_.push_back({static_cast<std::uint32_t>(entries_.size()), last_links_[bucket]});
        last_links_[bucket] = static_cast<int>(links_.size()) - 1;
    }
    entries_.push_back({box, extent});
}

}  // namespace undercroft
