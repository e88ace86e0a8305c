#pragma once

// What the scalar noise in noise.cpp and its vector twin in fill_tile.cpp share.

#include "generators/algorithms/noise/noise.h"

namespace undercroft::lattice {

/// Odd multipliers that hash a corner: (u * along_u ^ v * along_v ^ salt) * mixer.
constexpr std::uint32_t along_u = 0x9E3779B1;
constexpr std::uint32_t along_v = 0x7FEB352D;
constexpr std::uint32_t mixer = 0x846CA68B;

/// The eight gradients are (+-1, +-tan 22.5 degrees) and their mirror images in the diagonal. None
/// lies along an axis.
constexpr float minor = 0.41421356F;

/// These bring each kind's extremes to just within -1 and 1.
constexpr float perlin_scale = 1.39F;
constexpr float simplex_scale = 91.5F;

/// From the plane to a lattice of triangles' corners, and back: (sqrt 3 - 1) / 2, (3 - sqrt 3) / 6.
constexpr double skew = 0.36602540378443865;
constexpr float unskew = 0.21132487F;

/// A crest is rounded off this near to the fold, so that samples across it make no saw teeth.
constexpr float crest_width = 0.12F;
constexpr float crest_rounding = 1 / (2 * crest_width);

/// How soon a ridged octave lets the next one through at full strength.
constexpr float ridge_feedback = 3;

/// A fixed-point coordinate, taken apart. The fraction keeps the 24 bits that a float can hold.
struct LatticePlace {
    std::uint32_t cell;
    float fraction;
};

inline LatticePlace split(std::uint64_t fixed) {
    return {static_cast<std::uint32_t>(fixed >> 32),
            static_cast<float>(static_cast<std::int32_t>(fixed >> 8 & 0xFFFFFF)) * 0x1p-24F};
}

/// A sample's place along an axis is the sum of its column's and its row's.
inline LatticePlace column_place(const LatticeAxis& axis, std::int64_t column) {
    return split(axis.per_column * static_cast<std::uint64_t>(column));
}

inline LatticePlace row_place(const LatticeAxis& axis, std::int64_t row) {
    return split(axis.offset + axis.per_row * static_cast<std::uint64_t>(row));
}

}  // namespace undercroft::lattice
