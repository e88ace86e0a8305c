#include "generators/kit/palette.h"

#include <array>

namespace undercroft {
namespace {

// Sandstone has the colours that the engine starts with.
// clang-format off
constexpr std::array<Atmosphere::Mood, 3> moods{{
    // sky tint               vault light                vault fog                   turf                       rock
    {},
    {{0.80F, 1.10F, 0.86F}, {0.090F, 0.185F, 0.235F}, {0.008F, 0.028F, 0.030F}, {0.055F, 0.135F, 0.055F}, {0.105F, 0.125F, 0.115F}},
    {{1.20F, 0.85F, 1.00F}, {0.170F, 0.165F, 0.360F}, {0.020F, 0.010F, 0.032F}, {0.130F, 0.050F, 0.045F}, {0.060F, 0.055F, 0.080F}},
}};

constexpr std::array<Atmosphere::Terrain, 3> terrains{{
    // turf tint              sand                    stone                      shallows                   deeps
    {},
    {{0.55F, 0.85F, 1.45F}, {0.36F, 0.36F, 0.29F}, {0.140F, 0.165F, 0.160F}, {0.035F, 0.220F, 0.170F}, {0.006F, 0.050F, 0.070F}},
    {{1.55F, 0.50F, 0.95F}, {0.10F, 0.09F, 0.11F}, {0.070F, 0.064F, 0.090F}, {0.090F, 0.110F, 0.260F}, {0.016F, 0.018F, 0.075F}},
}};
// clang-format on

}  // namespace

const std::vector<std::string>& palette_names() {
    static const std::vector<std::string> names{"sandstone", "mossy_crypt", "obsidian"};
    return names;
}

Environment environment_in(Palette palette) {
    const auto number = static_cast<std::size_t>(palette);
    return {.palette = palette, .mood = moods.at(number), .terrain = terrains.at(number)};
}

}  // namespace undercroft
