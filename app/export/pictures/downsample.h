#pragma once

#include <cstdint>
#include <span>

namespace undercroft {

/// Makes one row of a picture file from the renderer's pixels, which are sRGB with premultiplied
/// alpha. `rows` holds `factor` rows of them, and each square of `factor` a side becomes one pixel:
/// averaged in linear light, and with its alpha no longer multiplied in. `channels` is 3 or 4.
void downsample_row(std::span<const std::uint8_t> rows, int factor, int channels,
                    std::span<std::uint8_t> out);

}  // namespace undercroft
