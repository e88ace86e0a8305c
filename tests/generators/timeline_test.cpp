#include "generators/indoor/plan_marks.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

Timeline timeline_of(const BuiltLevel& built) {
    Timeline timeline;
    built.level->record(timeline);
    timeline.add_building_stages();
    return timeline;
}

std::vector<std::string> stage_names(const Timeline& timeline) {
    std::vector<std::string> names;
    for (const Timeline::Stage& stage : timeline.stages()) {
        names.push_back(stage.name);
    }
    return names;
}

/// The cells that patches cover at a moment.
Grid<std::uint8_t> covered(const Timeline& timeline, Timeline::Moment moment, const GridRect& area,
                           int floor) {
    Grid<std::uint8_t> cells(area, 0);
    for (const PlanMark& mark : timeline.marks_at(moment)) {
        if (mark.overhang_m == 0 && mark.floor == floor) {
            const glm::vec2 half(0, mark.width_m / 2);
            cells.fill(
                GridRect::under(Rect{on_plan(mark.from) - half, on_plan(mark.to) + half}.grown(-1),
                                cell_size_m),
                1);
        }
    }
    return cells;
}

TEST(Timeline, DrawsJustThePlanThatIsThenBuilt) {
    for (int seed = 0; seed < 40; ++seed) {
        const BuiltLevel built = seed % 4 > 0 ? BuiltLevel("dungeon", seed, R"({"floors": 3})")
                                              : BuiltLevel("maze", seed, R"({"braid": 0.5})");
        const Timeline timeline = timeline_of(built);
        for (int floor = 0; floor < built.layout.floor_count(); ++floor) {
            const Grid<std::uint8_t> cells =
                covered(timeline, {timeline.stages().size() - 3, 0}, built.layout.area(), floor);
            for (const GridPoint cell : built.layout.area()) {
                ASSERT_EQ(cells[cell] != 0, built.layout.is_open(floor, cell)) << seed;
            }
        }
        EXPECT_THAT(timeline.marks_at(timeline.moment_at(0)), IsEmpty());
        EXPECT_THAT(timeline.marks_at(timeline.moment_at(1)), IsEmpty());
        for (const Piece& piece : built.kit->pieces) {
            ASSERT_EQ(
                timeline.unbuilt_at(timeline.moment_at(0))[static_cast<std::size_t>(piece.role)],
                1);
        }
        EXPECT_THAT(timeline.unbuilt_at(timeline.moment_at(1)), testing::Each(0));
    }
}

TEST(Timeline, HasTheStagesOfItsGenerator) {
    EXPECT_THAT(
        stage_names(timeline_of({"dungeon", 1, R"({"floors": 2})"})),
        ElementsAre("Rooms", "Links", "Corridors", "Locks", "Loops", "Walls", "Floors", "Props"));
    EXPECT_THAT(stage_names(timeline_of({"room", 1})), ElementsAre("Walls", "Floors", "Props"));
}

TEST(Timeline, DigsAMazeOneStepAtATime) {
    const BuiltLevel built("maze", 1, R"({"width": 9, "depth": 9})");
    const Timeline timeline = timeline_of(built);
    const std::size_t steps = timeline.stages().front().steps;
    std::ptrdiff_t before = 0;
    for (std::size_t step = 1; step <= steps; ++step) {
        const float progress = (static_cast<float>(step) - 0.5F) / static_cast<float>(steps);
        const Grid<std::uint8_t> cells = covered(timeline, {0, progress}, built.layout.area(), 0);
        const std::ptrdiff_t dug = std::count(cells.values().begin(), cells.values().end(), 1);
        EXPECT_THAT(dug - std::exchange(before, dug),
                    step == 1 ? testing::AnyOf(1, 1) : testing::AnyOf(0, 2));
    }
    EXPECT_EQ(before, 2 * 25 - 1);
}

TEST(Overlays, TheMainPathRunsUnbrokenFromTheStartDownToTheExit) {
    const BuiltLevel built("dungeon", 1, R"({"floors": 3})");
    const std::vector<PlanMark> marks = main_path_marks(built.layout);
    for (std::size_t i = 1; i < marks.size(); ++i) {
        ASSERT_EQ(marks[i].from, marks[i - 1].to);
    }
    EXPECT_LT(glm::distance(glm::dvec3(marks.front().from), built.level->start().feet), 1);
    EXPECT_LT(glm::distance(glm::dvec3(marks.back().to), built.level->traits().exit.value()), 1);
    EXPECT_EQ(room_graph_marks(built.layout).size(),
              built.layout.links.size() + built.layout.rooms.size());
}

}  // namespace

}  // namespace undercroft
