#include "engine/platform/input.h"

#include <algorithm>

namespace undercroft {
namespace {

using Kind = InputEvent::Kind;

bool only_steers(Key key) {
    return key == Key::w || key == Key::a || key == Key::s || key == Key::d || key == Key::q ||
           key == Key::e || key == Key::space || key == Key::shift;
}

}  // namespace

void Input::advance(std::deque<InputEvent>& waiting) {
    events_.clear();
    motion_ = {};
    wheel_ = 0;
    for (; !waiting.empty() && !must_wait(waiting.front()); waiting.pop_front()) {
        apply(waiting.front());
    }
}

bool Input::pressed(Key key) const {
    return std::any_of(events_.begin(), events_.end(), [&](const InputEvent& event) {
        return event.kind == Kind::key && event.key == key && event.is_down;
    });
}

bool Input::pressed(Button button) const {
    return std::any_of(events_.begin(), events_.end(), [&](const InputEvent& event) {
        return event.kind == Kind::button && event.button == button && event.is_down;
    });
}

bool Input::typed(Key label) const {
    return std::any_of(events_.begin(), events_.end(), [&](const InputEvent& event) {
        return event.kind == Kind::key && event.label == label && event.is_down &&
               (held(Key::control) || !only_steers(event.key));
    });
}

bool Input::must_wait(const InputEvent& event) const {
    const bool may_be_shortcut =
        event.kind == Kind::key && event.is_down && (held(Key::control) || !only_steers(event.key));
    return std::any_of(events_.begin(), events_.end(), [&](const InputEvent& earlier) {
        if (earlier.kind == Kind::button || event.kind == Kind::button) {
            return true;  // A click has a frame to itself, since it may move the keyboard's focus.
        }
        if (earlier.kind == Kind::wheel || earlier.kind == Kind::motion) {
            return may_be_shortcut;  // It runs before the camera moves, and would miss the move.
        }
        return earlier.kind == Kind::key && event.kind == Kind::key &&
               (earlier.code == event.code || (earlier.is_down && !event.is_down));
    });
}

void Input::apply(const InputEvent& event) {
    events_.push_back(event);
    if (event.kind == Kind::key) {
        // The S of Ctrl+S does not begin to steer if Ctrl is let go first.
        const bool is_shortcut =
            held(Key::control) && event.key != Key::shift && only_steers(event.key);
        keys_[static_cast<std::size_t>(event.key)] = event.is_down && !is_shortcut;
    } else if (event.kind == Kind::button) {
        buttons_[static_cast<std::size_t>(event.button)] = event.is_down;
    } else if (event.kind == Kind::wheel) {
        wheel_ += event.amount.y;
    } else if (event.kind == Kind::motion) {
        motion_ += knows_pointer_ ? event.amount - pointer_ : glm::vec2(0);
        pointer_ = event.amount;
        knows_pointer_ = true;
    }
}

}  // namespace undercroft
