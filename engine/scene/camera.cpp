#include "engine/scene/camera.h"

#include <algorithm>
#include <cmath>

#include "engine/core/heading.h"

namespace undercroft {
namespace {

constexpr float orbit_field_of_view = 32;
constexpr float framing_margin = 1.04F;

}  // namespace

const std::vector<std::string>& view_names() {
    static const std::vector<std::string> names{"orbit", "top", "iso", "eye", "fly"};
    return names;
}

float Camera::half_height() const {
    const Heading half = Heading::from_yaw((orbits() ? orbit_field_of_view : field_of_view) / 2);
    return half.sine / half.cosine;
}

glm::vec3 Camera::forward() const {
    const Heading tilt = Heading::from_yaw(pitch);
    return at_height(Heading::from_yaw(yaw).forward() * tilt.cosine, tilt.sine);
}

glm::vec3 Camera::right() const {
    return at_height(-Heading::from_yaw(yaw).across(), 0);
}

Ray Camera::ray_through(glm::vec2 place) const {
    const glm::vec3 aside = (right() * place.x + up() * place.y) * half_height();
    if (is_orthographic()) {
        constexpr float behind_m = 100;  // It sees what is behind it, too.
        return {position + glm::dvec3(aside * distance - forward() * behind_m), forward()};
    }
    return {position, glm::normalize(forward() + aside)};
}

std::optional<glm::vec2> Camera::project(glm::dvec3 point) const {
    const glm::vec3 offset(point - position);
    const float depth = is_orthographic() ? distance : glm::dot(offset, forward());
    if (depth <= 0) {
        return std::nullopt;
    }
    return glm::vec2(glm::dot(offset, right()), glm::dot(offset, up())) / (depth * half_height());
}

glm::dvec3 Camera::focus() const {
    return orbits() ? position + glm::dvec3(forward() * distance) : position;
}

void Camera::aim_at(glm::dvec3 target) {
    position = target - glm::dvec3(forward() * distance);
}

void Camera::frame(std::span<const Bounds> subject, glm::dvec3 origin, float aspect) {
    Bounds whole;
    for (const Bounds& part : subject) {
        whole.include(part);
    }

    const glm::vec2 slope = glm::vec2(aspect, 1) * half_height() / framing_margin;
    const float perspective = is_orthographic() ? 0 : 1;

    // Slide the picture's four sides, as planes, up to the subject: where the left and right ones
    // meet, and the top and bottom ones, is the nearest that the camera can stand.
    const glm::vec3 ahead = forward();
    const glm::vec3 rightward = right();
    const glm::vec3 upward = up();
    Rect sides;
    for (const Bounds& part : subject) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 sign((corner & 1) - 0.5F, (corner >> 1 & 1) - 0.5F,
                                 (corner >> 2) - 0.5F);
            const glm::vec3 point = part.centre() - whole.centre() + part.size() * sign;
            const glm::vec2 across(glm::dot(point, rightward), glm::dot(point, upward));
            const glm::vec2 widening = slope * glm::dot(point, ahead) * perspective;
            sides.include(Rect{across + widening, across - widening});
        }
    }

    const glm::vec2 needed = sides.size() / (2.0F * slope);
    distance = std::clamp(std::max(needed.x, needed.y), min_orbit_distance_m, max_orbit_distance_m);
    const glm::vec3 shift = rightward * sides.centre().x + upward * sides.centre().y;
    aim_at(origin + glm::dvec3(whole.centre() + shift));
}

Camera overview_camera(View view) {
    if (view == View::top) {
        return {.view = view, .yaw = 180, .pitch = -90};  // North, which is -Z, is up.
    }
    if (view == View::iso) {
        return {.view = view, .yaw = 225, .pitch = -35.26439F};  // Along a cube's diagonal.
    }
    return {.view = view, .yaw = 208, .pitch = -46};
}

}  // namespace undercroft
