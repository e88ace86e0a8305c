#pragma once

#include "app/export/pictures/screenshot.h"
#include "app/studio/resolution_scale.h"
#include "app/studio/studio.h"
#include "app/viewer/level_renderer.h"
#include "engine/core/stopwatch.h"
#include "engine/render/driver.h"

namespace undercroft {

/// What the level leaves of the window is cleared to this, so the side panel need not be filled,
/// which a software renderer is slow at.
constexpr glm::vec3 panel_colour = glm::vec3(20, 26, 38) / 255.0F;

/// Draws the studio's level in the window.
class Viewport {
public:
    /// Without a `chosen` quality, it is low on a software renderer and high on a GPU.
    Viewport(GlLoader loader, std::optional<Quality> chosen);

    /// The panel covers `covered_pixels` at the left. The picture is centred in the rest.
    void set_area(glm::ivec2 window_pixels, int covered_pixels);
    [[nodiscard]] glm::ivec2 picture_size() const { return window_ - glm::ivec2(covered_, 0); }

    /// On a software renderer, a view that is changing is drawn at a lower resolution. One that has
    /// come to rest is drawn in full, and its flames wait while the user `is_busy`.
    void draw(Studio& studio, bool is_busy);

    /// In place of `draw`, while something covers the picture.
    void skip();

    [[nodiscard]] ShotSettings shot_settings() const {
        return {glm::min(screenshot_size.value_or(picture_size()), max_picture_side), Quality::high,
                supersample, is_transparent};
    }

    /// For a window that is not being drawn. Returns whether a shader has changed.
    bool poll_while_idle(Messages& messages);

    /// Whether the picture has stopped changing, but for its flames and waves.
    [[nodiscard]] bool is_settled() const { return is_settled_; }

    /// The time from one drawn frame to the next, smoothed.
    [[nodiscard]] double frame_ms() const { return frame_ms_; }
    [[nodiscard]] const FrameStats& stats() const { return stats_; }
    [[nodiscard]] PoolStats pool_stats() const { return renderer_.pool_stats(); }
    [[nodiscard]] glm::ivec2 drawn_size() const { return drawn_size_; }
    [[nodiscard]] const std::vector<std::string>& shader_errors() const {
        return renderer_.shader_errors();
    }

    /// While `method.is_timed`: those of the latest frames, oldest first.
    [[nodiscard]] const std::deque<PassTimes>& pass_times() const { return pass_times_; }
    static constexpr std::size_t frames_timed = 60;

    Quality quality;
    DrawMethod method;

    /// Nothing means the size of the picture on screen.
    std::optional<glm::ivec2> screenshot_size;
    int supersample = 1;
    bool is_transparent = false;

private:
    /// What a picture depends on, besides the scene, the shaders and the time.
    struct CacheKey {
        Camera camera;
        Look look;
        Quality quality = Quality::low;
        glm::ivec2 size{};
        DrawMethod method;
        bool operator==(const CacheKey&) const = default;
    };

    bool reload_shaders(Messages& messages);
    void draw_level(Studio& studio, bool is_busy);

    Driver driver_;
    LevelRenderer renderer_;
    glm::ivec2 window_{1};
    int covered_ = 0;
    FrameStats stats_;
    std::deque<PassTimes> pass_times_;
    Stopwatch clock_;
    double frame_ms_ = 0;

    CacheKey cache_key_;
    ResolutionScale scale_;
    glm::ivec2 drawn_size_{};
    bool was_resting_ = false;
    bool is_settled_ = false;
    Stopwatch since_opened_;
    Stopwatch since_changed_;
    Stopwatch since_busy_;
    Stopwatch since_shaders_read_;
};

}  // namespace undercroft
