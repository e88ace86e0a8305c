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
    [[nodiscard]] bool overlaps(const OrientedBox& box) const;

private:
    [[nodiscard]] GridRect buckets_under(const OrientedBox& box) const;

    std::vector<OrientedBox> boxes_;
    Grid<std::vector<std::uint32_t>> buckets_;
};

}  // namespace undercroft
