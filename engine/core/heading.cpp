#include "engine/core/heading.h"

#include <array>
#include <cmath>
#include <numbers>

namespace undercroft {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// Taylor series, good to a float's precision within 45 degrees of zero.
Heading small_turn(double radians) {
    const double square = radians * radians;
    double sine = 1;
    double cosine = 1;
    for (const double ratio : {1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) {
        sine = 1 - sine * (square * ratio);
    }
    for (const double ratio : {1.0 / 90, 1.0 / 56, 1.0 / 30, 1.0 / 12, 1.0 / 2}) {
        cosine = 1 - cosine * (square * ratio);
    }
    return {static_cast<float>(sine * radians), static_cast<float>(cosine)};
}

/// For a ratio from 0 to 1. Halving the angle twice lets the series converge in a few terms.
double arctangent_degrees(double ratio) {
    ratio /= 1 + std::sqrt(1 + ratio * ratio);
    ratio /= 1 + std::sqrt(1 + ratio * ratio);
    double series = 0;
    for (int n = 13; n > 0; n -= 2) {
        series = 1.0 / n - series * ratio * ratio;
    }
    return 4 * ratio * series / radians_per_degree;
}

}  // namespace

Heading Heading::from_yaw(float degrees) {
    // Nearly every piece is square to the grid.
    constexpr std::array<Heading, 4> quarter_turns{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    if (degrees >= 0 && degrees < 360) {
        const auto quarter = static_cast<std::size_t>(degrees / 90);
        if (degrees == static_cast<float>(quarter * 90)) {
            return quarter_turns[quarter];
        }
    }

    const double wrapped = wrap_degrees(degrees);
    const double quarters = std::floor(wrapped / 90 + 0.5);
    Heading heading = small_turn((wrapped - quarters * 90) * radians_per_degree);
    for (int i = 0; i < static_cast<int>(quarters); ++i) {
        heading = {heading.cosine, -heading.sine};
    }
    return heading;
}

float yaw_towards(glm::vec2 direction) {
    const double x = std::abs(direction.x);
    const double z = std::abs(direction.y);
    if (x == 0 && z == 0) {
        return 0;
    }

    double yaw = x <= z ? arctangent_degrees(x / z) : 90 - arctangent_degrees(z / x);
    if (direction.y < 0) {
        yaw = 180 - yaw;
    }
    return wrap_degrees(static_cast<float>(direction.x < 0 ? 360 - yaw : yaw));
}

float wrap_degrees(float degrees) {
    if (degrees > 0 && degrees < 360) {
        return degrees;
    }
    const auto wrapped = static_cast<float>(degrees - 360 * std::floor(degrees / 360.0));
    return wrapped < 360 ? wrapped : 0;
}

}  // namespace undercroft
