#include "generators/algorithms/noise/noise.h"

#include <algorithm>
#include <cmath>

#include "engine/core/heading.h"
#include "generators/algorithms/noise/lattice.h"

namespace undercroft {
namespace {

using lattice::LatticePlace;

/// Each octave is turned this much further than the last, so that their lattices never line up.
constexpr float turn_degrees = 37;

/// A finer lattice is no more random, and would overflow the fixed point.
constexpr double most_cells_a_sample = 16;

LatticeAxis axis_along(glm::dvec2 cells_a_sample, Seed seed) {
    const auto fixed = [](double cells) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(cells * 0x1p32));
    };
    return {seed.bits(), fixed(cells_a_sample.x), fixed(cells_a_sample.y), cells_a_sample};
}

LatticePlace locate(const LatticeAxis& axis, SampleCoord sample, glm::vec2 push) {
    const LatticePlace column = lattice::column_place(axis, sample.x);
    const LatticePlace row = lattice::row_place(axis, sample.y);
    const float within =
        (column.fraction + row.fraction) + (push.x * axis.per_push.x + push.y * axis.per_push.y);
    const float whole = std::floor(within);
    return {column.cell + row.cell + static_cast<std::uint32_t>(static_cast<std::int32_t>(whole)),
            within - whole};
}

/// The height at (x, z) of the slope through a corner. The hash's top three bits choose it.
float slope(std::uint32_t u, std::uint32_t v, std::uint32_t salt, float x, float z) {
    const std::uint32_t hash =
        (u * lattice::along_u ^ v * lattice::along_v ^ salt) * lattice::mixer;
    const bool is_mirrored = (hash >> 31) != 0;
    const float major = is_mirrored ? z : x;
    const float minor = (is_mirrored ? x : z) * lattice::minor;
    return ((hash >> 30 & 1) != 0 ? -major : major) + ((hash >> 29 & 1) != 0 ? -minor : minor);
}

/// Level at both ends, with no curvature there either.
float fade(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

float blend(float from, float to, float share) {
    return from + (to - from) * share;
}

/// Blends the slopes through the four corners of a square.
float perlin(LatticePlace u, LatticePlace v, std::uint32_t salt) {
    const float x = u.fraction;
    const float z = v.fraction;
    const float near = blend(slope(u.cell, v.cell, salt, x, z),
                             slope(u.cell + 1, v.cell, salt, x - 1, z), fade(x));
    const float far = blend(slope(u.cell, v.cell + 1, salt, x, z - 1),
                            slope(u.cell + 1, v.cell + 1, salt, x - 1, z - 1), fade(x));
    return blend(near, far, fade(z)) * lattice::perlin_scale;
}

/// Adds the slopes through the three corners of a triangle, each dying away with distance.
float simplex(LatticePlace u, LatticePlace v, std::uint32_t salt) {
    const auto corner = [&](std::uint32_t du, std::uint32_t dv) {
        const float along_u = u.fraction - static_cast<float>(du);
        const float along_v = v.fraction - static_cast<float>(dv);
        const float shift = (along_u + along_v) * lattice::unskew;
        const float x = along_u - shift;
        const float z = along_v - shift;
        const float reach = std::max(0.5F - x * x - z * z, 0.0F);
        return (reach * reach) * (reach * reach) * slope(u.cell + du, v.cell + dv, salt, x, z);
    };
    const float middle = u.fraction > v.fraction ? corner(1, 0) : corner(0, 1);
    return (corner(0, 0) + middle + corner(1, 1)) * lattice::simplex_scale;
}

}  // namespace

Noise::Noise(const Fractal& fractal, Seed seed) : fractal_(fractal) {
    double frequency = fractal.frequency;
    float amplitude = 1;
    float total = 0;
    for (int index = 0; index < fractal.octaves; ++index) {
        const Heading turn = Heading::from_yaw(turn_degrees * static_cast<float>(index));
        const glm::dvec2 u = glm::dvec2(turn.across()) * frequency;
        const glm::dvec2 v = glm::dvec2(turn.forward()) * frequency;
        const glm::dvec2 skew = (u + v) * (fractal.kind == NoiseKind::simplex ? lattice::skew : 0);

        const Seed own = seed.derive(index);
        octaves_.push_back({axis_along(u + skew, own.derive("u")),
                            axis_along(v + skew, own.derive("v")),
                            static_cast<std::uint32_t>(own.bits()), amplitude});
        total += amplitude;
        amplitude *= fractal.gain;
        frequency = std::min(frequency * fractal.lacunarity, most_cells_a_sample);
    }
    for (Octave& octave : octaves_) {
        octave.amplitude /= total;
    }
}

float Noise::at(SampleCoord sample, glm::vec2 push) const {
    float sum = 0;
    float weight = 1;
    for (const Octave& octave : octaves_) {
        const LatticePlace u = locate(octave.u, sample, push);
        const LatticePlace v = locate(octave.v, sample, push);
        float value = fractal_.kind == NoiseKind::perlin ? perlin(u, v, octave.salt)
                                                         : simplex(u, v, octave.salt);
        if (fractal_.is_ridged) {
            const float near = std::max(lattice::crest_width - std::abs(value), 0.0F);
            const float crest = 1 - std::abs(value) - near * near * lattice::crest_rounding;
            value = crest * crest * weight;
            weight = std::min(value * lattice::ridge_feedback, 1.0F);
        }
        sum += value * octave.amplitude;
    }
    return sum;
}

}  // namespace undercroft
