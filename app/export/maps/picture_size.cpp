#include "app/export/maps/picture_size.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/export/pictures/screenshot.h"

namespace undercroft {
namespace {

/// `usual_side` is what a picture shrinks to fit, unless the options say how large it is.
float square_pixels(const ExportOptions& options, glm::vec2 squares, float usual,
                    float usual_side) {
    const float longest = std::max(squares.x, squares.y);
    const float pixels = options.square_pixels > 0
                             ? static_cast<float>(options.square_pixels)
                             : std::max(1.0F, std::floor(std::min(usual, usual_side / longest)));
    if (pixels * longest > max_picture_side) {
        throw InputError(fmt::format(
            "--square-pixels: the picture would be {:.0f} pixels a side, and the limit is {}. "
            "Use at most {:.0f}, a larger --square or a smaller --region.",
            pixels * longest, max_picture_side,
            std::max(1.0F, std::floor(max_picture_side / longest))));
    }
    return pixels;
}

}  // namespace

float map_square_pixels(const ExportOptions& options, glm::vec2 squares, float usual) {
    constexpr float usual_side = 6000;
    return square_pixels(options, squares, usual, usual_side);
}

float tabletop_square_pixels(const ExportOptions& options, glm::vec2 squares,
                             const ChunkRange& region) {
    constexpr float usual = 100;
    constexpr int most_squares = max_picture_side / least_tabletop_pixels;
    if (options.square_pixels == 0 && std::max(squares.x, squares.y) > most_squares) {
        // Two chunks at the middle fit whatever the squares are.
        const glm::dvec3 middle =
            ChunkCoord{region.first.x + region.width() / 2, region.first.z + region.depth() / 2}
                .corner();
        throw InputError(fmt::format(
            "This tabletop is {:.0f} x {:.0f} squares. At {} pixels to a square, the least that "
            "tabletops take, the limit is {} squares a side. Export a region of it: "
            "in the window with Only a part, or else with --region={:.0f},{:.0f},{:.0f},{:.0f} or "
            "the like.",
            squares.x, squares.y, least_tabletop_pixels, most_squares, middle.x - chunk_size_m,
            middle.z - chunk_size_m, middle.x + chunk_size_m, middle.z + chunk_size_m));
    }
    return square_pixels(options, squares, usual, max_picture_side);
}

}  // namespace undercroft
