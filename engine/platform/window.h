#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/gl_loader.h"
#include "engine/platform/input.h"

struct GLFWwindow;

namespace undercroft {

/// A resizable window with a current OpenGL 3.3 core context. There is one at a time.
class Window {
public:
    /// `size` grows with the monitor's scale. Throws a `RunError` with the remedy.
    explicit Window(glm::ivec2 size, std::string_view advice_if_no_display = "");
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    static GlLoader loader();

    /// Starts a frame. While the window is minimised, it waits.
    const Input& poll();
    void present();

    /// Sleeps for up to that long. Returns whether something has come that needs a frame.
    bool wait(double seconds);

    /// Whether the user has asked to close it since the last call.
    bool take_close_request();

    /// On the monitor that the window is on.
    void set_fullscreen(bool is_on);
    [[nodiscard]] bool is_fullscreen() const;

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// The size in pixels, and in the units of the pointer, which differ on some HiDPI systems.
    [[nodiscard]] glm::ivec2 pixels() const;
    [[nodiscard]] glm::ivec2 size() const;

    /// Pixels to a nominal pixel on this monitor: 2 on a typical HiDPI screen.
    [[nodiscard]] float content_scale() const;

    void set_title(const std::string& title);

    /// Hides the pointer and lets it move without bounds, for looking around.
    void capture_pointer(bool captured);
    [[nodiscard]] bool pointer_is_captured() const { return captured_; }

    /// The files dropped on the window since the last call.
    std::vector<std::filesystem::path> take_dropped_files();

    [[nodiscard]] GLFWwindow* native() const { return window_; }

private:
    void listen();

    GLFWwindow* window_ = nullptr;
    std::deque<InputEvent> waiting_;
    Input input_;
    std::vector<std::filesystem::path> dropped_;
    std::string title_;
    bool captured_ = false;
    bool is_exposed_ = false;
    glm::ivec2 framed_at_{};  ///< Where it was before it filled the screen.
    glm::ivec2 framed_size_{};
};

}  // namespace undercroft
