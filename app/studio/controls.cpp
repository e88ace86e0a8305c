#include "app/studio/controls.h"

#include <array>

#include "engine/platform/window.h"

namespace undercroft {
namespace {

constexpr float look_degrees_per_unit = 0.15F;
constexpr float orbit_degrees_per_unit = 0.3F;

void run_shortcuts(const Input& input, Studio& studio, WorldMap& map) {
    constexpr std::array view_keys{Key::one, Key::two, Key::three, Key::four, Key::five};
    for (std::size_t view = 0; view < view_keys.size(); ++view) {
        if (input.pressed(view_keys[view])) {
            studio.set_view(static_cast<View>(view));
        }
    }
    if (input.pressed(Key::f)) {
        studio.go_home();
    }
    if (input.pressed(Key::t) && studio.atlas() != nullptr) {
        studio.toggle_tour();
    } else if (input.pressed(Key::t)) {
        studio.toggle_playing();
    }
    if (input.pressed(Key::m) || (input.pressed(Key::escape) && map.is_open())) {
        map.toggle();
    }
    if (input.pressed(Key::b)) {
        studio.add_bookmark({});
    }
    if (input.pressed(Key::r)) {
        studio.set_seed(random_seed());
    }
}

Steering read_keys(const Input& input) {
    const auto axis = [&](Key less, Key more) {
        return (input.held(more) ? 1.0F : 0.0F) - (input.held(less) ? 1.0F : 0.0F);
    };
    return {.move = {axis(Key::a, Key::d), axis(Key::q, Key::e), axis(Key::s, Key::w)},
            .fast = input.held(Key::shift),
            .jump = input.pressed(Key::space)};
}

}  // namespace

Steering Controls::read(const Input& input, Gui::Claims claims, Window& window, Studio& studio,
                        Viewport& viewport, Panels& panels) {
    if (input.pressed(Key::f12)) {
        viewport.take_screenshot(studio);
    }
    if (input.pressed(Key::f1)) {
        panels.toggle();
    }

    if (input.held(Key::control) && input.pressed(Key::s)) {
        studio.save({});
    }

    if (input.held(Key::control) && !claims.keyboard) {
        if (input.pressed(Key::y) || (input.pressed(Key::z) && input.held(Key::shift))) {
            studio.redo();
        } else if (input.pressed(Key::z)) {
            studio.undo();
        }
    }

    Steering steering;
    if (!claims.keyboard && !input.held(Key::control)) {
        run_shortcuts(input, studio, panels.map());
        steering = read_keys(input);
    }
    const std::optional<Button> click =
        read_pointer(input, claims, window, studio.rig().camera(), steering);

    if (panels.map().is_open() && studio.atlas() != nullptr) {
        window.capture_pointer(false);
    }

    // A free camera looks about with the mouse, so only an orbiting one points at blocks.
    const bool is_pointing =
        studio.rig().camera().orbits() && !claims.pointer && !(drag_ && has_dragged());
    const glm::vec2 size(window.size());
    const glm::vec2 middle((size.x + panels.covered_width()) / 2, size.y / 2);
    studio.point_at(is_pointing
                        ? std::optional((input.pointer() - middle) * glm::vec2(2, -2) / size.y)
                        : std::nullopt);
    if (click == Button::left) {
        studio.add_block();
    } else if (click == Button::right) {
        studio.remove_block();
    }
    return steering;
}

std::optional<Button> Controls::read_pointer(const Input& input, Gui::Claims claims, Window& window,
                                             const Camera& camera, Steering& steering) {
    for (const Button button : {Button::left, Button::right, Button::middle}) {
        if (input.pressed(button) && !claims.pointer) {
            drag_ = button;
            dragged_ = 0;
        }
    }
    dragged_ += glm::length(input.motion());
    std::optional<Button> click;
    if (drag_ && !input.held(*drag_)) {
        click = has_dragged() ? std::nullopt : drag_;
        drag_.reset();
    }

    if (camera.orbits() || input.pressed(Key::escape)) {
        window.capture_pointer(false);
    } else if (drag_ == Button::left && input.pressed(Button::left)) {
        window.capture_pointer(true);
    }

    // A click's tremble must not turn what is being clicked on.
    const bool is_steady = camera.orbits() && !has_dragged();
    const glm::vec2 motion = is_steady ? glm::vec2(0) : input.motion() * glm::vec2(1, -1);
    const bool turns_orbit =
        drag_ == Button::left && camera.view != View::top && !input.held(Key::shift);
    if (!camera.orbits()) {
        steering.turn =
            drag_ || window.pointer_is_captured() ? motion * look_degrees_per_unit : glm::vec2(0);
    } else if (turns_orbit) {
        steering.turn = motion * orbit_degrees_per_unit;
    } else if (drag_) {
        steering.pan = motion / static_cast<float>(window.size().y);
    }
    steering.wheel = claims.pointer ? 0 : input.wheel();
    return click;
}

}  // namespace undercroft
