#pragma once

#include <string>

#include "engine/core/gl_loader.h"

namespace undercroft {

struct Driver {
    std::string name;
    bool is_software = false;
};

/// Loads OpenGL's functions for the current context. Throws `RunError` below version 3.3.
///
/// With UNDERCROFT_GL_DEBUG=1 in the environment, it also listens to the driver's debug output.
Driver load_driver(GlLoader loader);

/// Of the current context.
bool is_software_renderer();

/// Throws a `RunError` if any call has failed since the last check, or the debug output has
/// had anything to say.
void check_gl(const std::string& doing);

/// For a failure that has been reported in another way.
void forget_debug_output();

/// Waits until all that was asked for has been drawn, so that it can be timed.
void finish_drawing();

}  // namespace undercroft
