#pragma once

#include "app/studio/panels/map_painter.h"

namespace undercroft {

/// An open world's two maps: a small one that follows the user, and a large one to travel by, which
/// covers the picture while it is open.
class WorldMap {
public:
    static constexpr float minimap_ems = 11;

    void toggle() {
        is_open_ = !is_open_;
        is_centred_ = false;
    }
    void close() { is_open_ = false; }
    [[nodiscard]] bool is_open() const { return is_open_; }

    /// The picture begins `left` from the window's edge.
    void draw(Studio& studio, float left, bool shows_minimap);

private:
    void draw_minimap(Studio& studio);
    void draw_large(Studio& studio, float left);
    void steer(glm::vec2 pointer);

    MapPainter painter_;
    MapView large_{.metres_a_pixel = 4};
    bool is_open_ = false;
    bool is_centred_ = false;
};

}  // namespace undercroft
