#include "engine/render/instance_pool.h"

#include <gmock/gmock.h>

namespace undercroft {
namespace {

TEST(InstancePool, ARunGoesOnOnlyIntoThePageThatFollows) {
    constexpr std::uint32_t page = InstancePool::page_size;
    const std::vector<InstancePool::Page> pages{4, 5, 6, 2, 1};
    EXPECT_EQ(InstancePool::run_length(pages, 3, 10), 7);
    EXPECT_EQ(InstancePool::run_length(pages, 3, page + 10), page + 7);
    EXPECT_EQ(InstancePool::run_length(pages, 3, 5 * page), 3 * page - 3);
    EXPECT_EQ(InstancePool::run_length(pages, 3 * page, 5 * page), page);
    EXPECT_EQ(InstancePool::run_length(pages, 4 * page, 5 * page), page);
}

}  // namespace
}  // namespace undercroft
