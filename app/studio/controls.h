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
    void read_pointer(const Input& input, Gui::Claims claims, Window& window, const Camera& camera,
                      Steering& steering);

    /// The button whose drag began on the level. It keeps the pointer even over the panel.
    std::optional<Button> drag_;
};

}  // namespace undercroft
