#include "engine/platform/input.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

using Kind = InputEvent::Kind;

TEST(Input, ATapWithinOneFrameIsHeldForAFrame) {
    std::deque<InputEvent> waiting{{.kind = Kind::key, .key = Key::w, .is_down = true},
                                   {.kind = Kind::key, .key = Key::w}};
    Input input;
    input.advance(waiting);
    EXPECT_TRUE(input.pressed(Key::w));
    EXPECT_TRUE(input.held(Key::w));
    input.advance(waiting);
    EXPECT_FALSE(input.pressed(Key::w));
    EXPECT_FALSE(input.held(Key::w));
}

TEST(Input, ADragWithinOneFrameIsSeenAtBothItsEnds) {
    std::deque<InputEvent> waiting{{.amount = {10, 0}},
                                   {.kind = Kind::button, .button = Button::left, .is_down = true},
                                   {.amount = {50, 0}},
                                   {.amount = {90, 0}},
                                   {.kind = Kind::button, .button = Button::left},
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

}  // namespace
}  // namespace undercroft
