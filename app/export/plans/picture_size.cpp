#include "app/export/plans/picture_size.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/export/screenshot.h"

namespace undercroft {

float pixels_a_square(const ExportOptions& options, glm::vec2 squares, float usual) {
    constexpr float usual_side = 6000;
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

}  // namespace undercroft
