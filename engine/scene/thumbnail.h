#pragma once

#include "engine/scene/mesh.h"

namespace undercroft {

/// A small picture of a mesh on a clear ground, from in front, above and to the right. It needs no
/// OpenGL.
Image draw_thumbnail(const Mesh& mesh, int side);

}  // namespace undercroft
