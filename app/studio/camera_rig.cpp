#include "app/studio/camera_rig.h"

#include <algorithm>
#include <cmath>

#include "app/viewer/viewpoints.h"
#include "engine/collision/ground_hit.h"
#include "generators/levels/world/atlas.h"

namespace undercroft {
namespace {

constexpr float walk_speed = 3.6F;  // m/s
constexpr float run_factor = 2;
constexpr double longest_turn_s = 0.1;
constexpr double exit_reach_m = 2.2;
constexpr float fast_factor = 4;
constexpr float min_fly_speed = 0.1F;
constexpr float max_fly_speed = 500;
constexpr float first_flight_distance_m = 35;
constexpr float wheel_factor = 1.15F;
constexpr float steepest_pitch = 89;
constexpr float steepest_kept_pitch = 45;  ///< On landing, lest the ground be all that is seen.
constexpr float flattest_orbit_pitch = -5;

/// An orbit's keys cross this many times its distance in a second.
constexpr float orbit_key_speed = 0.4F;

/// A tour's view turns this share of the way to where it is going in a second.
constexpr float tour_turning = 2.6F;
constexpr double looking_about_s = 3;

/// The keys' direction on the plan, no longer for a diagonal.
glm::vec2 on_the_level(const Steering& steering, float yaw) {
    const glm::vec2 wish =
        Heading::from_yaw(yaw).turn(glm::vec2(-steering.move.x, steering.move.z));
    return wish / std::max(1.0F, glm::length(wish));
}

}  // namespace

void CameraRig::reset(LoadedLevel& loaded, float aspect) {
    progress_ = {};
    keeps_framing_ = !loaded.recipe.camera;
    begin_at(first_camera(loaded, aspect), loaded);
    if (loaded.recipe.camera && !camera_.orbits()) {
        camera_.field_of_view = loaded.recipe.camera->field_of_view;
    }
}

void CameraRig::carry_over(LoadedLevel& loaded, bool is_same_plan) {
    progress_ = {};
    if (camera_.view == View::eye && loaded.level->traits().exit && !is_same_plan) {
        go_home(loaded, 1);
    } else if (is_touring()) {
        start_tour(loaded);
    } else {
        begin_at(camera_, loaded);
    }
}

void CameraRig::hold_still(LoadedLevel& loaded) {
    keeps_framing_ = false;
    begin_at(camera_, loaded);
}

void CameraRig::set_view(View view, LoadedLevel& loaded, float aspect) {
    Camera next = overview_camera(view);
    if (next.orbits()) {
        if (loaded.level->as<Atlas>() != nullptr && view == View::orbit) {
            next = world_camera(camera_.yaw, place().y < underground_m);
        }
        next = fit_to_level(loaded, next, camera_.focus(), aspect);
        keeps_framing_ = true;
    } else if (camera_.orbits() && loaded.level->as<Atlas>() != nullptr &&
               place().y < underground_m) {
        next = {view, camera_.focus() + glm::dvec3(0, eye_height_m, 0), camera_.yaw, 0};
    } else if (view == View::fly || !camera_.orbits()) {
        // An endless level loads round a free camera, so come near to what was being looked at.
        if (camera_.orbits() && !loaded.level->is_loaded_whole()) {
            const glm::dvec3 target = camera_.focus();
            camera_.distance = std::min(camera_.distance, first_flight_distance_m);
            camera_.aim_at(target);
        }
        next = {view, camera_.position, camera_.yaw, std::max(camera_.pitch, -steepest_pitch)};
        const bool is_level = camera_.position.y > loaded.level->traits().roof_height ||
                              std::abs(next.pitch) > steepest_kept_pitch;
        next.pitch = view == View::eye && is_level ? 0 : next.pitch;
    } else {
        // Step down at the start if that is what is being looked at, and otherwise below the focus.
        const Level::Start start = loaded.level->start();
        const bool sees_start = loaded.level->extent() || ChunkCoord::containing(camera_.focus()) ==
                                                              ChunkCoord::containing(start.feet);
        next = {view, sees_start ? start.feet : camera_.focus(),
                sees_start ? start.yaw : camera_.yaw, 0};
        if (const Atlas* const atlas = loaded.level->as<Atlas>(); atlas != nullptr && !sees_start) {
            next.position =
                atlas->surface_near(wide_on_plan(next.position)) + glm::dvec3(0, eye_height_m, 0);
        }
    }
    begin_at(next, loaded);
}

void CameraRig::go_home(LoadedLevel& loaded, float aspect) {
    if (camera_.orbits() && loaded.level->as<Atlas>() == nullptr) {
        set_view(camera_.view, loaded, aspect);
        return;
    }
    if (camera_.orbits()) {
        travel(loaded.level->start(), loaded, aspect);
        return;
    }
    const Level::Start start = loaded.level->start();
    begin_at({camera_.view, start.feet + glm::dvec3(0, eye_height_m, 0), start.yaw, 0}, loaded);
}

void CameraRig::travel(const Level::Start& place, LoadedLevel& loaded, float aspect) {
    loaded.chunks.wait_for(place.feet, whole_rings);
    if (camera_.orbits()) {
        camera_.yaw = camera_.view == View::orbit ? place.yaw : camera_.yaw;
        begin_at(fit_to_level(loaded, camera_, place.feet, aspect), loaded);
        return;
    }

    begin_at({camera_.view, place.feet + glm::dvec3(0, eye_height_m, 0), place.yaw, 0}, loaded);
}

void CameraRig::look_at(glm::dvec3 place, LoadedLevel& loaded) {
    constexpr float close_m = 60;
    Camera next = camera_.orbits() ? camera_ : overview_camera(View::orbit);
    next.distance = camera_.orbits() ? std::min(camera_.distance, close_m) : close_m;
    next.aim_at(place);
    keeps_framing_ = false;
    begin_at(next, loaded);
}

bool CameraRig::start_tour(LoadedLevel& loaded) {
    WaypointQueue waypoints = tour_from(loaded, place(), camera_.yaw);
    const std::optional<glm::dvec3> first = waypoints.next();
    if (!first) {
        begin_at(camera_, loaded);
        return false;
    }
    begin_at({View::eye, *first + glm::dvec3(0, eye_height_m, 0), camera_.yaw, 0}, loaded);
    tour_.emplace(std::move(waypoints), camera_.yaw);
    return true;
}

void CameraRig::update(const Steering& steering, double seconds, LoadedLevel& loaded,
                       float aspect) {
    if (camera_.orbits()) {
        orbit(steering, static_cast<float>(seconds), loaded, aspect);
    } else {
        if (steering.turn != glm::vec2(0)) {
            camera_.yaw = wrap_degrees(camera_.yaw - steering.turn.x);
            camera_.pitch =
                std::clamp(camera_.pitch + steering.turn.y, -steepest_pitch, steepest_pitch);
        }
        if (camera_.view == View::fly) {
            fly(steering, static_cast<float>(seconds));
        } else if (is_touring() && steering.move == glm::vec3(0) && !steering.jump) {
            tour(steering, seconds, loaded);
        } else {
            stop_tour();
            walk(steering, seconds, loaded);
        }
    }
    camera_ = above_the_land(loaded.chunks.resident(), camera_);
    camera_.position = glm::clamp(camera_.position, -world_limit_m, world_limit_m);
    loaded.chunks.update(camera_.focus(), seconds);
}

void CameraRig::begin_at(const Camera& camera, LoadedLevel& loaded) {
    stop_tour();
    if (&camera != &camera_) {
        camera_ = camera;
        camera_.field_of_view = field_of_view_;
    }
    if (camera_.view == View::eye) {
        walker_ = Walker(standing_place(loaded, camera_.position - glm::dvec3(0, eye_height_m, 0)));
        camera_.position = walker_.eye();
    }
}

void CameraRig::orbit(const Steering& steering, float seconds, const LoadedLevel& loaded,
                      float aspect) {
    const glm::vec2 keys = on_the_level(steering, camera_.yaw);
    const float zoom = steering.wheel - steering.move.y * seconds * 8;
    const bool is_moved = keys != glm::vec2(0) || steering.pan != glm::vec2(0) || zoom != 0;
    keeps_framing_ = keeps_framing_ && !is_moved;

    glm::dvec3 target = camera_.focus();
    if (is_moved || steering.turn != glm::vec2(0)) {
        // Panning slides the target over the ground, so that the level follows the pointer.
        const float picture_height_m = 2 * camera_.half_height() * camera_.distance;
        const float foreshortening = std::max(-camera_.forward().y, 0.3F);
        const glm::vec2 drag(steering.pan.x, -steering.pan.y / foreshortening);
        const float key_reach =
            camera_.distance * orbit_key_speed * seconds * (steering.fast ? fast_factor : 1);
        target += at_height(
            Heading::from_yaw(camera_.yaw).turn(drag) * picture_height_m + keys * key_reach, 0);

        camera_.yaw = wrap_degrees(camera_.yaw - steering.turn.x);
        if (camera_.view == View::orbit) {
            camera_.pitch =
                std::clamp(camera_.pitch + steering.turn.y, -steepest_pitch, flattest_orbit_pitch);
        }
        camera_.distance = std::clamp(camera_.distance * std::pow(wheel_factor, -zoom),
                                      min_orbit_distance_m, max_orbit_distance_m);
        camera_.aim_at(target);
    }
    if (keeps_framing_) {
        camera_ = fit_to_level(loaded, camera_, target, aspect, false, covered_corner_);
    }
}

void CameraRig::fly(const Steering& steering, float seconds) {
    fly_speed_ = std::clamp(fly_speed_ * std::pow(wheel_factor, steering.wheel), min_fly_speed,
                            max_fly_speed);
    const glm::vec3 wish = camera_.right() * steering.move.x + glm::vec3(0, steering.move.y, 0) +
                           camera_.forward() * steering.move.z;
    const float reach = fly_speed_ * seconds * (steering.fast ? fast_factor : 1);
    camera_.position += wish / std::max(1.0F, glm::length(wish)) * reach;
}

void CameraRig::walk(const Steering& steering, double seconds, LoadedLevel& loaded) {
    if (steering.jump) {
        walker_.jump();
    }
    const float speed = walk_speed * (steering.fast ? run_factor : 1);

    // However slow the frame, no key is run past.
    while (seconds > 0) {
        const double turn = std::min(seconds, longest_turn_s);
        seconds -= turn;
        walker_.advance(loaded.chunks, on_the_level(steering, camera_.yaw) * speed, turn);
        progress_.update(walker_.feet(), turn, loaded.chunks);
        look_for_exit(*loaded.level);
    }
    camera_.position = walker_.eye();

    const Notices news = progress_.take_news();
    news_.insert(news_.end(), news.begin(), news.end());
}

void CameraRig::tour(const Steering& steering, double seconds, LoadedLevel& loaded) {
    const double before = walker_.feet().y;
    const double walked =
        tour_.value().advance(walker_, progress_, loaded.chunks,
                              seconds * Autopilot::speed * (steering.fast ? fast_factor : 1));
    camera_.position = walker_.eye();

    // The view follows the way, up and down stairs too, unless the user is looking about.
    looking_about_s_ = steering.turn != glm::vec2(0) ? looking_about_s : looking_about_s_ - seconds;
    if (looking_about_s_ <= 0 && walked > 0) {
        const float share = std::min(
            tour_turning * static_cast<float>(seconds) * (steering.fast ? 2.0F : 1.0F), 1.0F);
        const auto pitch =
            static_cast<float>(std::clamp((walker_.feet().y - before) / walked, -0.5, 0.5) * 30);
        camera_.yaw = wrap_degrees(camera_.yaw +
                                   share * (wrap_degrees(tour_->yaw() - camera_.yaw + 180) - 180));
        camera_.pitch += share * (pitch - camera_.pitch) / 2;
    }

    const Notices news = tour_->take_news();
    news_.insert(news_.end(), news.begin(), news.end());
}

void CameraRig::look_for_exit(const EditedLevel& level) {
    const std::optional<glm::dvec3> exit = level.traits().exit;
    const bool was_there =
        std::exchange(is_at_exit_, exit && glm::distance(*exit, walker_.feet()) < exit_reach_m);
    if (is_at_exit_ && !was_there) {
        news_.emplace_back(
            "You have reached the exit. R rolls a new level, and F goes back to the start.");
    }
}

}  // namespace undercroft
