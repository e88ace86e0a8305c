#include "app/studio/controls.h"

#include "app/studio/actions.h"
#include "engine/platform/window.h"

namespace undercroft {
namespace {

constexpr float look_degrees_per_unit = 0.15F;
constexpr float orbit_degrees_per_unit = 0.3F;

Steering read_keys(const Input& input) {
    const auto axis = [&](Key less, Key more) {
        return (input.held(more) ? 1.0F : 0.0F) - (input.held(less) ? 1.0F : 0.0F);
    };
    return {.move = {axis(Key::a, Key::d), axis(Key::q, Key::e), axis(Key::s, Key::w)},
            .fast = input.held(Key::shift),
            .jump = input.pressed(Key::space)};
}

}  // namespace

Steering Controls::read(const Input& input, Gui::Claims claims, float left, Workbench& bench) {
    Window& window = bench.window;
    const bool is_asked = bench.showing.dialog != Showing::Dialog::none ||
                          bench.workspace.is_asking() || bench.workspace.offer() ||
                          bench.workspace.has_quit() || bench.studio.document.kit_reader().status();
    if (!is_asked) {
        run_shortcuts(input, claims.keyboard, bench);
    }
    const bool orbits = bench.studio.rig().camera().orbits();
    if (orbits || is_asked || input.pressed(Key::escape) ||
        bench.showing.cover != Showing::Cover::nothing) {
        window.capture_pointer(false);
    }

    // A free camera looks about with the mouse, and so points with the middle of the picture.
    const glm::vec2 size(window.size());
    const glm::vec2 place =
        (input.pointer() - glm::vec2(size.x + left, size.y) / 2.0F) * glm::vec2(2, -2) / size.y;
    const bool is_pointing = drag_ ? is_tools_drag_ || !has_dragged() : !claims.pointer;
    bench.tools.point_at(orbits && is_pointing          ? std::optional(place)
                         : window.pointer_is_captured() ? std::optional(glm::vec2(0))
                                                        : std::nullopt);
    follow_buttons(input, claims, bench);
    bench.studio.document.set_gesture(claims.gesture || (drag_ && is_tools_drag_));

    Steering steering =
        !claims.keyboard && !is_asked && !input.held(Key::control) ? read_keys(input) : Steering{};
    steer(input, bench, steering);
    steering.wheel = claims.pointer ? 0 : input.wheel();
    return steering;
}

void Controls::follow_buttons(const Input& input, Gui::Claims claims, Workbench& bench) {
    Tools& tools = bench.tools;
    const bool orbits = bench.studio.rig().camera().orbits();
    for (const Button button : {Button::left, Button::right, Button::middle}) {
        if (input.pressed(button) && !claims.pointer) {
            drag_ = button;
            dragged_ = 0;
            is_tools_drag_ =
                orbits && button == Button::left && !input.held(Key::shift) && tools.grab();

            // The click that takes the mouse does nothing else.
            if (!orbits && button == Button::left && !bench.window.pointer_is_captured()) {
                bench.window.capture_pointer(true);
                drag_.reset();
            }
        }
    }
    dragged_ += glm::length(input.motion());
    if (drag_ && is_tools_drag_ && has_dragged()) {
        tools.drag();
    }
    if (!drag_ || input.held(*drag_)) {
        return;
    }

    const Button button = *std::exchange(drag_, std::nullopt);
    if (has_dragged() && is_tools_drag_) {
        tools.release();
    } else if (!has_dragged() && button == Button::left) {
        tools.click();
    } else if (!has_dragged() && button == Button::right) {
        tools.right_click();
    }
    if (tools.take_new_selection()) {
        bench.showing.tab = Showing::Tab::edit;
    }
}

void Controls::steer(const Input& input, Workbench& bench, Steering& steering) const {
    const Camera& camera = bench.studio.rig().camera();
    const Preferences& preferences = bench.workspace.preferences();
    const glm::vec2 motion = input.motion() * glm::vec2(1, -1);
    if (!camera.orbits()) {
        const glm::vec2 turn = motion * glm::vec2(1, preferences.invert_look ? -1 : 1) *
                               (look_degrees_per_unit * preferences.mouse_sensitivity);
        steering.turn = drag_ || bench.window.pointer_is_captured() ? turn : glm::vec2(0);
        return;
    }

    // A click's tremble must not turn what is being clicked on.
    if (!drag_ || !has_dragged() || is_tools_drag_) {
        return;
    }
    if (drag_ == Button::left && camera.view != View::top && !input.held(Key::shift)) {
        steering.turn = motion * (orbit_degrees_per_unit * preferences.mouse_sensitivity);
    } else {
        steering.pan = motion / static_cast<float>(bench.window.size().y);
    }
}

}  // namespace undercroft
