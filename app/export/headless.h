#pragma once

#include "app/viewer/level_renderer.h"
#include "engine/platform/data_folder.h"
#include "engine/platform/headless_context.h"
#include "engine/render/driver.h"

namespace undercroft {

/// A renderer that needs no display. Making one throws a `RunError` if there is no usable OpenGL.
struct Headless {
    HeadlessContext context;
    Driver driver = load_driver(HeadlessContext::loader());
    LevelRenderer renderer{data_folder() / "shaders"};
};

}  // namespace undercroft
