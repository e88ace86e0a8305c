#include "engine/core/heading.h"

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
    for (int n = 10; n > 0; n -= 2) {
        sine = 1 - sine * square / (n * (n + 1));
        cosine = 1 - cosine * square / (n * (n - 1));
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
    const auto wrapped = static_cast<float>(degrees - 360 * std::floor(degrees / 360.0));
    return wrapped < 360 ? wrapped : 0;
}

}  // namespace undercroft
