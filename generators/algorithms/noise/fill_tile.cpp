// Noise::fill: the arithmetic of noise.cpp, operation for operation, on a vector of samples.
//
// Highway compiles the inner namespace once for each instruction set, by including this file again.
// Nothing here may use a fused multiply-add, which only some of them have.

#include <algorithm>
#include <array>

#include "generators/algorithms/noise/lattice.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generators/algorithms/noise/fill_tile.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace undercroft::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> reals;
constexpr hn::ScalableTag<std::int32_t> integers;
constexpr hn::ScalableTag<std::uint32_t> words;
using Reals = hn::Vec<decltype(reals)>;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Reals all(float value) {
    return hn::Set(reals, value);
}

HWY_INLINE Words all_bits(std::uint32_t value) {
    return hn::Set(words, value);
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

/// All eight gradients fit in a vector, so one is looked up. Multiplying by 1 or -1 is exact.
HWY_INLINE Reals slope_for(Words hash, Reals x, Reals z) {
    constexpr float m = lattice::minor;
    static constexpr std::array<float, 16> along_x{1, 1, -1, -1, m, -m, m, -m};
    static constexpr std::array<float, 16> along_z{m, -m, m, -m, 1, 1, -1, -1};
    const auto index = hn::IndicesFromVec(reals, hn::ShiftRight<29>(hash));
    return hn::Add(hn::Mul(x, hn::TableLookupLanes(hn::LoadU(reals, along_x.data()), index)),
                   hn::Mul(z, hn::TableLookupLanes(hn::LoadU(reals, along_z.data()), index)));
}

#else

HWY_INLINE Reals slope_for(Words hash, Reals x, Reals z) {
    const auto is_mirrored =
        hn::RebindMask(reals, hn::Lt(hn::BitCast(integers, hash), hn::Zero(integers)));
    const Reals major = hn::IfThenElse(is_mirrored, z, x);
    const Reals minor = hn::Mul(hn::IfThenElse(is_mirrored, x, z), all(lattice::minor));

    const auto sign = [](Words bits) HWY_ATTR {
        return hn::And(hn::BitCast(reals, bits), hn::SignBit(reals));
    };
    return hn::Add(hn::Xor(major, sign(hn::ShiftLeft<1>(hash))),
                   hn::Xor(minor, sign(hn::ShiftLeft<2>(hash))));
}

#endif

/// `u` and `v` are already multiplied by their hashing constants.
HWY_INLINE Reals slope(Words u, Words v, Words salt, Reals x, Reals z) {
    return slope_for(hn::Mul(hn::Xor(u, hn::Xor(v, salt)), all_bits(lattice::mixer)), x, z);
}

HWY_INLINE Reals fade(Reals t) {
    const Reals inner = hn::Add(hn::Mul(t, hn::Sub(hn::Mul(t, all(6)), all(15))), all(10));
    return hn::Mul(hn::Mul(hn::Mul(t, t), t), inner);
}

HWY_INLINE Reals blend(Reals from, Reals to, Reals share) {
    return hn::Add(from, hn::Mul(hn::Sub(to, from), share));
}

HWY_INLINE Reals perlin(Words u, Words v, Words salt, Reals x, Reals z) {
    const Words next_u = hn::Add(u, all_bits(lattice::along_u));
    const Words next_v = hn::Add(v, all_bits(lattice::along_v));
    const Reals next_x = hn::Sub(x, all(1));
    const Reals next_z = hn::Sub(z, all(1));
    const Reals across = fade(x);
    const Reals near = blend(slope(u, v, salt, x, z), slope(next_u, v, salt, next_x, z), across);
    const Reals far = blend(slope(u, next_v, salt, x, next_z),
                            slope(next_u, next_v, salt, next_x, next_z), across);
    return hn::Mul(blend(near, far, fade(z)), all(lattice::perlin_scale));
}

HWY_INLINE Reals simplex_corner(Words u, Words v, Words salt, Reals along_u, Reals along_v) {
    const Reals shift = hn::Mul(hn::Add(along_u, along_v), all(lattice::unskew));
    const Reals x = hn::Sub(along_u, shift);
    const Reals z = hn::Sub(along_v, shift);
    const Reals reach = hn::Max(hn::Sub(hn::Sub(all(0.5F), hn::Mul(x, x)), hn::Mul(z, z)), all(0));
    const Reals square = hn::Mul(reach, reach);
    return hn::Mul(hn::Mul(square, square), slope(u, v, salt, x, z));
}

HWY_INLINE Reals simplex(Words u, Words v, Words salt, Reals x, Reals z) {
    const Words next_u = hn::Add(u, all_bits(lattice::along_u));
    const Words next_v = hn::Add(v, all_bits(lattice::along_v));
    const Reals next_x = hn::Sub(x, all(1));
    const Reals next_z = hn::Sub(z, all(1));
    const auto is_lower = hn::Gt(x, z);
    const auto is_lower_word = hn::RebindMask(words, is_lower);
    const Reals middle = simplex_corner(
        hn::IfThenElse(is_lower_word, next_u, u), hn::IfThenElse(is_lower_word, v, next_v), salt,
        hn::IfThenElse(is_lower, next_x, x), hn::IfThenElse(is_lower, z, next_z));
    const Reals sum = hn::Add(hn::Add(simplex_corner(u, v, salt, x, z), middle),
                              simplex_corner(next_u, next_v, salt, next_x, next_z));
    return hn::Mul(sum, all(lattice::simplex_scale));
}

HWY_INLINE Reals crest_of(Reals value) {
    const Reals near = hn::Max(hn::Sub(all(lattice::crest_width), hn::Abs(value)), all(0));
    return hn::Sub(hn::Sub(all(1), hn::Abs(value)),
                   hn::Mul(hn::Mul(near, near), all(lattice::crest_rounding)));
}

/// Where each column of a tile lies along one axis of one octave.
struct Columns {
    explicit Columns(std::size_t count) : cells(count), fractions(count) {}

    void place(const LatticeAxis& axis, std::uint32_t multiplier, const SampleTile& tile) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const GridPoint point(tile.area.min.x + static_cast<int>(i), 0);
            const lattice::LatticePlace place = lattice::column_place(axis, tile.sample(point).x);
            cells[i] = place.cell * multiplier;
            fractions[i] = place.fraction;
        }
    }

    std::vector<std::uint32_t> cells;  ///< Times the axis's hashing constant.
    std::vector<float> fractions;
};

