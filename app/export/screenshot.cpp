#include "app/export/screenshot.h"

#include <algorithm>

#include "app/export/png.h"
#include "engine/core/stopwatch.h"
#include "engine/render/driver.h"
#include "engine/render/renderer.h"

namespace undercroft {
namespace {

constexpr int tile_side = 2048;
constexpr std::size_t bytes_per_pixel = 3;

void add(FrameStats& total, const FrameStats& tile) {
    total.draw_calls += tile.draw_calls;
    total.triangles += tile.triangles;
    total.instances_drawn += tile.instances_drawn;
    total.instances_total = tile.instances_total;
}

}  // namespace

ShotStats write_screenshot(LoadedLevel& loaded, const Camera& camera, Quality quality,
                           glm::ivec2 size, Renderer& renderer, AtomicFile& file) {
    loaded.chunks.wait_for(camera.focus());
    loaded.chunks
        .drop_lingering();  // They depend on where the viewer has been, and a recipe does not.
    renderer.set_scene(loaded.kit, loaded.chunks.resident());

    Recipe recipe = loaded.recipe;
    recipe.view = camera.view;
    recipe.camera = camera;
    PngWriter png(file, size, recipe_keyword, recipe_text(recipe));

    ShotStats stats;
    Frame frame = loaded.frame_from(camera, quality, size);
    for (int top = 0; top < size.y; top += tile_side) {
        std::vector<std::vector<std::uint8_t>> tiles;
        for (int left = 0; left < size.x; left += tile_side) {
            frame.tile =
                GridRect{{left, top}, {left + tile_side, top + tile_side}}.clipped({{0, 0}, size});
            const Stopwatch stopwatch;
            add(stats.frame, renderer.draw(frame));
            finish_drawing();
            stats.draw_ms += stopwatch.elapsed_ms();
            tiles.push_back(renderer.read_pixels());
        }

        const auto rows = static_cast<std::size_t>(frame.tile.size().y);
        std::vector<std::uint8_t> line;
        line.reserve(bytes_per_pixel * size.x);
        for (std::size_t row = rows; row-- > 0;) {
            line.clear();
            for (const std::span<const std::uint8_t> tile : tiles) {
                const auto part = tile.subspan(row * (tile.size() / rows), tile.size() / rows);
                line.insert(line.end(), part.begin(), part.end());
            }
            png.add_row(line);
        }
    }
    return stats;
}

}  // namespace undercroft
