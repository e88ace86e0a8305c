#include "engine/render/driver.h"

#include <glad/gl.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "engine/core/error.h"

namespace undercroft {

namespace {

/// The callback is synchronous, so it runs on the thread that made the call.
thread_local std::string debug_output;

void GLAD_API_PTR hear(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/,
                       GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    debug_output.append(" ").append(message);
}

/// Notifications only narrate, such as where a buffer was put. GPU drivers narrate correct code
/// under two other types too.
void listen_to_debug_output(const Driver& driver) {
    debug_output.clear();
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(hear, nullptr);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_NOTIFICATION, 0, nullptr,
                          GL_FALSE);
    for (const GLenum type : {GL_DEBUG_TYPE_PERFORMANCE, GL_DEBUG_TYPE_OTHER}) {
        if (!driver.is_software) {
            glDebugMessageControl(GL_DONT_CARE, type, GL_DONT_CARE, 0, nullptr, GL_FALSE);
        }
    }
}

}  // namespace

Driver load_driver(GlLoader loader) {
    // The functions serve any context, and another thread may be drawing with them by now.
    if (GLAD_GL_VERSION_3_3 == 0 && (gladLoadGL(loader) == 0 || GLAD_GL_VERSION_3_3 == 0)) {
        throw RunError(std::string("This OpenGL is too old. ") + opengl_remedy);
    }

    Driver driver{reinterpret_cast<const char*>(glGetString(GL_RENDERER)), is_software_renderer()};

    const char* const debug = std::getenv("UNDERCROFT_GL_DEBUG");
    if (debug != nullptr && std::string_view(debug) == "1" && GLAD_GL_KHR_debug != 0) {
        listen_to_debug_output(driver);
    }
    return driver;
}

bool is_software_renderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    constexpr std::array words{"llvmpipe", "softpipe", "SwiftShader", "Software"};
    return std::any_of(words.begin(), words.end(),
                       [&](const char* it) { return name.find(it) != std::string_view::npos; });
}

void check_gl(const std::string& doing) {
    const GLenum error = glGetError();
    const std::string heard = std::exchange(debug_output, {});
    if (error == GL_OUT_OF_MEMORY) {
        throw RunError(fmt::format(
            "OpenGL ran out of memory while {}. Try a smaller level or picture.", doing));
    }
    if (error != GL_NO_ERROR) {
        throw RunError(fmt::format("OpenGL error 0x{:04X} while {}.{}", error, doing, heard));
    }
    if (!heard.empty()) {
        throw RunError(fmt::format("OpenGL's debug output while {}:{}", doing, heard));
    }
}

void forget_debug_output() {
    debug_output.clear();
}

void finish_drawing() {
    glFinish();
}

}  // namespace undercroft
