#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft {

/// OBJ or MTL text that tinyobjloader reads correctly.
struct WavefrontText {
    struct Object {
        std::string name;
        std::size_t first_face = 0;
    };

    std::string text;
    std::size_t triangles = 0;
    std::vector<Object> objects{{}};              ///< The first has the faces before any `o`.
    std::vector<int> face_sizes;                  ///< The number of corners of each face, in order.
    std::vector<std::string> material_libraries;  ///< What followed each `mtllib`.
    std::vector<std::string> material_names;      ///< Material `i` is called "i" in `text`.
    std::vector<std::string> texture_names;       ///< Likewise for each `map_Kd` and `map_d`.
};

/// Prepares an OBJ or MTL file for tinyobjloader, which by itself drops a vertex after a byte-order
/// mark, reads UTF-16 as empty, refuses continued lines and trailing comments, cuts names at
/// spaces, takes "1,5" for 1 and hands back indices that are out of range.
///
/// Throws an `InputError` with `source` and the line for a bad number or index.
WavefrontText prepare_wavefront(std::string_view bytes, const std::string& source);

/// The format's colours run to 1, and a few files overshoot a little for brightness. Those with a
/// channel past 2 were written from 0 to 255.
inline bool are_colours_in_bytes(std::span<const float> channels) {
    return std::any_of(channels.begin(), channels.end(), [](float it) { return it > 2; });
}

}  // namespace undercroft
