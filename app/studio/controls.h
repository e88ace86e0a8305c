#pragma once

#include "app/studio/panels/gui.h"
#include "app/studio/workbench.h"

namespace undercroft {

/// Turns the keyboard and mouse into commands and steering. What the panel claims, it leaves alone.
class Controls {
public:
    /// The picture begins `left` from the window's edge.
    Steering read(const Input& input, Gui::Claims claims, float left, Workbench& bench);

private:
    void follow_buttons(const Input& input, Gui::Claims claims, Workbench& bench);
    void steer(const Input& input, Workbench& bench, Steering& steering) const;

    [[nodiscard]] bool has_dragged() const {
        constexpr float tremble = 4;
        return dragged_ > tremble;
    }

    /// The button whose drag began on the level. It keeps the pointer even over the panel.
    std::optional<Button> drag_;
    float dragged_ = 0;           ///< How far the pointer has gone since.
    bool is_tools_drag_ = false;  ///< It moves something in the level, and not the camera.
};

}  // namespace undercroft
