#include "engine/scene/grain.h"

#include "engine/core/grid.h"
#include "engine/core/random.h"

namespace undercroft {
namespace {

constexpr int grain_side = 512;
constexpr int mosaic_cells = 16;

/// Two random numbers from 0 to 1 at each point of a lattice that wraps round.
class Lattice {
public:
    Lattice(int cells, Seed seed) : cells_(cells), values_({{0, 0}, {cells, cells}}, {}) {
        Random random(seed);
        for (const GridPoint point : values_.area()) {
            values_[point].x = random.uniform(0, 1);
            values_[point].y = random.uniform(0, 1);
        }
    }

    [[nodiscard]] glm::vec2 at(GridPoint point) const { return values_[point & (cells_ - 1)]; }

    [[nodiscard]] glm::vec2 smooth_at(glm::vec2 uv) const {
        const glm::vec2 place = uv * static_cast<float>(cells_);
        const GridPoint cell(place);
        const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, place - glm::vec2(cell));
        return glm::mix(glm::mix(at(cell), at(cell + GridPoint(1, 0)), share.x),
                        glm::mix(at(cell + GridPoint(0, 1)), at(cell + 1), share.x), share.y);
    }

private:
    int cells_;  ///< A power of two.
    Grid<glm::vec2> values_;
};

GridPoint nearest_cell(const Lattice& centres, glm::vec2 place) {
    const GridPoint own(place);
    GridPoint nearest = own;
    float least = mosaic_cells;
    for (const GridPoint cell : GridRect{own - 1, own + 2}) {
        const glm::vec2 off = glm::vec2(cell) + centres.at(cell) - place;
        nearest = glm::dot(off, off) < least ? cell : nearest;
        least = std::min(least, glm::dot(off, off));
    }
    return nearest;
}

}  // namespace

Image make_grain() {
    const Seed seed;
    const Lattice centres(mosaic_cells, seed.derive("centres"));
    const Lattice tilts(mosaic_cells, seed.derive("tilts"));
    std::vector<Lattice> octaves;
    for (int cells = 16; cells <= 128; cells *= 2) {
        octaves.emplace_back(cells, seed.derive(cells));
    }

    Image image{grain_side, grain_side, {}};
    for (const GridPoint texel : GridRect{{0, 0}, {grain_side, grain_side}}) {
        const glm::vec2 uv = glm::vec2(texel) / float{grain_side};

        // Each octave is pushed about by the one before, which hides its lattice.
        glm::vec2 clouds(0.5F);
        glm::vec2 pushed = uv + 1.0F;
        float weight = 0.66F;
        for (const Lattice& octave : octaves) {
            const glm::vec2 noise = octave.smooth_at(pushed) - 0.5F;
            clouds += noise * weight;
            pushed += glm::vec2(noise.y, noise.x) * (weight * 0.04F);
            weight *= 0.55F;
        }
        const glm::vec2 tilt = tilts.at(nearest_cell(centres, uv * float{mosaic_cells}));
        for (const float channel : {clouds.x, clouds.y, tilt.x, tilt.y}) {
            image.rgba.push_back(static_cast<std::uint8_t>(glm::clamp(channel, 0.0F, 1.0F) * 255));
        }
    }
    return image;
}

}  // namespace undercroft
