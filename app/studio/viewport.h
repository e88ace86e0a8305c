#pragma once

#include "app/studio/studio.h"
#include "engine/core/stopwatch.h"
#include "engine/render/driver.h"
#include "engine/render/renderer.h"

namespace undercroft {

/// Draws the studio's level in the window, and takes screenshots of it.
class Viewport {
public:
    /// Without a `chosen` quality, it is low on a software renderer and high on a GPU.
    Viewport(GlLoader loader, std::optional<Quality> chosen);

    /// The panel covers `covered_pixels` at the left. The picture is centred in the rest.
    void set_area(glm::ivec2 window_pixels, int covered_pixels);
    [[nodiscard]] glm::ivec2 picture_size() const { return window_ - glm::ivec2(covered_, 0); }

    void draw(Studio& studio);

    /// Writes a new file in the working directory, and never replaces one.
    void take_screenshot(Studio& studio);

    /// The time from one frame to the next, smoothed.
    [[nodiscard]] double frame_ms() const { return frame_ms_; }
    [[nodiscard]] const FrameStats& stats() const { return stats_; }
    [[nodiscard]] PoolStats pool_stats() const { return renderer_.pool_stats(); }

    Quality quality;

    /// Nothing means the size of the picture on screen.
    std::optional<glm::ivec2> screenshot_size;

private:
    Driver driver_;
    Renderer renderer_;
    glm::ivec2 window_{1};
    int covered_ = 0;
    FrameStats stats_;
    Stopwatch clock_;
    double frame_ms_ = 0;
};

}  // namespace undercroft
