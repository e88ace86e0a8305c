#include "app/export/pictures/screenshot.h"

#include "app/export/pictures/downsample.h"
#include "app/viewer/level_renderer.h"
#include "app/viewer/png.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/stopwatch.h"

namespace undercroft {
namespace {

/// Every supersampling factor divides it, so no pixel of the file is made from two tiles.
constexpr int tile_side = 2052;
static_assert(max_supersample == 4 && tile_side % 12 == 0);

}  // namespace

ShotStats write_picture(Frame frame, const ShotSettings& settings, LevelRenderer& renderer,
                        const Sink& write, const std::string& recipe, const Progress& progress) {
    const auto format = settings.is_transparent ? PngWriter::Format::rgba : PngWriter::Format::rgb;
    const auto channels = static_cast<int>(format);
    PngWriter png(write, settings.size, format);
    if (settings.holds_work) {
        png.add_mark(work_keyword);
    }
    if (!recipe.empty()) {
        png.add_note(recipe_keyword, recipe);
    }
    if (!recipe.empty() && (settings.supersample > 1 || settings.is_transparent)) {
        png.add_note(ShotFinish::keyword,
                     ShotFinish{settings.supersample, settings.is_transparent}.text());
    }

    const int factor = settings.supersample;
    frame.overlay.line_pixels = factor;
    frame.is_transparent = settings.is_transparent;

    // One row of tiles is in memory at a time.
    const std::size_t line_bytes = static_cast<std::size_t>(settings.size.x) * channels;
    std::vector<std::uint8_t> band;
    ShotStats stats;
    const std::size_t all_pixels = static_cast<std::size_t>(frame.size.x) * frame.size.y;
    std::size_t pixels_drawn = 0;
    progress("Drawing", 0, all_pixels);
    Stopwatch stopwatch;
    const auto take = [&](const GridRect& tile, std::span<const std::uint8_t> pixels) {
        stats.draw_ms += stopwatch.elapsed_ms();
        const std::size_t lines = tile.size().y / factor;
        const std::size_t source_bytes = pixels.size() / lines;
        band.resize(lines * line_bytes);
        for (std::size_t line = 0; line < lines; ++line) {
            downsample_row(
                pixels.subspan((lines - 1 - line) * source_bytes, source_bytes), factor, channels,
                std::span(band).subspan(line * line_bytes + tile.min.x / factor * channels,
                                        tile.size().x / factor * channels));
        }
        for (std::size_t line = 0; tile.max.x == frame.size.x && line < lines; ++line) {
            png.add_row(std::span(band).subspan(line * line_bytes, line_bytes));
        }
        progress("Drawing", pixels_drawn += tile.area(), all_pixels);
        stopwatch = {};
    };
    stats.frame = renderer.draw_in_tiles(frame, glm::ivec2(tile_side), take);
    return stats;
}

ShotStats write_screenshot(LoadedLevel& loaded, const Camera& camera, const ShotSettings& settings,
                           LevelRenderer& renderer, const Sink& write, const Progress& progress) {
    // Lingering chunks depend on where the viewer has been, and a recipe does not.
    loaded.chunks.settle(camera.focus(), progress);
    renderer.set_scene(loaded);

    Recipe recipe = loaded.recipe;
    recipe.view = camera.view;
    recipe.camera = camera;
    return write_picture(
        loaded.frame_from(camera, settings.quality, settings.size * settings.supersample), settings,
        renderer, write, recipe_text(recipe), progress);
}

}  // namespace undercroft
