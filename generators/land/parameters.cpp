#include "generators/land/parameters.h"

#include "generators/level/rolls.h"

namespace undercroft {

const ParameterTable<LandParameters>& land_table() {
    using P = LandParameters;
    static const auto table =
        ParameterTable<P>()
            .real("frequency", &P::frequency, 0.001F, 0.25F, "",
                  "Of the first octave, in cycles a sample. Lower values give broader land, and "
                  "flatten an island that is too small for it.")
            .real("height", &P::height, 0, 400, "m", "What the noise is multiplied by.")
            .integer("octaves", &P::octaves, 1, 10, "",
                     "How many ever finer layers of noise are added.")
            .real("lacunarity", &P::lacunarity, 1.2F, 4, "",
                  "Each octave's frequency, as a multiple of the one before.")
            .real("gain", &P::gain, 0, 1, "",
                  "Each octave's strength, as a share of the one before. Higher is rougher.")
            .real("sea_level", &P::sea_level, -100, 100, "m", "Whatever is lower is under water.")
            .real("tree_spacing", &P::tree_spacing, 2, 32, "m",
                  "The least distance between two trees. Some species keep further apart.")
            .group("shape")
            .choice("noise", &P::noise, {"perlin", "simplex"},
                    "Perlin noise has a square lattice, and simplex noise a triangular one.")
            .real("warp", &P::warp, 0, 2, "",
                  "How far other noise pushes the land about, into bays and spurs.")
            .real("ridges", &P::ridges, 0, 1, "", "How high the mountain ranges rise.")
            .real("plains", &P::plains, 0, 1, "",
                  "How much the land between the ranges is flattened, and cut into bluffs.")
            .group("climate")
            .real("moisture", &P::moisture, 0, 1, "", "From dunes and heath to unbroken forest.")
            .real("temperature", &P::temperature, -10, 35, "C",
                  "At sea level. It falls with height, from palms to pines and then to snow.")
            .real("undergrowth", &P::undergrowth, 0, 1, "",
                  "The share of the bushes, grass and flowers that is kept.")
            .integer("prop_reroll", &P::prop_reroll, 0, max_reroll, "",
                     "Each value scatters other trees, rocks and plants over the same land.");
    return table;
}

}  // namespace undercroft
