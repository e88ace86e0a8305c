#include "engine/render/driver.h"

#include <glad/gl.h>

#include <fmt/core.h>

#include "engine/core/error.h"

namespace undercroft {

Driver load_driver(GlLoader loader) {
    if (gladLoadGL(loader) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw RunError(std::string("This OpenGL is too old. ") + opengl_remedy);
    }

    Driver driver{reinterpret_cast<const char*>(glGetString(GL_RENDERER))};
    for (const char* software : {"llvmpipe", "softpipe", "SwiftShader", "Software"}) {
        driver.is_software = driver.is_software || driver.name.find(software) != std::string::npos;
    }
    return driver;
}

void check_gl(const std::string& doing) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        throw RunError(fmt::format(
            "OpenGL ran out of memory while {}. Try a smaller level or picture.", doing));
    }
    if (error != GL_NO_ERROR) {
        throw RunError(fmt::format("OpenGL error 0x{:04X} while {}.", error, doing));
    }
}

void finish_drawing() {
    glFinish();
}

}  // namespace undercroft
