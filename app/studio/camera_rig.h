#pragma once

#include "app/viewer/loaded_level.h"
#include "engine/collision/walker.h"
#include "generators/play/autopilot.h"
#include "generators/play/playthrough.h"

namespace undercroft {

/// What the user asks of the camera during one frame.
struct Steering {
    glm::vec3 move{};  ///< Right, up and forward, each from -1 to 1.
    glm::vec2 turn{};  ///< Degrees to the right, and up.
    glm::vec2 pan{};   ///< A drag to the right and up, in picture heights.
    float wheel = 0;
    bool fast = false;
    bool jump = false;
};

/// Moves the camera in the way of its view: orbiting, flying, or as the walker's eyes.
class CameraRig {
public:
    /// Takes the camera from the level's recipe, or the one that its view begins with.
    void reset(LoadedLevel& loaded, float aspect);

    /// Stays where it is in a regenerated level, unless that is now inside a wall. In a new plan
    /// with a start and an exit, the walker goes to the start. Keys and doors are as new.
    void carry_over(LoadedLevel& loaded, bool is_same_plan);

    /// For an edit: the orbit stops following the level's outline, and the walker gets out of the
    /// way.
    void hold_still(LoadedLevel& loaded);

    void set_view(View view, LoadedLevel& loaded, float aspect);

    /// Frames the level again, or goes back to the start.
    void go_home(LoadedLevel& loaded, float aspect);

    /// Orbits a place from close by.
    void look_at(glm::dvec3 place, LoadedLevel& loaded);

    /// Of a first-person camera. One that a recipe brings keeps its own, until the view is changed.
    void set_field_of_view(float degrees, bool from_next_view) {
        field_of_view_ = degrees;
        camera_.field_of_view = from_next_view ? camera_.field_of_view : degrees;
    }

    /// An orbit frames the level clear of a square at the picture's lower right, whose side is this
    /// share of the picture's height.
    void set_covered_corner(float share) { covered_corner_ = share; }

    /// Stands at a place, or orbits it.
    void travel(const Level::Start& place, LoadedLevel& loaded, float aspect);

    /// Walks by autopilot, from the nearest road, until the user moves or goes elsewhere. False if
    /// there is no road.
    bool start_tour(LoadedLevel& loaded);
    void stop_tour() { tour_.reset(); }
    [[nodiscard]] bool is_touring() const { return tour_.has_value(); }

    /// Where the user is: the feet under a first-person camera, or else what is orbited.
    [[nodiscard]] glm::dvec3 place() const {
        const glm::dvec3 feet = camera_.view == View::eye
                                    ? walker_.feet()
                                    : camera_.position - glm::dvec3(0, eye_height_m, 0);
        return glm::clamp(camera_.orbits() ? camera_.focus() : feet, -world_limit_m, world_limit_m);
    }

    void update(const Steering& steering, double seconds, LoadedLevel& loaded, float aspect);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const Playthrough& progress() const { return progress_; }

    /// What has happened to the walker since the last call.
    Notices take_news() { return std::exchange(news_, {}); }

    [[nodiscard]] float fly_speed() const { return fly_speed_; }

private:
    void begin_at(const Camera& camera, LoadedLevel& loaded);
    void orbit(const Steering& steering, float seconds, const LoadedLevel& loaded, float aspect);
    void fly(const Steering& steering, float seconds);
    void walk(const Steering& steering, double seconds, LoadedLevel& loaded);
    void tour(const Steering& steering, double seconds, LoadedLevel& loaded);
    void look_for_exit(const EditedLevel& level);

    Camera camera_;
    Walker walker_;
    Playthrough progress_;
    std::optional<Autopilot> tour_;
    double looking_about_s_ = 0;  ///< How much longer a tour leaves the view to the user.
    bool is_at_exit_ = false;
    Notices news_;
    float fly_speed_ = 10;  ///< m/s
    float field_of_view_ = usual_field_of_view;

    /// An orbit keeps the level framed as it changes size, until the user zooms or pans.
    bool keeps_framing_ = true;
    float covered_corner_ = 0;
};

}  // namespace undercroft