/// A tile's working values, in rows that are padded to whole vectors.
struct Sheet {
    std::size_t row_length;
    std::vector<float> sums;
    std::vector<float> weights;   ///< Empty unless the noise is ridged.
    std::vector<float> pushes_x;  ///< Both empty unless it is warped.
    std::vector<float> pushes_z;
    Columns u{row_length};
    Columns v{row_length};
};

/// Returns the fractions, and carries the whole part into `cells`. With no warp that is 0 or 1.
template <bool is_warped>
HWY_INLINE Reals locate(Reals within, std::uint32_t multiplier, Words& cells) {
    if constexpr (is_warped) {
        const Reals whole = hn::Floor(within);
        const Words count = hn::BitCast(words, hn::ConvertTo(integers, whole));
        cells = hn::Add(cells, hn::Mul(count, all_bits(multiplier)));
        return hn::Sub(within, whole);
    } else {
        const Reals carries = hn::VecFromMask(reals, hn::Ge(within, all(1)));
        cells = hn::Add(cells, hn::And(hn::BitCast(words, carries), all_bits(multiplier)));
        return hn::Sub(within, hn::And(carries, all(1)));
    }
}

HWY_INLINE Reals push_along(glm::vec2 per_push, Reals x, Reals z) {
    return hn::Add(hn::Mul(x, all(per_push.x)), hn::Mul(z, all(per_push.y)));
}

