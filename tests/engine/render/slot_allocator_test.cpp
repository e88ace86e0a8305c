#include "engine/render/slot_allocator.h"

#include <gmock/gmock.h>

namespace undercroft {
namespace {

TEST(SlotAllocator, DoublesOnlyWhenNoReturnedSlotIsLeft) {
    SlotAllocator lender(4, 100);
    for (int expected = 1; expected < 4; ++expected) {
        EXPECT_EQ(lender.take(), expected);
    }
    lender.release(2);
    EXPECT_EQ(lender.take(), 2);
    EXPECT_EQ(lender.capacity(), 4);

    EXPECT_EQ(lender.take(), 4);
    EXPECT_EQ(lender.capacity(), 8);
}

TEST(SlotAllocator, RunsOutAtTheDriversLimitOrAtSixteenBitsAndRecovers) {
    for (const auto& [most, last] : {std::pair(3, 2), {11, 10}, {1'000'000, 65'535}}) {
        SlotAllocator lender(4, most);
        for (int expected = 1; expected <= last; ++expected) {
            ASSERT_EQ(lender.take(), expected);
            ASSERT_GT(lender.capacity(), expected);
        }
        EXPECT_EQ(lender.take(), 0);
        EXPECT_EQ(lender.capacity(), last + 1);

        lender.release(1);
        EXPECT_EQ(lender.take(), 1);
        EXPECT_EQ(lender.take(), 0);
    }
}

}  // namespace
}  // namespace undercroft
