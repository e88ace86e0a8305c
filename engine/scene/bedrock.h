#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"
#include "engine/scene/lighting/shadow_geometry.h"

namespace undercroft {

/// The crag that a level is shown standing on follows its outline, and ends within this of it.
constexpr float bedrock_reach_m = 8;
constexpr float bedrock_depth_m = 9;

/// The area that bears on one chunk's bedrock.
constexpr Rect bedrock_survey{glm::vec2(-bedrock_reach_m),
                              glm::vec2(chunk_size_m + bedrock_reach_m)};

/// One cell of that crag. It is scenery, which shaders/bedrock.vert shapes from these distances:
/// nothing collides with it, and it is not exported.
struct BedrockCell {
    static constexpr int side = 4;
    static constexpr std::uint8_t raised = 128;

    GridPoint cell;

    /// From each of 4 x 4 points across the cell, row by row, to the nearest building piece: 127
    /// is `bedrock_reach_m`. Neighbours share their edges' points.
    ///
    /// `raised` is added at a point where the rock rises to the tops of the walls. It fills a gap
    /// of one cell between them, which from above would otherwise pass for a corridor.
    std::array<std::uint8_t, std::size_t{side} * side> distances;

    bool operator==(const BedrockCell&) const = default;
};

/// The cells of one chunk that carry the floor at `height`, but for those that the floor hides and
/// those that its stairs go down through. `shadow_geometry` must hold all that is in
/// `bedrock_survey`.
std::vector<BedrockCell> find_bedrock(const ShadowGeometry& shadow_geometry, float height);

}  // namespace undercroft
