#pragma once

#include "app/studio/panels/map_painter.h"
#include "app/studio/workbench.h"

namespace undercroft {

/// An open world's two maps: a small one that follows the user, and a large one to travel by, which
/// covers the picture while it is open.
class WorldMap {
public:
    static constexpr float minimap_ems = 11;

    [[nodiscard]] bool is_busy() const { return is_shown_ && painter_.is_busy(); }

    /// The picture begins `left` from the window's edge.
    void draw(Studio& studio, Showing& showing, float left, bool shows_minimap);

private:
    /// These return whether the user has asked for the other.
    bool draw_minimap(Studio& studio);
    bool draw_large(Studio& studio, float left);
    void steer(glm::vec2 pointer);

    MapPainter painter_;
    MapView large_{.metres_a_pixel = 4};
    bool is_shown_ = false;
    bool is_centred_ = false;
};

}  // namespace undercroft
