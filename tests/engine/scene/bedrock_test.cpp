#include "engine/scene/bedrock.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

using PatchKind = ShadowGeometry::FloorPatch::Kind;

std::optional<BedrockCell> cell_at(const ShadowGeometry& masonry, GridPoint cell) {
    for (const BedrockCell& found : find_bedrock(masonry, 0)) {
        if (found.cell == cell) {
            return found;
        }
    }
    return std::nullopt;
}

TEST(Bedrock, SurroundsAFloorLeavesItsStairsOpenAndIgnoresOtherFloors) {
    const ShadowGeometry masonry{.patches = {{{{8, 8}, {16, 16}}, 0, PatchKind::square},
                                             {{{16, 8}, {20, 12}}, -1, PatchKind::stairs},
                                             {{{40, 40}, {44, 44}}, 4, PatchKind::square}}};
    EXPECT_FALSE(cell_at(masonry, {2, 2}));
    EXPECT_FALSE(cell_at(masonry, {4, 2}));
    EXPECT_FALSE(cell_at(masonry, {9, 10}));
    const BedrockCell beside = cell_at(masonry, {1, 2}).value();
    EXPECT_THAT(std::span(beside.distances).first(4), ElementsAre(63, 42, 21, 0));
}

TEST(Bedrock, FillsAGapOfOneCellUpToWhereItOpensOut) {
    const ShadowGeometry masonry{.patches = {{{{8, 8}, {12, 20}}, 0, PatchKind::square},
                                             {{{16, 8}, {20, 20}}, 0, PatchKind::square}}};
    const auto is_raised = [](int point) { return point >= BedrockCell::raised; };
    EXPECT_THAT(cell_at(masonry, {3, 3}).value().distances,
                testing::Each(testing::Truly(is_raised)));
    EXPECT_FALSE(is_raised(cell_at(masonry, {3, 4}).value().distances.back()));
    EXPECT_FALSE(is_raised(cell_at(masonry, {1, 3}).value().distances.back()));
}

TEST(Bedrock, NeighbouringChunksAgreeAlongTheirBorder) {
    const ShadowGeometry west{.patches = {{{{48, 8}, {60, 12}}, 0, PatchKind::square},
                                          {{{68, 6}, {80, 18}}, 0, PatchKind::round}}};
    ShadowGeometry east;
    east.add(west, {-chunk_size_m, 0}, bedrock_survey);
    for (int row = 1; row < 5; ++row) {
        const BedrockCell left = cell_at(west, {15, row}).value();
        const BedrockCell right = cell_at(east, {0, row}).value();
        for (std::size_t i = 0; i < left.distances.size(); i += 4) {
            EXPECT_EQ(left.distances.at(i + 3), right.distances.at(i));
        }
    }
}

}  // namespace
}  // namespace undercroft
