#include "generators/levels/world/road_path.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

/// Level land 2 m over the sea, with what `height_at` says along a band across the middle.
std::vector<RoadNode> way_across(int band, const std::function<float(GridPoint)>& height_at) {
    const GridRect area{{-20, -12}, {21, 13}};
    Grid<float> heights(area, 0);
    for (const GridPoint node : GridRect{{0, -12}, {band, 13}}) {
        heights[node] = height_at(node);
    }
    return find_road_path(heights, {area, 0}, {-18, 0}, {18, 0});
}

TEST(Roads, BridgeNarrowWaterAndNotWide) {
    const auto river = [](GridPoint /*node*/) { return -5.0F; };
    const std::vector<RoadNode> way = way_across(3, river);
    EXPECT_EQ(
        std::count_if(way.begin(), way.end(), [](const RoadNode& it) { return it.is_bridge; }), 1);
    EXPECT_THAT(way_across(9, river), IsEmpty());
}

TEST(Roads, GoRoundWhatIsSteep) {
    const std::vector<RoadNode> way =
        way_across(4, [](GridPoint node) { return node.y < 8 ? 20.0F : 0.0F; });
    EXPECT_TRUE(
        std::any_of(way.begin(), way.end(), [](const RoadNode& it) { return it.node.y >= 8; }));
    EXPECT_THAT(way_across(4, [](GridPoint /*node*/) { return 20.0F; }), IsEmpty());
}

}  // namespace
}  // namespace undercroft
