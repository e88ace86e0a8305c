#pragma once

#include <bitset>
#include <deque>
#include <vector>

#include "engine/core/vectors.h"

namespace undercroft {

/// A key has a place, which is named as on a US keyboard, and a label, which is what the user's
/// layout has there. Movement goes by place, so that WASD is always one cluster, and shortcuts go
/// by label.
enum class Key {
    w,
    a,
    s,
    d,
    q,
    e,
    f,
    r,
    t,
    y,
    z,
    m,
    b,
    c,
    o,
    p,
    v,
    x,
    one,
    two,
    three,
    four,
    five,
    space,
    shift,
    control,
    escape,
    erase,
    left,
    right,
    up,
    down,
    left_bracket,
    right_bracket,
    f1,
    f2,
    f3,
    f11,
    f12,
    other
};

enum class Button { left, right, middle, other };

struct InputEvent {
    enum class Kind { key, button, motion, wheel, character };

    Kind kind = Kind::motion;
    Key key = Key::other;  ///< Its place.
    Key label = Key::other;
    Button button = Button::other;
    bool is_down = false;
    glm::vec2 amount{};  ///< The pointer's position, or the wheel's movement.

    /// As the window system gave them, for the panel's back end.
    int code = 0;
    int label_code = 0;
    int scancode = 0;
    int modifiers = 0;
};

/// The keyboard and mouse during one frame.
class Input {
public:
    /// Starts a frame with as many waiting events as one frame can represent. A release waits for
    /// the frame after its press, a click for a frame with the pointer still, and a shortcut for
    /// the frame after a movement, so that nothing is lost or out of order however slow the frames
    /// are.
    void advance(std::deque<InputEvent>& waiting);

    [[nodiscard]] bool held(Key key) const { return keys_[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool held(Button button) const {
        return buttons_[static_cast<std::size_t>(button)];
    }
    [[nodiscard]] bool pressed(Key key) const;
    [[nodiscard]] bool pressed(Button button) const;

    /// Whether a key with that label was pressed. Without Ctrl, a key that steers only steers.
    [[nodiscard]] bool typed(Key label) const;

    /// In window coordinates.
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }
    [[nodiscard]] glm::vec2 motion() const { return motion_; }
    [[nodiscard]] float wheel() const { return wheel_; }
    [[nodiscard]] const std::vector<InputEvent>& events() const { return events_; }

    /// The pointer was moved for it, not by the user: the next movement is not counted.
    void forget_pointer() { knows_pointer_ = false; }

private:
    [[nodiscard]] bool must_wait(const InputEvent& event) const;
    void apply(const InputEvent& event);

    std::bitset<static_cast<std::size_t>(Key::other) + 1> keys_;
    std::bitset<static_cast<std::size_t>(Button::other) + 1> buttons_;
    glm::vec2 pointer_{-1};
    bool knows_pointer_ = false;
    glm::vec2 motion_{};
    float wheel_ = 0;
    std::vector<InputEvent> events_;
};

}  // namespace undercroft
