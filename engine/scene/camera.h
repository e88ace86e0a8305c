#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/bounds.h"

namespace undercroft {

/// How a camera projects and moves. `top` and `iso` are orthographic, and orbit like `orbit`.
enum class View { orbit, top, iso, eye, fly };

/// In the order of the enumerators.
const std::vector<std::string>& view_names();

struct Ray {
    glm::dvec3 origin{};
    glm::vec3 direction{};  ///< Of length 1.
};

constexpr float usual_field_of_view = 66;
constexpr float min_field_of_view = 40;
constexpr float max_field_of_view = 100;

struct Camera {
    View view = View::orbit;
    glm::dvec3 position{};
    float yaw = 0;    ///< Degrees: 0 looks along +Z and 90 along +X.
    float pitch = 0;  ///< Degrees above the horizon.

    /// From the camera to the point that it orbits. An orthographic view shows what a perspective
    /// one would at this distance.
    float distance = 30;

    /// In degrees from the top of the picture to the bottom. An orbit has its own.
    float field_of_view = usual_field_of_view;

    [[nodiscard]] bool orbits() const { return view != View::eye && view != View::fly; }
    [[nodiscard]] bool is_orthographic() const { return view == View::top || view == View::iso; }

    /// Half the picture's height, a metre in front of the camera.
    [[nodiscard]] float half_height() const;

    [[nodiscard]] glm::vec3 forward() const;
    [[nodiscard]] glm::vec3 right() const;
    [[nodiscard]] glm::vec3 up() const { return glm::cross(right(), forward()); }

    /// A place in the picture is from its middle, in half heights, with y up.
    [[nodiscard]] Ray ray_through(glm::vec2 place) const;

    /// Where a point is in the picture, unless it is behind the camera.
    [[nodiscard]] std::optional<glm::vec2> project(glm::dvec3 point) const;

    /// What the level is loaded around: the point orbited, or else the camera itself.
    [[nodiscard]] glm::dvec3 focus() const;

    /// Moves the camera, without turning it, to orbit `target`.
    void aim_at(glm::dvec3 target);

    /// Moves the camera, without turning it, until `subject` just fills a picture of that aspect
    /// ratio. `subject` is relative to `origin`.
    void frame(std::span<const Bounds> subject, glm::dvec3 origin, float aspect);
    void frame(const Bounds& subject, glm::dvec3 origin, float aspect) {
        frame({&subject, 1}, origin, aspect);
    }

    bool operator==(const Camera&) const = default;
};

constexpr float min_orbit_distance_m = 1;
constexpr float max_orbit_distance_m = 20'000;

/// A camera turned the way that an orbiting view starts out.
Camera overview_camera(View view);

}  // namespace undercroft
