#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <string>
#include <vector>

namespace undercroft {

enum class Biome { beach, meadow, heath, forest, taiga, jungle, crag, snow };
constexpr std::size_t biome_count = 8;

/// In the order of the enumerators.
inline const std::vector<std::string>& biome_names() {
    static const std::vector<std::string> names{"beach", "meadow", "heath", "forest",
                                                "taiga", "jungle", "crag",  "snow"};
    return names;
}

/// A number for each biome.
using ByBiome = std::array<float, biome_count>;

/// For the largest of a species. The land is known only so far beyond a chunk.
constexpr float max_foot_m = 4;

/// The points round a foot of radius 1 at which it must meet the ground.
constexpr std::array<glm::vec2, 8> foot_points{{{1, 0},
                                                {0.7071F, 0.7071F},
                                                {0, 1},
                                                {-0.7071F, 0.7071F},
                                                {-1, 0},
                                                {-0.7071F, -0.7071F},
                                                {0, -1},
                                                {0.7071F, -0.7071F}}};

/// How a tree, rock, bush or piece of ground cover is scattered over the land.
struct Species {
    /// The share of the sites in each biome that it claims.
    ByBiome habitat{};

    /// The least distance between two of it, as a multiple of that between the sites of its role.
    float spacing_factor = 1;

    float patchiness = 0;    ///< From 0 for evenly spread to 1 for groves and drifts alone.
    float variety = 0.2F;    ///< Its size varies by this share either way.
    float foot = 0;          ///< Half the width of what touches the ground: a tree's trunk.
    float sway = 0;          ///< How far the wind moves its top, in metres.
    bool blends_in = false;  ///< It is tinted as the turf under it is.

    bool operator==(const Species&) const = default;
};

}  // namespace undercroft
