#pragma once

#include "engine/platform/data_folder.h"
#include "engine/platform/headless_context.h"
#include "engine/render/driver.h"
#include "engine/render/renderer.h"

namespace undercroft {

/// A renderer that needs no display. Making one throws a `RunError` if there is no usable OpenGL.
struct Headless {
    HeadlessContext context;
    Driver driver = load_driver(HeadlessContext::loader());
    Renderer renderer{data_folder() / "shaders"};
};

}  // namespace undercroft
