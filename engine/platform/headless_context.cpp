#include "engine/platform/headless_context.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "engine/core/error.h"

namespace undercroft {
namespace {

template <typename Function>
Function extension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// EGL's devices, GPUs before software renderers. Mesa's variable for asking for software does not
/// reach a device that is chosen by name, so it is obeyed here.
std::vector<EGLDeviceEXT> list_devices() {
    const auto query_devices = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto query_string = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");

    std::vector<EGLDeviceEXT> devices(16);
    EGLint count = 0;
    if (query_devices == nullptr || query_string == nullptr ||
        query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_FALSE) {
        return {};
    }
    devices.resize(static_cast<std::size_t>(count));
    const auto software =
        std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
            const char* const names = query_string(device, EGL_EXTENSIONS);
            return names == nullptr ||
                   std::string(names).find("device_software") == std::string::npos;
        });
    if (const char* const wish = std::getenv("LIBGL_ALWAYS_SOFTWARE");
        wish != nullptr && (wish == std::string("1") || wish == std::string("true"))) {
        devices.erase(devices.begin(), software);
    }
    return devices;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    for (EGLDeviceEXT device : list_devices()) {
        if (try_display(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr))) {
            return;
        }
    }
    if (!try_display(
            eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr))) {
        throw RunError(std::string("EGL has no usable OpenGL. ") + opengl_remedy);
    }
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

GlLoader HeadlessContext::loader() {
    return eglGetProcAddress;
}

bool HeadlessContext::try_display(void* display) {
    constexpr std::array<EGLint, 7> core_3_3{EGL_CONTEXT_MAJOR_VERSION,
                                             3,
                                             EGL_CONTEXT_MINOR_VERSION,
                                             3,
                                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                             EGL_NONE};

    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
        return false;
    }
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core_3_3.data());
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
        eglTerminate(display);
        return false;
    }
    display_ = display;
    return true;
}

}  // namespace undercroft
