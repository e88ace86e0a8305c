#include "generators/world/chart.h"

#include "generators/draw_image.h"
#include "generators/landscape/ramp.h"

namespace undercroft {
namespace {

/// Quieter than the land's own, so that marks and names stand out. In the order of `Biome`.
constexpr std::array<glm::vec3, biome_count> inks{{{0.72F, 0.62F, 0.38F},
                                                   {0.37F, 0.48F, 0.19F},
                                                   {0.45F, 0.42F, 0.22F},
                                                   {0.14F, 0.29F, 0.11F},
                                                   {0.11F, 0.23F, 0.15F},
                                                   {0.1F, 0.34F, 0.15F},
                                                   {0.36F, 0.33F, 0.29F},
                                                   {0.82F, 0.85F, 0.88F}}};
constexpr glm::vec3 shallows{0.22F, 0.48F, 0.52F};
constexpr glm::vec3 deeps{0.05F, 0.17F, 0.3F};

}  // namespace

Image chart_land(const Land& land) {
    return draw_image(land.samples.area(), [&](GridPoint point) {
        const LandSample& sample = land.samples[point];
        const float depth = land.sea_level - land.heights[point];
        glm::vec3 colour(0);
        for (std::size_t biome = 0; biome < biome_count; ++biome) {
            colour += inks.at(biome) * sample.biomes.at(biome);
        }
        const float tilt = (sample.slope.x + sample.slope.y) * 1.3F;
        colour *= 1 + 0.7F * tilt / (1 + std::abs(tilt));
        return glm::mix(colour, glm::mix(shallows, deeps, ramp(-3, 9, depth)),
                        ramp(-0.25F, 0.25F, depth));
    });
}

Image chart_cells(const Layout& layout) {
    return draw_image(layout.area(), [&](GridPoint cell) {
        switch (layout.at(0, cell)) {
            case Cell::solid:
                return glm::vec3(0.008F, 0.011F, 0.022F);
            case Cell::room:
                return glm::vec3(0.42F, 0.33F, 0.2F);
            case Cell::stairs:
                return glm::vec3(1, 0.45F, 0.08F);
            default:
                return glm::vec3(0.16F, 0.15F, 0.15F);
        }
    });
}

}  // namespace undercroft
