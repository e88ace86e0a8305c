#include "engine/platform/window.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/grid.h"

namespace undercroft {
namespace {

using Kind = InputEvent::Kind;

constexpr glm::ivec2 least_size{320, 240};

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

/// GLFW's key codes already stand for physical positions.
Key key_of(int code) {
    constexpr std::array codes{GLFW_KEY_W,
                               GLFW_KEY_A,
                               GLFW_KEY_S,
                               GLFW_KEY_D,
                               GLFW_KEY_Q,
                               GLFW_KEY_E,
                               GLFW_KEY_F,
                               GLFW_KEY_R,
                               GLFW_KEY_T,
                               GLFW_KEY_Y,
                               GLFW_KEY_Z,
                               GLFW_KEY_M,
                               GLFW_KEY_B,
                               GLFW_KEY_C,
                               GLFW_KEY_O,
                               GLFW_KEY_P,
                               GLFW_KEY_V,
                               GLFW_KEY_X,
                               GLFW_KEY_1,
                               GLFW_KEY_2,
                               GLFW_KEY_3,
                               GLFW_KEY_4,
                               GLFW_KEY_5,
                               GLFW_KEY_SPACE,
                               GLFW_KEY_LEFT_SHIFT,
                               GLFW_KEY_LEFT_CONTROL,
                               GLFW_KEY_ESCAPE,
                               GLFW_KEY_DELETE,
                               GLFW_KEY_LEFT,
                               GLFW_KEY_RIGHT,
                               GLFW_KEY_UP,
                               GLFW_KEY_DOWN,
                               GLFW_KEY_LEFT_BRACKET,
                               GLFW_KEY_RIGHT_BRACKET,
                               GLFW_KEY_F1,
                               GLFW_KEY_F2,
                               GLFW_KEY_F3,
                               GLFW_KEY_F11,
                               GLFW_KEY_F12};
    static_assert(codes.size() == static_cast<std::size_t>(Key::other));

    code = code == GLFW_KEY_RIGHT_SHIFT ? GLFW_KEY_LEFT_SHIFT : code;
    code = code == GLFW_KEY_RIGHT_CONTROL ? GLFW_KEY_LEFT_CONTROL : code;
    code = code == GLFW_KEY_BACKSPACE ? GLFW_KEY_DELETE : code;
    return static_cast<Key>(std::find(codes.begin(), codes.end(), code) - codes.begin());
}

/// The code of the US key that has what the user's layout has at this one. Digits keep their
/// places, since some layouts need Shift for them, and so do the keys of scripts that have no Latin
/// letters.
int label_code_of(int code, int scancode) {
    constexpr unsigned char first_byte_past_latin = 0xCD;  // In UTF-8.
    const char* const name = glfwGetKeyName(code, scancode);
    const auto first = static_cast<unsigned char>(name != nullptr ? name[0] : 0);
    if ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z')) {
        return GLFW_KEY_A + (first | ' ') - 'a';
    }
    if (first == '[' || first == ']') {
        return first == '[' ? GLFW_KEY_LEFT_BRACKET : GLFW_KEY_RIGHT_BRACKET;
    }
    const bool is_letters_place = code >= GLFW_KEY_A && code <= GLFW_KEY_Z;
    return is_letters_place && first != 0 && first < first_byte_past_latin ? GLFW_KEY_UNKNOWN
                                                                           : code;
}

/// Failing that, the primary one, which may be null.
GLFWmonitor* monitor_at(glm::ivec2 point) {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
        glm::ivec2 corner;
        glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
        const GLFWvidmode& mode = *glfwGetVideoMode(monitors[i]);
        if (GridRect{corner, corner + GridPoint(mode.width, mode.height)}.contains(point)) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

Window& owner(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Window(glm::ivec2 size, std::string_view advice_if_no_display) {
    if (glfwInit() == GLFW_FALSE) {
        throw RunError(
            fmt::format("Cannot open a window ({}). {}", last_error(), advice_if_no_display));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);  // The level is drawn off screen, and copied here.
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME,
                         "undercroft");  // As packaging/undercroft.desktop has it.
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "undercroft");

    size = glm::max(size, least_size);
    window_ = glfwCreateWindow(size.x, size.y, "Undercroft", nullptr, nullptr);
    if (window_ == nullptr) {
        const std::string cause = last_error();
        glfwTerminate();
        throw RunError(
            fmt::format("This display has no usable OpenGL ({}). {}", cause, opengl_remedy));
    }
    glfwSetWindowSizeLimits(window_, least_size.x, least_size.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

GlLoader Window::loader() {
    return glfwGetProcAddress;
}

const Input& Window::poll() {
    glfwPollEvents();
    while (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0 &&
           glfwWindowShouldClose(window_) == 0) {
        glfwWaitEvents();
    }
    input_.advance(waiting_);
    return input_;
}

void Window::present() {
    glfwSwapBuffers(window_);
}

bool Window::wait(double seconds) {
    if (waiting_.empty()) {
        glfwWaitEventsTimeout(seconds);
    }
    return std::exchange(is_exposed_, false) || !waiting_.empty() || !dropped_.empty() ||
           glfwWindowShouldClose(window_) != 0;
}

bool Window::take_close_request() {
    const bool is_asked = glfwWindowShouldClose(window_) != 0;
    if (is_asked) {
        glfwSetWindowShouldClose(window_, GLFW_FALSE);
        if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0) {
            glfwRestoreWindow(window_);  // For the question. It would undo maximising too.
        }
    }
    return is_asked;
}

void Window::set_fullscreen(bool is_on) {
    if (is_on == is_fullscreen()) {
        return;
    }
    if (!is_on) {
        glfwSetWindowMonitor(window_, nullptr, framed_at_.x, framed_at_.y, framed_size_.x,
                             framed_size_.y, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window_, &framed_at_.x, &framed_at_.y);
    framed_size_ = size();
    if (GLFWmonitor* const monitor = monitor_at(framed_at_ + framed_size_ / 2)) {
        const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
    }
}

bool Window::is_fullscreen() const {
    return glfwGetWindowMonitor(window_) != nullptr;
}

std::string Window::clipboard() const {
    const char* const text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 pixels;
    glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

glm::ivec2 Window::size() const {
    glm::ivec2 size;
    glfwGetWindowSize(window_, &size.x, &size.y);
    return glm::max(size, 1);
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return std::clamp(scale, 1.0F, 4.0F);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(window_, title.c_str());
    }
}

void Window::capture_pointer(bool captured) {
    if (std::exchange(captured_, captured) != captured) {
        glfwSetInputMode(window_, GLFW_CURSOR,
                         captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        input_.forget_pointer();
    }
}

std::vector<std::filesystem::path> Window::take_dropped_files() {
    return std::exchange(dropped_, {});
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_,
                       [](GLFWwindow* window, int code, int scancode, int action, int modifiers) {
                           if (action != GLFW_REPEAT) {
                               const int label_code = label_code_of(code, scancode);
                               owner(window).waiting_.push_back({.kind = Kind::key,
                                                                 .key = key_of(code),
                                                                 .label = key_of(label_code),
                                                                 .is_down = action == GLFW_PRESS,
                                                                 .code = code,
                                                                 .label_code = label_code,
                                                                 .scancode = scancode,
                                                                 .modifiers = modifiers});
                           }
                       });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int code, int action,
                                           int modifiers) {
        const auto button = static_cast<Button>(std::min(code, static_cast<int>(Button::other)));
        owner(window).waiting_.push_back({.kind = Kind::button,
                                          .button = button,
                                          .is_down = action == GLFW_PRESS,
                                          .code = code,
                                          .modifiers = modifiers});
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        owner(window).waiting_.push_back({.kind = Kind::motion, .amount = {x, y}});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        owner(window).waiting_.push_back({.kind = Kind::wheel, .amount = {x, y}});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned code) {
        owner(window).waiting_.push_back({.kind = Kind::character, .code = static_cast<int>(code)});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        owner(window).dropped_.insert(owner(window).dropped_.end(), paths, paths + count);
    });
    glfwSetWindowRefreshCallback(window_,
                                 [](GLFWwindow* window) { owner(window).is_exposed_ = true; });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        if (focused == GLFW_FALSE) {
            owner(window).capture_pointer(false);
        }
    });

    glm::dvec2 pointer;
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    waiting_.push_back({.kind = Kind::motion, .amount = pointer});
}

}  // namespace undercroft
