#pragma once

#include "app/viewer/loaded_level.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/sink.h"

namespace undercroft {

class LevelRenderer;

constexpr int max_picture_side = 16'384;

/// How a picture is taken. None of it is a part of the recipe.
struct ShotSettings {
    glm::ivec2 size{1280, 720};
    Quality quality = Quality::high;
    int supersample = 1;  ///< It is drawn this many times as wide and high, and then shrunk.
    bool is_transparent = false;
    bool holds_work = false;  ///< It may be the only copy of a person's edits, and is marked so.
};

struct ShotStats {
    FrameStats frame;  ///< Summed over the picture's tiles, but for `instances_total`.
    double draw_ms = 0;
};

/// Writes a frame of the renderer's scene as a PNG, with a recipe's text inside it unless that is
/// empty. The frame is as large as the settings' size times their supersampling.
ShotStats write_picture(Frame frame, const ShotSettings& settings, LevelRenderer& renderer,
                        const Sink& write, const std::string& recipe, const Progress& progress);

/// Writes the view from `camera` as a PNG with the recipe and that camera inside it, once every
/// chunk around it has arrived. A large picture is drawn in tiles. The recipe should be one for
/// sharing.
ShotStats write_screenshot(LoadedLevel& loaded, const Camera& camera, const ShotSettings& settings,
                           LevelRenderer& renderer, const Sink& write, const Progress& progress);

}  // namespace undercroft
