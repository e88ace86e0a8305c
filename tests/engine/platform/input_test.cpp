#include "engine/platform/input.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(Input, ATapWithinOneFrameIsHeldForAFrame) {
    std::deque<InputEvent> waiting{{.kind = InputEvent::Kind::key, .key = Key::w, .is_down = true},
                                   {.kind = InputEvent::Kind::key, .key = Key::w}};
    Input input;
    input.advance(waiting);
    EXPECT_TRUE(input.pressed(Key::w));
    EXPECT_TRUE(input.held(Key::w));
    input.advance(waiting);
    EXPECT_FALSE(input.pressed(Key::w));
    EXPECT_FALSE(input.held(Key::w));
}

TEST(Input, TheLetterOfAShortcutDoesNotSteerIfCtrlIsLetGoFirst) {
    std::deque<InputEvent> waiting{
        {.kind = InputEvent::Kind::key, .key = Key::control, .is_down = true, .code = 1},
        {.kind = InputEvent::Kind::key, .key = Key::s, .label = Key::s, .is_down = true},
        {.kind = InputEvent::Kind::key, .key = Key::control, .code = 1}};
    Input input;
    input.advance(waiting);
    EXPECT_TRUE(input.typed(Key::s) && input.held(Key::control));
    input.advance(waiting);
    EXPECT_FALSE(input.held(Key::control) || input.held(Key::s));
}

/// As Colemak has R where a US keyboard has S.
TEST(Input, AKeyThatSteersIsNoShortcutWhateverItsLabel) {
    std::deque<InputEvent> waiting{
        {.kind = InputEvent::Kind::key, .key = Key::s, .label = Key::r, .is_down = true}};
    Input input;
    input.advance(waiting);
    EXPECT_TRUE(input.held(Key::s));
    EXPECT_FALSE(input.typed(Key::r));
}

TEST(Input, ADragWithinOneFrameIsSeenAtBothItsEnds) {
    std::deque<InputEvent> waiting{
        {.amount = {10, 0}},
        {.kind = InputEvent::Kind::button, .button = Button::left, .is_down = true},
        {.amount = {50, 0}},
        {.amount = {90, 0}},
        {.kind = InputEvent::Kind::button, .button = Button::left},
        {.amount = {200, 0}}};
    Input input;
    std::vector<float> held_at;
    float dragged = 0;
    while (!waiting.empty()) {
        input.advance(waiting);
        if (input.held(Button::left)) {
            held_at.push_back(input.pointer().x);
            dragged += input.motion().x;
        }
    }
    EXPECT_THAT(held_at, ElementsAre(10, 90));
    EXPECT_EQ(dragged, 80);
}

TEST(Input, AShortcutComesAFrameAfterTheWheelOrThePointerHasMoved) {
    const auto frames_for = [](std::deque<InputEvent> waiting) {
        int frames = 0;
        for (Input input; !waiting.empty(); ++frames) {
            input.advance(waiting);
        }
        return frames;
    };
    const auto press = [](Key key) {
        return InputEvent{.kind = InputEvent::Kind::key,
                          .key = key,
                          .is_down = true,
                          .code = static_cast<int>(key)};
    };
    for (const InputEvent::Kind kind : {InputEvent::Kind::wheel, InputEvent::Kind::motion}) {
        const InputEvent move{.kind = kind, .amount = {0, 1}};
        EXPECT_EQ(frames_for({move, press(Key::f12)}), 2);
        EXPECT_EQ(frames_for({press(Key::control), move, press(Key::s)}), 2);
        EXPECT_EQ(frames_for({press(Key::f12), move}), 1);
        EXPECT_EQ(frames_for({move, press(Key::s), move}), 1) << "walking is not held up";
    }
}

}  // namespace
}  // namespace undercroft
