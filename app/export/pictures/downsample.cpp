#include "app/export/pictures/downsample.h"

#include <glm/vec4.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace undercroft {
namespace {

constexpr std::size_t rgba = 4;
constexpr float display_gamma = 2.2F;

const std::array<float, 256>& linear_of_byte() {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (std::size_t byte = 0; byte < values.size(); ++byte) {
            values.at(byte) = std::pow(static_cast<float>(byte) / 255, display_gamma);
        }
        return values;
    }();
    return table;
}

/// Linear light times alpha, and alpha.
glm::vec4 light_of(const std::uint8_t* pixel) {
    const int alpha = pixel[3];
    glm::vec4 light(1);
    for (int channel = 0; alpha > 0 && channel < 3; ++channel) {
        light[channel] =
            linear_of_byte()[std::min((pixel[channel] * 255 + alpha / 2) / alpha, 255)];
    }
    return light * (static_cast<float>(alpha) / 255);
}

std::uint8_t to_byte(float share) {
    return static_cast<std::uint8_t>(std::lround(share * 255));
}

}  // namespace

void downsample_row(std::span<const std::uint8_t> rows, int factor, int channels,
                    std::span<std::uint8_t> out) {
    const std::size_t row_bytes = rows.size() / factor;
    for (std::size_t x = 0; x < out.size() / channels; ++x) {
        const std::uint8_t* const first = &rows[x * factor * rgba];
        std::uint8_t* const pixel = &out[x * channels];
        if (factor == 1 && first[3] == 255) {
            std::copy_n(first, channels, pixel);
            continue;
        }

        glm::vec4 total(0);
        for (int sample = 0; sample < factor * factor; ++sample) {
            total += light_of(first + sample / factor * row_bytes + sample % factor * rgba);
        }
        for (int channel = 0; channel < 3; ++channel) {
            pixel[channel] =
                total.a > 0 ? to_byte(std::pow(total[channel] / total.a, 1 / display_gamma)) : 0;
        }
        if (channels == rgba) {
            pixel[3] = to_byte(total.a / static_cast<float>(factor * factor));
        }
    }
}

}  // namespace undercroft
