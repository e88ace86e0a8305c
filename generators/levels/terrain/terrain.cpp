#include "generators/levels/terrain/terrain.h"

#include "generators/land/land_level.h"

namespace undercroft {
namespace {

constexpr int min_size = 16;
constexpr int max_size = 2049;

const ParameterTable<TerrainParameters>& terrain_table() {
    using P = TerrainParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("size", &P::size, min_size, max_size, "samples",
                     "Along each side. Samples are 2 m apart.")
            .flag("island", &P::island,
                  "Sink the land into the sea on all sides. Otherwise it is cut off square.")
            .include(&P::land, land_table());
    return table;
}

std::vector<Preset> terrain_presets() {
    return {
        {"classic", "One octave of plain Perlin noise, on 64 x 64 samples.",
         Value::record({{"size", 64},
                        {"island", false},
                        {"frequency", 0.1},
                        {"height", 15},
                        {"octaves", 1},
                        {"warp", 0},
                        {"ridges", 0},
                        {"plains", 0},
                        {"sea_level", -6}}),
         "1"},
        {"highlands", "A cold, wooded stretch of mainland, with lochs.",
         Value::record({{"size", 513},
                        {"island", false},
                        {"frequency", 0.005},
                        {"height", 130},
                        {"temperature", 14},
                        {"moisture", 0.54}}),
         "2"},
        {"tropics", "A low, hot island of palms, ringed by cays.",
         Value::record({{"frequency", 0.016},
                        {"height", 55},
                        {"gain", 0.4},
                        {"sea_level", 2},
                        {"warp", 0.8},
                        {"ridges", 0.6},
                        {"temperature", 34}}),
         "2", Value::record({{"time_of_day", 11}})},
    };
}

}  // namespace

std::shared_ptr<const Level> generate_terrain(const TerrainParameters& parameters, Seed seed,
                                              const std::shared_ptr<const Kit>& kit) {
    return std::make_shared<const LandLevel>(parameters.land,
                                             Landscape::Square{parameters.size, parameters.island},
                                             seed.derive("landscape"), kit);
}

Generator terrain_generator() {
    return Generator{.name = "terrain",
                     .summary = "A landscape from noise, with seas, mountains and forests.",
                     .own_kit = "nature",
                     .presets = terrain_presets()}
        .bound_to(terrain_table(), generate_terrain);
}

}  // namespace undercroft
