#pragma once

#include "app/studio/panels/gui.h"
#include "app/studio/panels/panels.h"

namespace undercroft {

/// Turns the keyboard and mouse into commands and steering. What the panel claims, it leaves alone.
class Controls {
public:
    Steering read(const Input& input, Gui::Claims claims, Window& window, Studio& studio,
                  Viewport& viewport, Panels& panels);

private:
    /// Returns the button that was let go without having been dragged, if one was.
    std::optional<Button> read_pointer(const Input& input, Gui::Claims claims, Window& window,
                                       const Camera& camera, Steering& steering);

    [[nodiscard]] bool has_dragged() const {
        constexpr float tremble = 4;
        return dragged_ > tremble;
    }

    /// The button whose drag began on the level. It keeps the pointer even over the panel.
    std::optional<Button> drag_;
    float dragged_ = 0;  ///< How far the pointer has gone since.
};

}  // namespace undercroft
