#pragma once

#include "engine/platform/input.h"

namespace undercroft {

class Window;

/// Dear ImGui's context, fed from our own input and scaled to the monitor.
class Gui {
public:
    /// Whether the panel is using the keyboard or the pointer, so that the camera must not.
    struct Claims {
        bool keyboard = false;
        bool pointer = false;
        bool gesture = false;  ///< A slider is being dragged, or a field typed in.
    };

    explicit Gui(Window& window);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// `ui_scale` multiplies the monitor's own.
    void begin_frame(const Input& input, float ui_scale);
    void end_frame();

    [[nodiscard]] Claims claims() const;

    /// From the panel's units to the window's pixels.
    [[nodiscard]] int to_pixels(float length) const;

private:
    void forward(const InputEvent& event);
    void match_monitor(float ui_scale);

    Window& window_;
    float scale_ = 0;
};

}  // namespace undercroft
