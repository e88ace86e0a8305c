#include "app/studio/viewport.h"

#include <cmath>
#include <thread>

#include "engine/platform/data_folder.h"

namespace undercroft {

namespace {

constexpr double shader_poll_ms = 300;
constexpr double settling_ms = 300;
constexpr double idle_ms = 1500;
constexpr std::chrono::milliseconds still_frame{8};

/// The clock that flames move by starts again after this, while a float still holds it finely.
constexpr double longest_animation_s = 3600;

}  // namespace

Viewport::Viewport(GlLoader loader, std::optional<Quality> chosen)
    : driver_(load_driver(loader)), renderer_(data_folder() / "shaders") {
    quality = chosen.value_or(driver_.is_software ? Quality::low : Quality::high);
}

void Viewport::set_area(glm::ivec2 window_pixels, int covered_pixels) {
    window_ = window_pixels;
    covered_ = std::clamp(covered_pixels, 0, window_.x - 1);
}

void Viewport::draw(Studio& studio, bool is_busy) {
    try {
        draw_level(studio, is_busy);
    } catch (const std::exception& error) {
        studio.messages().warn(error.what());
    }
    renderer_.show({{covered_, 0}, window_}, panel_colour);
}

void Viewport::skip() {
    clock_ = {};
    renderer_.show({}, panel_colour);
}

void Viewport::draw_level(Studio& studio, bool is_busy) {
    LoadedLevel& loaded = studio.shown();
    const CacheKey cache_key{studio.rig().camera(), loaded.recipe.look, quality, picture_size(),
                             method};
    const bool has_new_shaders = reload_shaders(studio.messages());
    const bool has_new_scene =
        renderer_.set_scene(loaded, loaded.chunks.allowance_ms(frame_ms_ / 1000));
    if (std::exchange(cache_key_, cache_key) != cache_key || has_new_scene || has_new_shaders) {
        since_changed_ = {};
        drawn_size_ = {};
    }
    since_busy_ = is_busy ? Stopwatch() : since_busy_;

    const bool is_at_rest = since_changed_.elapsed_ms() > settling_ms && drawn_size_.x > 0;
    is_settled_ = is_at_rest && drawn_size_ == cache_key.size;
    const glm::ivec2 size = is_at_rest ? cache_key.size : scale_.apply(cache_key.size);
    const bool is_resting = is_at_rest && !scale_.is_full();

    // From above, the flicker is not worth a slow frame: the time goes on finer edges instead.
    const bool is_still = cache_key.camera.orbits() || since_busy_.elapsed_ms() < idle_ms;
    if (is_resting && was_resting_ && is_still && !method.is_timed) {
        std::this_thread::sleep_for(still_frame);
        clock_ = {};
        return;
    }
    was_resting_ = is_resting;

    Frame frame = loaded.frame_from(cache_key.camera, quality, size);
    frame.is_refined = is_resting && cache_key.camera.orbits() && !method.is_timed;
    frame.method = method;
    frame.environment.animation_time +=
        static_cast<float>(std::fmod(since_opened_.elapsed_ms() / 1000, longest_animation_s));
    const Stopwatch stopwatch;
    stats_ = renderer_.draw(frame);
    drawn_size_ = size;
    pass_times_.push_back(renderer_.pass_times());
    while (pass_times_.size() > (method.is_timed ? frames_timed : 0)) {
        pass_times_.pop_front();
    }
    if (driver_.is_software && !is_resting) {
        finish_drawing();
        scale_.learn(stopwatch.elapsed_ms());
    }
    frame_ms_ = glm::mix(frame_ms_, clock_.lap_ms(), 0.2);
}

bool Viewport::reload_shaders(Messages& messages) {
    if (since_shaders_read_.elapsed_ms() < shader_poll_ms) {
        return false;
    }
    const std::vector<std::string> before = renderer_.shader_errors();
    const bool is_changed = renderer_.reload_shaders();
    if (renderer_.shader_errors() != before) {
        messages.tell(renderer_.shader_errors());
    }
    if (is_changed && renderer_.shader_errors().empty()) {
        messages.tell("Shaders reloaded.");
    }
    since_shaders_read_ = {};
    return is_changed;
}

bool Viewport::poll_while_idle(Messages& messages) {
    clock_ = {};
    const bool has_new_shaders = reload_shaders(messages);
    drawn_size_ = has_new_shaders ? glm::ivec2() : drawn_size_;
    return has_new_shaders;
}

}  // namespace undercroft