template <NoiseKind kind, bool is_warped>
void add_octave_to_row(const Octave& octave, std::int64_t sample_row, std::size_t first,
                       Sheet& sheet) {
    const lattice::LatticePlace row_u = lattice::row_place(octave.u, sample_row);
    const lattice::LatticePlace row_v = lattice::row_place(octave.v, sample_row);
    const Words salt = all_bits(octave.salt);
    const Reals amplitude = all(octave.amplitude);

    // Copied, since the compiler must assume that a store changes the vectors that hold them.
    const float* const fractions_u = sheet.u.fractions.data();
    const float* const fractions_v = sheet.v.fractions.data();
    const std::uint32_t* const cells_u = sheet.u.cells.data();
    const std::uint32_t* const cells_v = sheet.v.cells.data();
    float* const sums = &sheet.sums[first];
    float* const weights = sheet.weights.empty() ? nullptr : &sheet.weights[first];

    for (std::size_t i = 0, end = sheet.row_length; i < end; i += hn::Lanes(reals)) {
        Reals x = hn::Add(hn::LoadU(reals, fractions_u + i), all(row_u.fraction));
        Reals z = hn::Add(hn::LoadU(reals, fractions_v + i), all(row_v.fraction));
        if constexpr (is_warped) {
            const Reals push_x = hn::LoadU(reals, &sheet.pushes_x[first + i]);
            const Reals push_z = hn::LoadU(reals, &sheet.pushes_z[first + i]);
            x = hn::Add(x, push_along(octave.u.per_push, push_x, push_z));
            z = hn::Add(z, push_along(octave.v.per_push, push_x, push_z));
        }
        Words u = hn::Add(hn::LoadU(words, cells_u + i), all_bits(row_u.cell * lattice::along_u));
        Words v = hn::Add(hn::LoadU(words, cells_v + i), all_bits(row_v.cell * lattice::along_v));
        x = locate<is_warped>(x, lattice::along_u, u);
        z = locate<is_warped>(z, lattice::along_v, v);

        Reals value =
            kind == NoiseKind::perlin ? perlin(u, v, salt, x, z) : simplex(u, v, salt, x, z);
        if (weights != nullptr) {
            const Reals crest = crest_of(value);
            value = hn::Mul(hn::Mul(crest, crest), hn::LoadU(reals, weights + i));
            hn::StoreU(hn::Min(hn::Mul(value, all(lattice::ridge_feedback)), all(1)), reals,
                       weights + i);
        }
        hn::StoreU(hn::Add(hn::LoadU(reals, sums + i), hn::Mul(value, amplitude)), reals, sums + i);
    }
}

template <bool is_warped>
auto row_adder(NoiseKind kind) {
    return kind == NoiseKind::perlin ? add_octave_to_row<NoiseKind::perlin, is_warped>
                                     : add_octave_to_row<NoiseKind::simplex, is_warped>;
}

std::vector<float> padded(const Grid<float>& grid, std::size_t row_length) {
    const GridRect area = grid.area();
    std::vector<float> rows(row_length * area.size().y);
    for (int row = 0; row < area.size().y; ++row) {
        std::copy_n(&grid[area.min + GridPoint(0, row)], area.size().x, &rows[row * row_length]);
    }
    return rows;
}

}  // namespace

void fill_tile(const Noise& noise, const SampleTile& tile, const Warp* warp, Grid<float>& filled) {
    const GridPoint size = tile.area.size();
    const std::size_t row_length = hwy::RoundUpTo(size.x, hn::Lanes(reals));
    Sheet sheet{row_length, std::vector<float>(row_length * size.y)};
    sheet.weights.resize(noise.fractal().is_ridged ? sheet.sums.size() : 0, 1);
    if (warp != nullptr) {
        sheet.pushes_x = padded(warp->x, row_length);
        sheet.pushes_z = padded(warp->z, row_length);
    }

    const auto add_to_row = warp != nullptr ? row_adder<true>(noise.fractal().kind)
                                            : row_adder<false>(noise.fractal().kind);
    for (const Octave& octave : noise.octaves()) {
        sheet.u.place(octave.u, lattice::along_u, tile);
        sheet.v.place(octave.v, lattice::along_v, tile);
        for (int row = 0; row < size.y; ++row) {
            add_to_row(octave, tile.sample({0, tile.area.min.y + row}).y, row * row_length, sheet);
        }
    }
    for (int row = 0; row < size.y; ++row) {
        std::copy_n(&sheet.sums[row * row_length], size.x,
                    &filled[tile.area.min + GridPoint(0, row)]);
    }
}

}  // namespace undercroft::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace undercroft {

HWY_EXPORT(fill_tile);

Grid<float> Noise::fill(const SampleTile& tile, const Warp* warp) const {
    Grid<float> filled(tile.area, 0);
    if (!tile.area.empty()) {
        HWY_DYNAMIC_DISPATCH(fill_tile)(*this, tile, warp, filled);
    }
    return filled;
}

}  // namespace undercroft
#endif
