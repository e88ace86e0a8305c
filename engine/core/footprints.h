#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/oriented_box.h"

namespace undercroft {

/// The floor that is taken in an area. Footprints are filed by bucket, so a test costs the same
/// however many there are.
class Footprints {
public:
    explicit Footprints(const Rect& area);

    void add(const OrientedBox& box);
    [[nodiscard]] bool overlaps(const OrientedBox& box) const {
        return any_near(box, [&](std::size_t, const OrientedBox& other) {
            return footprints_overlap(box, other);
        });
    }

    /// Whether `test(index, footprint)` holds for any whose bounds meet those of `box`. Indices
    /// count the calls to `add`. One may be tested more than once.
    template <typename Test>
    [[nodiscard]] bool any_near(const OrientedBox& box, Test test) const {
        if (entries_.empty()) {
            return false;
        }
        const Rect extent = on_plan(box.bounds());
        for (const GridPoint bucket : buckets_under(extent)) {
            for (int link = last_links_[bucket]; link >= 0; link = links_[link].previous) {
                const Entry& entry = entries_[links_[link].entry];
                if (entry.extent.min.x <= extent.max.x && extent.min.x <= entry.extent.max.x &&
                    entry.extent.min.y <= extent.max.y && extent.min.y <= entry.extent.max.y &&
                    test(links_[link].entry, entry.box)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    struct Entry {
        OrientedBox box;
        Rect extent;
    };

    /// Each bucket's entries are a chain of these.
    struct BucketLink {
        std::uint32_t entry;
        int previous;
    };

    static constexpr float bucket_size_m = 4;

    [[nodiscard]] GridRect buckets_under(const Rect& extent) const {
        return GridRect::under(extent, bucket_size_m).clipped(last_links_.area());
    }

    std::vector<Entry> entries_;
    std::vector<BucketLink> links_;
    Grid<int> last_links_;
};

}  // namespace undercroft
