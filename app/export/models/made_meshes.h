#pragma once

#include "engine/scene/lighting/atmosphere.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// What the renderer and the walker have without a mesh, as meshes. Each is relative to the corner
/// of its chunk.

/// The land's colours as one texture for a whole region, with a texel for each sample.
Material land_material(const Region& region, const Atmosphere::Terrain& colours);

/// `first_texel` is where the chunk's first sample is in that texture.
Mesh land_mesh(const Ground& ground, const Material& material, GridPoint first_texel);

/// No triangles if the chunk is dry.
Mesh sea_mesh(const Ground& ground, const Atmosphere::Terrain& colours);

/// The colliders, merged where they continue one another, and the land. Doors are not among them.
Mesh collision_mesh(const Scene& scene);

/// A bent instance's piece, where it stands.
Mesh bent_mesh(const Instance& instance, const Mesh& piece);

}  // namespace undercroft
