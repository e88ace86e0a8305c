#pragma once

#include "engine/scene/drawable.h"
#include "generators/kit/kit.h"

namespace undercroft {

/// What the renderer needs of each of a kit's pieces. A piece's layer is the number of its role.
/// They point into the kit.
std::vector<Drawable> drawables_of(const Kit& kit);

/// Read off the meshes of a wall, a doorway or a door, so it holds for any kit: a window, a grille
/// or a wall with one face hides nothing. Other pieces have none.
std::vector<Occluder> occluders_of(const Piece& piece);

}  // namespace undercroft
