#pragma once

namespace undercroft {

/// Looks up an OpenGL function by name. It is all that passes from the platform to the renderer.
using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char* name);

constexpr const char* opengl_remedy =
    "Undercroft needs OpenGL 3.3. Update the graphics driver, or install Mesa's software renderer "
    "(on Debian and Ubuntu: libgl1-mesa-dri, libegl-mesa0 and libglx-mesa0).";

}  // namespace undercroft
