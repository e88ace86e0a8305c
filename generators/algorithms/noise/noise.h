#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/random.h"

namespace undercroft {

enum class NoiseKind { perlin, simplex };

/// A fractal sum of gradient noise over an endless grid of samples.
struct Fractal {
    NoiseKind kind = NoiseKind::perlin;
    float frequency = 0.1F;  ///< Of the first octave, in lattice cells a sample.
    int octaves = 1;
    float lacunarity = 2;  ///< Each octave's frequency, over that of the one before.
    float gain = 0.5F;     ///< The same for amplitude.

    /// Folds each octave into crests, and gives it detail only where those before it are high. The
    /// sum is then from 0 to 1, rather than from -1 to 1.
    bool is_ridged = false;
};

using SampleCoord = glm::vec<2, std::int64_t>;

/// Some samples: point p of `area` is the sample `origin + p * stride`.
struct SampleTile {
    SampleCoord origin{};
    GridRect area;
    int stride = 1;

    [[nodiscard]] SampleCoord sample(GridPoint point) const {
        return origin + SampleCoord(point) * std::int64_t{stride};
    }
};

/// Domain warping: how far each point of a tile is pushed before the noise is read, in samples.
struct Warp {
    Grid<float> x;
    Grid<float> z;
};

/// One axis of an octave's lattice, as a function of the sample. It is in fixed point, with 32 bits
/// of cell above 32 of fraction, so a sample is placed exactly however far out it is.
struct LatticeAxis {
    std::uint64_t offset = 0;
    std::uint64_t per_column = 0;
    std::uint64_t per_row = 0;
    glm::vec2 per_push{};  ///< The same two, in cells.
};

struct Octave {
    LatticeAxis u;
    LatticeAxis v;
    std::uint32_t salt = 0;
    float amplitude = 0;
};

/// A field of noise. A sample's value has the same bits from `at`, and from `fill` in any tile and
/// on any processor.
class Noise {
public:
    Noise(const Fractal& fractal, Seed seed);

    /// The scalar reference.
    [[nodiscard]] float at(SampleCoord sample, glm::vec2 push = {}) const;

    /// A whole tile, with the widest vectors that the processor has. `warp` covers the same area.
    [[nodiscard]] Grid<float> fill(const SampleTile& tile, const Warp* warp = nullptr) const;

    [[nodiscard]] const Fractal& fractal() const { return fractal_; }
    [[nodiscard]] const std::vector<Octave>& octaves() const { return octaves_; }

private:
    Fractal fractal_;
    std::vector<Octave> octaves_;
};

}  // namespace undercroft
