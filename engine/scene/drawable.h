#pragma once

#include <map>
#include <span>

#include "engine/scene/lighting/shadow_geometry.h"
#include "engine/scene/mesh.h"
#include "engine/scene/occlusion_buffer.h"

namespace undercroft {

/// Instances are sorted into layers, which a frame can hide. Lower layers are drawn first.
constexpr std::size_t layer_count = 16;

/// How far off something is drawn. It shrinks away as it nears that distance.
enum class DrawDistance {
    full,
    middle,  ///< In a streamed landscape, no further than chunks have `ChunkDetail::middle`.
    near,    ///< Only where a metre looks large.
};

/// How a material behaves, beyond its colours.
struct MaterialEffects {
    bool takes_tint = true;  ///< An instance's tint colours it.
    bool is_flame = false;   ///< If it glows, it also dances.
    bool glows_only_by_night = false;
    float lit_share = 1;  ///< The share of the instances in which it glows.
};

/// All that the renderer needs to know of something that has instances. Only `lods` must be given.
/// It is all in the space of the meshes.
struct Drawable {
    /// Finest first; never empty. They are read only while it is uploaded.
    std::span<const Lod> lods;
    std::size_t layer = 0;
    DrawDistance draw_distance = DrawDistance::full;

    /// Far off in a streamed landscape, fewer and larger instances stand for the rest.
    bool is_thinned = false;
    bool is_outdoors = false;  ///< It stands on land, so that by day no lamp lights it.
    float sway = 0;            ///< How far the wind moves its top, in metres.
    float height = 1;          ///< Of that top.

    bool is_ceiling = false;     ///< It is lifted off for a camera that looks in from outside.
    bool joins_storeys = false;  ///< It is drawn with the storey above it too.
    bool is_lamp_stand = false;  ///< It carries a light, and is too slight to shade it.

    std::vector<Occluder> occluders;                 ///< What it hides from a camera indoors.
    ShadowGeometry shadow;                           ///< What it keeps lamplight from.
    std::map<std::string, MaterialEffects> effects;  ///< By the material's name.
};

}  // namespace undercroft
