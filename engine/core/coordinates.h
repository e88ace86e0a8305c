#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <vector>

#include "engine/core/vectors.h"

namespace undercroft {

constexpr float cell_size_m = 4;
constexpr float storey_height_m = 4;
constexpr int max_floors = 8;
constexpr int chunk_cells = 16;
constexpr float chunk_size_m = cell_size_m * chunk_cells;

/// How far from the origin a viewer may go. Viewers are held in doubles, which resolve 2 microns
/// there: finer than a float at the far side of a chunk.
constexpr double world_limit_m = 1e10;

/// Division that rounds down, so that cell -1 is in chunk -1. `divisor` is positive.
constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// A chunk's place. Geometry is stored in floats relative to its chunk's corner.
struct ChunkCoord {
    std::int64_t x = 0;
    std::int64_t z = 0;

    static ChunkCoord containing(glm::dvec3 point) {
        return {static_cast<std::int64_t>(std::floor(point.x / chunk_size_m)),
                static_cast<std::int64_t>(std::floor(point.z / chunk_size_m))};
    }

    [[nodiscard]] glm::dvec3 corner() const {
        return {static_cast<double>(x) * chunk_size_m, 0, static_cast<double>(z) * chunk_size_m};
    }

    /// This chunk's corner as seen from another's. Exact for chunks within sight of each other.
    [[nodiscard]] glm::vec3 offset_from(ChunkCoord other) const {
        return ChunkCoord{x - other.x, z - other.z}.corner();
    }

    /// 0 for the same chunk, 1 for its eight neighbours, and so on outward.
    [[nodiscard]] std::int64_t rings_from(ChunkCoord other) const {
        return std::max(std::abs(x - other.x), std::abs(z - other.z));
    }

    auto operator<=>(const ChunkCoord&) const = default;
};

/// A rectangle of chunks, both corners included.
struct ChunkRange {
    ChunkCoord first;
    ChunkCoord last;

    static ChunkRange around(ChunkCoord centre, std::int64_t radius) {
        return ChunkRange{centre, centre}.padded(radius);
    }

    [[nodiscard]] ChunkRange padded(std::int64_t rings) const {
        return {{first.x - rings, first.z - rings}, {last.x + rings, last.z + rings}};
    }

    [[nodiscard]] ChunkRange including(ChunkCoord chunk) const {
        return {{std::min(first.x, chunk.x), std::min(first.z, chunk.z)},
                {std::max(last.x, chunk.x), std::max(last.z, chunk.z)}};
    }

    /// Its width or depth is 0 or less if the two do not meet.
    [[nodiscard]] ChunkRange clipped(const ChunkRange& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.z, other.first.z)},
                {std::min(last.x, other.last.x), std::min(last.z, other.last.z)}};
    }

    [[nodiscard]] ChunkCoord nearest(ChunkCoord chunk) const {
        return {std::clamp(chunk.x, first.x, last.x), std::clamp(chunk.z, first.z, last.z)};
    }

    [[nodiscard]] std::int64_t width() const { return last.x - first.x + 1; }
    [[nodiscard]] std::int64_t depth() const { return last.z - first.z + 1; }

    [[nodiscard]] bool contains(ChunkCoord chunk) const {
        return chunk.x >= first.x && chunk.x <= last.x && chunk.z >= first.z && chunk.z <= last.z;
    }

    /// Every chunk, row by row.
    [[nodiscard]] std::vector<ChunkCoord> chunks() const {
        std::vector<ChunkCoord> all;
        for (std::int64_t z = first.z; z <= last.z; ++z) {
            for (std::int64_t x = first.x; x <= last.x; ++x) {
                all.push_back({x, z});
            }
        }
        return all;
    }

    bool operator==(const ChunkRange&) const = default;
};

}  // namespace undercroft
