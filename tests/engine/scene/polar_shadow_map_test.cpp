#include "engine/core/random.h"
#include "engine/scene/lighting/lit_cells.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

ShadowGeometry::Segment wall(glm::vec2 from, glm::vec2 to) {
    return {from, to, 0, 4, 0};
}

std::vector<GridPoint> cells_of(const std::vector<LitCell>& lit) {
    std::vector<GridPoint> cells(lit.size());
    std::transform(lit.begin(), lit.end(), cells.begin(),
                   [](const LitCell& it) { return it.cell; });
    return cells;
}

TEST(PolarShadowMap, ALampInAClosedCellIsListedForThatCellAlone) {
    const std::vector segments{wall({0, 0}, {4, 0}), wall({4, 0}, {4, 4}), wall({4, 4}, {0, 4}),
                               wall({0, 4}, {0, 0})};
    Random random(Seed(1));
    for (int trial = 0; trial < 300; ++trial) {
        Light lamp{{0, 2, 0}, {}, 12};
        lamp.position.x = random.uniform(0.1F, 3.9F);
        lamp.position.z = random.uniform(0.1F, 3.9F);
        const FloorCover cover({}, {});
        EXPECT_THAT(cells_of(cover.cells_lit_by(lamp, PolarShadowMap(lamp, segments))),
                    ElementsAre(GridPoint(0)));
        EXPECT_GT(cover.cells_lit_by(lamp, PolarShadowMap(lamp, {})).size(), 25U);
    }
}

TEST(PolarShadowMap, AWallOnAnotherStoreyStopsNothing) {
    const Light lamp{{2, 6, 2}, {}, 9};
    const Rect beyond{{4, 0}, {8, 4}};
    EXPECT_TRUE(PolarShadowMap(lamp, std::vector{wall({4, -9}, {4, 9})}).reaches(beyond));
    EXPECT_FALSE(
        PolarShadowMap(lamp, std::vector<ShadowGeometry::Segment>{{{4, -9}, {4, 9}, 4, 8, 4}})
            .reaches(beyond));
}

TEST(PolarShadowMap, LightPassesBetweenStoreysOnlyWhereThereIsNoFloor) {
    using Kind = ShadowGeometry::FloorPatch::Kind;
    const std::vector<ShadowGeometry::FloorPatch> patches{{{{0, 0}, {4, 4}}, 0, Kind::square},
                                                          {{{0, 0}, {8, 4}}, 4, Kind::square},
                                                          {{{4, 0}, {8, 4}}, -1, Kind::stairs}};
    const Light lamp{{2, 2, 2}, {}, 9};
    int seen = 0;
    for (const LitCell& lit :
         FloorCover({{0, 0}, {2, 1}}, patches).cells_lit_by(lamp, PolarShadowMap(lamp, {}))) {
        if (lit.cell.y == 0 && (lit.cell.x == 0 || lit.cell.x == 1)) {
            EXPECT_EQ(lit.lowest_storey, -lit.cell.x);
            EXPECT_EQ(lit.highest_storey, 0);
            ++seen;
        }
    }
    EXPECT_EQ(seen, 2);
}

}  // namespace
}  // namespace undercroft
