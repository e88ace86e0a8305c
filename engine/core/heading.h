#pragma once

#include "engine/core/vectors.h"

namespace undercroft {

/// A turn about the vertical axis. Yaw is in degrees: 0 faces +Z and 90 faces +X.
///
/// The trigonometry is our own, because libm's last bits differ between platforms and a seed must
/// not. Quarter turns are exact, so that pieces laid on a grid meet without cracks.
struct Heading {
    float sine = 0;
    float cosine = 1;

    static Heading from_yaw(float degrees);

    /// Where the local +Z and +X axes point.
    [[nodiscard]] glm::vec2 forward() const { return {sine, cosine}; }
    [[nodiscard]] glm::vec2 across() const { return {cosine, -sine}; }

    [[nodiscard]] glm::vec2 turn(glm::vec2 local) const {
        return across() * local.x + forward() * local.y;
    }
    [[nodiscard]] glm::vec3 turn(glm::vec3 local) const {
        return at_height(turn(on_plan(local)), local.y);
    }
    [[nodiscard]] glm::vec2 turn_back(glm::vec2 turned) const {
        return {glm::dot(turned, across()), glm::dot(turned, forward())};
    }

    [[nodiscard]] bool is_quarter_turn() const { return sine == 0 || cosine == 0; }
    bool operator==(const Heading&) const = default;
};

/// The yaw, from 0 up to 360, that faces along `direction`; 0 for no direction.
float yaw_towards(glm::vec2 direction);

/// The same angle, from 0 up to 360.
float wrap_degrees(float degrees);

}  // namespace undercroft
