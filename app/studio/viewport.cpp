#include "app/studio/viewport.h"

#include "app/export/screenshot.h"
#include "engine/platform/atomic_file.h"
#include "engine/platform/process.h"

namespace undercroft {

Viewport::Viewport(GlLoader loader, std::optional<Quality> chosen)
    : driver_(load_driver(loader)), renderer_(data_folder() / "shaders") {
    quality = chosen.value_or(driver_.is_software ? Quality::low : Quality::high);
}

void Viewport::set_area(glm::ivec2 window_pixels, int covered_pixels) {
    window_ = window_pixels;
    covered_ = std::clamp(covered_pixels, 0, window_.x - 1);
}

void Viewport::draw(Studio& studio) {
    LoadedLevel& loaded = studio.shown();
    studio.attempt([&] {
        renderer_.set_scene(loaded.kit, loaded.chunks.resident());
        stats_ = renderer_.draw(loaded.frame_from(studio.rig().camera(), quality, picture_size()));
    });
    renderer_.show({{covered_, 0}, window_});
    frame_ms_ = glm::mix(frame_ms_, clock_.lap_ms(), 0.2);
}

void Viewport::take_screenshot(Studio& studio) {
    studio.attempt([&] {
        AtomicFile file(suggested_file_name(studio.shown().recipe, ".png"),
                        AtomicFile::IfPresent::renumber);
        const glm::ivec2 size =
            glm::min(screenshot_size.value_or(picture_size()), max_picture_side);
        write_screenshot(studio.shown(), studio.rig().camera(), Quality::high, size, renderer_,
                         file);
        studio.messages().tell("Saved " + std::filesystem::absolute(file.commit()).string());
    });
    clock_ = {};
}

}  // namespace undercroft
