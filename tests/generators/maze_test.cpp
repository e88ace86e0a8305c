#include "generators/levels/maze/maze.h"

#include <fmt/core.h>

#include "tests/support/built_level.h"

namespace undercroft {
namespace {

std::vector<GridPoint> dead_ends_of(const IndoorPlan& layout) {
    std::vector<GridPoint> found;
    for (const GridPoint cell : layout.area()) {
        if (layout.is_open(0, cell) && ways_out(layout, {0, cell}) == 1) {
            found.push_back(cell);
        }
    }
    return found;
}

int farthest(const IndoorPlan& layout, GridPoint from) {
    const Grid<int> steps = steps_from(layout, {0, from})[0];
    return *std::max_element(steps.values().begin(), steps.values().end());
}

TEST(Maze, IsPerfectInsideItsWallWithItsStairsFarthestApart) {
    Random random(Seed(1));
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        MazeParameters asked{.straightness = static_cast<float>(seed % 3) / 2};
        asked.width = 1 + 2 * random.between(1, 12);
        asked.depth = 1 + 2 * random.between(1, 12);
        const IndoorPlan layout = plan_maze(asked, Seed(seed));
        ASSERT_EQ(layout.area().size(), GridPoint(asked.width + 2, asked.depth + 2));

        const Place start = layout.find(Marker::Kind::start)->place;
        const Grid<int> steps = steps_from(layout, start)[0];
        int cells = 0;
        int edge_ends = 0;
        for (const GridPoint cell : layout.area()) {
            const bool is_open = layout.is_open(0, cell);
            const int odd_coordinates = cell.x % 2 + cell.y % 2;
            ASSERT_TRUE(odd_coordinates == 1 || is_open == (odd_coordinates == 2));
            ASSERT_TRUE(!is_open || (layout.area().grown(-1).contains(cell) && steps[cell] >= 0));
            cells += is_open ? 1 : 0;
            edge_ends += is_open ? ways_out(layout, {0, cell}) : 0;
        }
        ASSERT_EQ(edge_ends / 2, cells - 1);

        int diameter = 0;
        for (const GridPoint end : dead_ends_of(layout)) {
            diameter = std::max(diameter, farthest(layout, end));
        }
        ASSERT_EQ(steps[layout.find(Marker::Kind::exit)->place.cell], diameter);
        ASSERT_EQ(metric(layout, "main_path_m"), 4 * diameter);
        ASSERT_EQ(metric(layout, "loops"), 0);
    }
}

TEST(Maze, BraidingRemovesDeadEndsAndLeavesTheStairsWhereTheyWere) {
    for (int seed = 0; seed < 30; ++seed) {
        const IndoorPlan perfect = plan_maze({}, Seed(seed));
        const IndoorPlan half = plan_maze({.braid = 0.5F}, Seed(seed));
        const IndoorPlan whole = plan_maze({.braid = 1}, Seed(seed));
        EXPECT_TRUE(half.stairs == perfect.stairs && whole.stairs == perfect.stairs);
        EXPECT_LT(dead_ends_of(half).size(), dead_ends_of(perfect).size());
        EXPECT_LE(dead_ends_of(whole).size(), 4U)
            << "the stairs, and any corner that only they adjoin";
        EXPECT_GT(metric(whole, "loops"), metric(half, "loops"));
        EXPECT_GT(metric(half, "loops"), 0);
    }
}

TEST(Maze, ChestsStandInTrueDeadEndsFacingTheWayIn) {
    for (const float chance : {0.0F, 0.5F, 1.0F}) {
        const BuiltLevel built(
            "maze", 2, fmt::format(R"({{"width": 81, "braid": 0.3, "chests": {}}})", chance));
        const std::vector<GridPoint> dead_ends = dead_ends_of(built.layout);

        double chests = 0;
        for (const Instance& instance : built.scene().instances) {
            if (built.name_of(instance) == "chest") {
                const GridPoint cell = cell_holding(built.box(instance).centre, cell_size_m);
                EXPECT_THAT(dead_ends, testing::Contains(cell));
                EXPECT_EQ(built.layout.at(0, cell), Cell::corridor);
                EXPECT_TRUE(built.layout.is_open(
                    0, cell + GridPoint(built.box(instance).heading.forward())));
                ++chests;
            }
        }
        EXPECT_EQ(chests, built.markers(Marker::Kind::chest).size());
        EXPECT_NEAR(chests / static_cast<double>(dead_ends.size() - 2), chance,
                    chance == 0.5F ? 0.15 : 0);
    }
}

TEST(Maze, StraightnessRemovesBends) {
    const auto bends = [](float straightness) {
        const IndoorPlan layout = plan_maze({.straightness = straightness}, Seed(1));
        int count = 0;
        for (const GridPoint cell : layout.area()) {
            count += layout.is_open(0, cell) && layout.is_open(0, cell + GridPoint(1, 0)) !=
                                                    layout.is_open(0, cell - GridPoint(1, 0))
                         ? 1
                         : 0;
        }
        return count;
    };
    EXPECT_LT(bends(0.5F), bends(0) * 0.85);
    EXPECT_LT(bends(1), bends(0) * 0.35);
}

TEST(Maze, AnEvenSizeIsRoundedUpWithANotice) {
    Recipe recipe = make_recipe("maze", "1", "{}", *built_in_kit());
    recipe.set_parameters(Setting(Value::record({{"width", 40}, {"depth", 7}}), "test"));
    Notices notices;
    recipe.complete(*built_in_kit(), notices);
    EXPECT_THAT(notices,
                ElementsAre(AllOf(HasSubstr("width"), HasSubstr("40 is rounded up to 41"))));
    EXPECT_EQ(recipe.parameters["width"].number(), 41);
}

TEST(Maze, TheLargestIsDugWithoutRecursionAndIsStreamed) {
    const BuiltLevel built("maze", 1, R"({"width": 1001, "depth": 1001})");
    EXPECT_EQ(metric(built.layout, "loops"), 0);
    EXPECT_FALSE(built.level->is_loaded_whole());
    EXPECT_TRUE(BuiltLevel("maze", 1).level->is_loaded_whole());
}

}  // namespace

}  // namespace undercroft
