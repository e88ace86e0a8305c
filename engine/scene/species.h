#pragma once

#include <array>
#include <string>
#include <vector>

namespace undercroft {

enum class Biome { beach, meadow, heath, forest, taiga, crag, snow };
constexpr std::size_t biome_count = 7;

/// In the order of the enumerators.
inline const std::vector<std::string>& biome_names() {
    static const std::vector<std::string> names{"beach", "meadow", "heath", "forest",
                                                "taiga", "crag",   "snow"};
    return names;
}

/// A number for each biome.
using ByBiome = std::array<float, biome_count>;

constexpr float max_foot_m = 4;

/// How a tree, rock, bush or piece of ground cover is scattered over the land.
struct Species {
    /// The share of the sites in each biome that it takes.
    ByBiome habitat{};

    /// The least distance between two of it, as a multiple of that between the sites of its role.
    float spacing = 1;

    float patchiness = 0;    ///< From 0 for evenly spread to 1 for groves and drifts alone.
    float variety = 0.2F;    ///< Its size varies by this share either way.
    float foot = 0;          ///< Half the width of what touches the ground: a tree's trunk.
    float sway = 0;          ///< How far the wind moves its top, in metres.
    bool blends_in = false;  ///< It is tinted as the turf under it is.

    bool operator==(const Species&) const = default;
};

}  // namespace undercroft
