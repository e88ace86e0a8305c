#pragma once

#include "engine/scene/mesh.h"

namespace undercroft {

/// Up to three coarser meshes, finest first, each for sizes on screen at which it differs from
/// `mesh` by about a pixel. A mesh that is simple already has none.
std::vector<Lod> coarser_details(const Mesh& mesh);

}  // namespace undercroft
