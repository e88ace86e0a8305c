#pragma once

#include <array>
#include <string>
#include <vector>

namespace undercroft {

enum class Quality { low, medium, high };

/// In the order of the enumerators.
inline const std::vector<std::string>& quality_names() {
    static const std::vector<std::string> names{"low", "medium", "high"};
    return names;
}

/// What a quality spends. Shaders scale their own work by QUALITY.
struct QualitySettings {
    int samples;   ///< For anti-aliasing; 0 for none. OpenGL 3.3 guarantees 4.
    float detail;  ///< Meshes are chosen as if pieces looked this many times as large.
    int cascades;
    int cascade_texels;

    /// Whether the scene is kept in linear light, for ambient occlusion and bloom. If not, it is
    /// drawn straight to the screen in one pass.
    bool is_composited;

    bool has_lamp_shadows;  ///< Of props. Walls stop lamplight at every quality.
};

constexpr QualitySettings settings_for(Quality quality) {
    constexpr std::array<QualitySettings, 3> all{{
        {0, 1, 1, 1536, false, false},
        {2, 1.5F, 2, 2048, true, false},
        {4, 2.5F, 3, 3072, true, true},
    }};
    return all.at(static_cast<std::size_t>(quality));
}

}  // namespace undercroft
