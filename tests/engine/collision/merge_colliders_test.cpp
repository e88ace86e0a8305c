#include "engine/collision/merge_colliders.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

OrientedBox tile(GridPoint cell, float top = 0) {
    return {
        glm::vec2(cell), {0.5F, 0.5F}, Heading::from_yaw(90 * static_cast<float>(cell.x)), -1, top};
}

TEST(MergeColliders, MakesOneBoxOfAFieldOfTiles) {
    std::vector<OrientedBox> tiles;
    for (const GridPoint cell : GridRect{{0, 0}, {5, 3}}) {
        tiles.push_back(tile(cell));
    }
    EXPECT_THAT(merge_colliders(tiles), ElementsAre(OrientedBox{{2, 1}, {2.5F, 1.5F}, {}, -1, 0}));
}

TEST(MergeColliders, CoversExactlyWhatItWasGiven) {
    Random random(Seed(4));
    const GridRect field{{0, 0}, {20, 20}};
    std::vector<OrientedBox> boxes{{{5, 5}, {3, 0.6F}, Heading::from_yaw(30), 0, 2}};
    for (const GridPoint cell : field) {
        if (random.chance(0.7F)) {
            boxes.push_back(tile(cell, random.chance(0.2F) ? 1 : 0));
        }
    }
    const std::vector<OrientedBox> merged = merge_colliders(boxes);
    EXPECT_LT(merged.size(), boxes.size() * 3 / 4);

    const auto top_at = [](const std::vector<OrientedBox>& all, glm::vec2 point) {
        float top = -9;
        for (const OrientedBox& box : all) {
            top = box.distance_to(point) < 0 ? std::max(top, box.top) : top;
        }
        return top;
    };
    for (const GridPoint cell : field) {
        EXPECT_EQ(top_at(merged, cell), top_at(boxes, cell));
    }
}

}  // namespace
}  // namespace undercroft
