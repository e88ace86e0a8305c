#pragma once

#include <glm/mat4x4.hpp>

#include "engine/scene/mesh.h"

namespace undercroft {

/// Any affine map. Normals stay square to their faces, and a mirror keeps fronts in front.
void transform(Mesh& mesh, const glm::mat4& map);

/// What scales a mesh to a size. A side that is 0 in either stays as it is.
glm::vec3 stretch_for(const Mesh& mesh, glm::vec3 size);

/// Scales each axis, and then moves.
void stretch_and_move(Mesh& mesh, glm::vec3 stretch, glm::vec3 offset);

/// Turns a model whose Z is up until its Y is.
void stand_up(Mesh& mesh);

/// Drops the parts that have no triangles, and the vertices that no triangle uses.
void tidy(Mesh& mesh);

/// Leaves a cutoff only on the triangles that lie on holes in their texture. The others are drawn
/// faster without it, and hide what is behind them.
void separate_cut_outs(Mesh& mesh);

/// A corner's linear colour, with the texture's.
glm::vec3 colour_at(const Material& material, glm::vec2 uv, glm::vec3 vertex_colour);

/// The linear colour of the whole, by area.
glm::vec3 mean_colour(const Mesh& mesh);

}  // namespace undercroft
