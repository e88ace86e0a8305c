#pragma once

#include <vector>

#include "engine/scene/mesh.h"

namespace undercroft {

/// A small luminous part of a mesh, such as a flame, which a halo is drawn round.
struct Glow {
    Bounds bounds;
    std::size_t part;  ///< The index of the dimmest of its parts, whose colour is the deepest.
};

/// Gathers a mesh's brightly glowing triangles into clumps. A clump of over 1.2 m is a glowing
/// surface rather than a point, and is left out; so is any past the first 32.
std::vector<Glow> find_glows(const Mesh& mesh);

}  // namespace undercroft
