#include "app/studio/background_check.h"
#include "app/studio/seed_browser.h"
#include "app/studio/tools/tools.h"
#include "generators/levels/registry.h"
#include "generators/recipe/layout_json.h"
#include "tests/support/built_level.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

class Editing : public InTheStudio {
protected:
    void show(const std::string& generator, const Value& parameters = Value::record()) {
        Recipe recipe{.generator = generator, .seed = "2", .parameters = parameters};
        ASSERT_TRUE(studio.document.open(recipe, {}));
        step();
    }

    void step() {
        settle();
        tools.update();
    }

    void point_at(glm::dvec3 place) { tools.point_at(camera().project(place)); }

    /// The layout file of what is on screen, and whether the chunks there are the level's own.
    std::string layout_text() {
        const LoadedLevel& shown = studio.shown();
        const ChunkRange region = shown.level->extent().value_or(ChunkRange::around({}, 1));
        for (const auto& [chunk, scene] : shown.chunks.resident()) {
            EXPECT_TRUE(!region.contains(chunk) || *scene == *shown.level->build_chunk(chunk));
        }
        Recipe recipe = shown.recipe;
        recipe.camera.reset();
        recipe.view = View::orbit;
        ThreadPool workers(2);
        std::string text;
        write_layout_json(
            {recipe, shown.kit}, shown.level, region, workers, [](auto...) {},
            [&](std::string_view part) { text += part; });
        return text;
    }

    void do_something(Random& random) {
        const auto point_anywhere = [&] {
            const float x = random.uniform(-0.6F, 0.6F);
            tools.point_at(glm::vec2(x, random.uniform(-0.5F, 0.5F)));
        };
        const auto click = [&] {
            point_anywhere();
            tools.click();
        };
        const auto drag = [&] {
            tools.grab();
            point_anywhere();
            tools.drag();
            tools.release();
        };
        const std::vector<std::function<void()>> deeds{
            click,
            drag,
            [&] { tools.remove(); },
            [&] {
                tools.nudge({1, 0});
            },
            [&] { tools.objects.turn_by(30); },
            [&] { tools.objects.swap_for_next(); },
            [&] { tools.objects.duplicate(); },
            [&] { tools.break_wall(); },
            [&] { tools.toggle_pin(); },
            [&] { tools.right_click(); },
            [&] { tools.rooms.set_theme("library"); },
            [&] { random.chance(0.5F) ? tools.rooms.set_start() : tools.rooms.set_exit(); },
            [&] {
                tools.rooms.intent = static_cast<RoomTool::Intent>(random.between(1, 3)), click();
            },
            [&] { studio.document.reroll(random.chance(0.5F) ? "wall_reroll" : "prop_reroll"); },
            [&] { studio.document.set_look("fog", random.uniform(0, 2)); },
            [&] {
                random.chance(0.3F) ? studio.document.set_seed(std::to_string(random.between(1, 3)))
                                    : studio.document.undo();
            }};

        tools.take(tools.available()[random.index(tools.available().size())]);
        tools.prop = studio.shown().kit->pieces.back().name;
        for (int tries = 0; tries < 5 && !tools.has_selection() && tools.in_hand() != Tool::build;
             ++tries) {
            click();
        }
        deeds[random.index(deeds.size())]();
    }

    Tools tools{studio};
};

class EditingEach : public Editing, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Generator, EditingEach,
                         testing::Values("room", "dungeon", "maze", "depths", "terrain", "town"),
                         [](const auto& test) { return test.param; });

TEST_P(EditingEach, AnyEditsUndoneGiveTheFirstRecipeAndRedoneOrReopenedGiveTheSameLayout) {
    for (int run = 0; run < (GetParam() == std::string("dungeon") ? 6 : 1); ++run) {
        show(GetParam(), GetParam() == std::string("terrain") ? Value::record({{"size", 100}})
                                                              : Value::record());
        const Snapshot first = studio.document.snapshot();
        const std::string first_layout = layout_text();
        Random random{Seed(run)};
        for (int count = 0; count < 60; ++count) {
            const bool may_undo = !studio.document.snapshot().is_like(first);
            do_something(random);
            step();
            if (!may_undo && studio.document.history().can_redo()) {
                studio.document.redo();
                step();
            }
        }
        ASSERT_GE(studio.draft().recipe.edits.size(), 10);
        const std::string edited = layout_text();
        const std::filesystem::path file = studio.live.save(folder.path()).value();

        int undone = 0;
        for (; studio.document.history().can_undo() && !studio.document.snapshot().is_like(first);
             ++undone) {
            studio.document.undo();
        }
        step();
        EXPECT_TRUE(layout_text() == first_layout);
        for (; undone > 0; --undone) {
            studio.document.redo();
            step();
        }
        EXPECT_TRUE(layout_text() == edited);

        show("room");
        ASSERT_TRUE(studio.document.open(file));
        step();
        EXPECT_TRUE(layout_text() == edited);
    }
}

TEST_F(Editing, ADragIsOneStepAndAChangeThatFailsIsNone) {
    studio.document.set_gesture(true);
    for (const double width : {21, 22, 23}) {
        studio.document.set_parameter("width", width);
        step();
    }
    studio.document.set_gesture(false);
    step();
    studio.document.open(
        Recipe{.generator = "dungeon",
               .parameters = Value::record({{"width", 1024}, {"depth", 1024}, {"floors", 3}})},
        {});
    step();

    studio.document.undo();
    step();
    EXPECT_EQ(on_screen("width"), 20);
    EXPECT_FALSE(studio.document.history().can_undo());
    studio.document.redo();
    step();
    EXPECT_EQ(on_screen("width"), 23);
    EXPECT_FALSE(studio.document.history().can_redo());
}

TEST_F(Editing, UndoGoesBackThroughAPresetAndAnotherGenerator) {
    studio.document.set_generator("maze");
    step();
    studio.document.use_preset("town", "towers");
    step();
    for (const char* const generator : {"maze", "room"}) {
        studio.document.undo();
        step();
        EXPECT_EQ(studio.shown().recipe.generator, generator);
        EXPECT_EQ(studio.shown().kit->name, first().kit->name);
    }
}

TEST_F(Editing, AClickSelectsWhatIsSeenAndADragMovesItWithThePointerAsOneEdit) {
    studio.travel.set_view(View::top);
    const std::vector<Instance> props =
        with_role(gather(*studio.shown().level, studio.shown().level->extent().value()),
                  *first().kit, Role::prop);
    const Instance table = *std::find_if(props.begin(), props.end(), [&](const Instance& it) {
        return studio.shown().kit->pieces[it.piece].name == "table";
    });
    step();
    point_at(table.position);
    tools.click();
    ASSERT_EQ(tools.objects.selected().value().instance.id, table.id);

    const glm::dvec3 before = tools.objects.place();
    ASSERT_TRUE(tools.grab());
    for (const double east : {0.5, 1.5}) {
        point_at(glm::dvec3(table.position) + glm::dvec3(east, 0, 0));
        tools.drag();
    }
    EXPECT_LT(glm::distance(tools.objects.place(), before + glm::dvec3(1.5, 0, 0)), 0.01);
    EXPECT_EQ(studio.draft().recipe.edits.size(), 1);
    tools.objects.restore();
    EXPECT_TRUE(studio.draft().recipe.edits.empty() && tools.objects.place() == before);
}

TEST_F(Editing, AWalkerBreaksTheWallAheadAndWalksThroughIt) {
    for (const char* const generator : {"maze", "depths"}) {
        show(generator, Value::record({{"prop_density", 0}}));
        const IndoorPlan plan = plan_of(*studio.shown().level);
        GridPoint cell(3, 3);
        while (plan.at(0, cell) != Cell::corridor || plan.is_open(0, cell + GridPoint(0, 1))) {
            cell = cell.x < 12 ? cell + GridPoint(1, 0) : GridPoint(3, cell.y + 1);
        }
        Recipe recipe = studio.document.snapshot().recipe;
        recipe.camera = {recipe.view = View::eye,
                         Place{0, cell}.middle() + glm::vec3(0, eye_height_m, 0)};
        studio.document.open(recipe, {});
        step();

        const auto row_after_walking = [&] {
            frame({.move = {0, 0, 1}}, 1);
            return cell_holding(wide_on_plan(camera().position), cell_size_m).y;
        };
        EXPECT_EQ(row_after_walking(), cell.y);
        tools.break_wall();
        EXPECT_EQ(row_after_walking(), cell.y + 1);
        EXPECT_THAT(layout_text(), HasSubstr("%"));
    }
}

TEST_F(Editing, AnEditInTheWorldIsThereAgainWhenItsChunkIs) {
    show("world", Value::record({{"view_distance", 384}}));
    studio.travel.set_view(View::eye);
    const glm::dvec3 home = studio.rig().place();
    tools.take(Tool::place);
    tools.prop = "barrel";
    tools.point_at(glm::vec2(0, -0.8F));
    tools.click();
    const Object placed = tools.objects.selected().value();

    studio.travel.go_to(wide_on_plan(home) + 5000.0);
    EXPECT_FALSE(studio.shown().chunks.resident().contains(placed.chunk));
    studio.travel.go_to(wide_on_plan(home));
    tools.objects.select(placed.instance.id);
    EXPECT_TRUE(tools.objects.selected() == placed);
}

TEST_F(Editing, ARoomThatCannotMoveSaysWhyAndUnpinningLeavesTheDungeonAsItIs) {
    show("dungeon");
    tools.take(Tool::rooms);
    const std::vector<Room> rooms = tools.rooms.plan()->rooms;
    tools.rooms.select(rooms[3].id);
    tools.rooms.reshape(rooms[4].bounds, Shape::rectangle);
    EXPECT_THAT(studio.messages().showing().back().text, HasSubstr("too close"));
    EXPECT_THAT(studio.draft().recipe.edits, IsEmpty());

    tools.toggle_pin();
    studio.document.set_seed("9");
    step();
    const std::vector<Grid<Cell>> round_it = tools.rooms.plan()->floors;
    tools.toggle_pin();
    EXPECT_TRUE(tools.rooms.plan()->floors == round_it && !tools.rooms.selected()->is_pinned());
    studio.document.set_seed("10");
    step();
    EXPECT_EQ(tools.rooms.selected(), nullptr);
    EXPECT_THAT(studio.shown().level->lost_edits().at(0).cause, HasSubstr("unpinned"));
}

TEST_F(Editing, UnpinningLeavesFurnitureAsItIsUntilTheNextReroll) {
    const auto instances = [&] {
        step();
        return gather(*studio.shown().level, studio.shown().level->extent().value()).instances;
    };
    show("dungeon");
    tools.take(Tool::rooms);
    tools.rooms.select(tools.rooms.plan()->rooms[3].id);
    tools.toggle_pin();
    studio.document.reroll("prop_reroll");
    const std::vector<Instance> pinned = instances();
    tools.toggle_pin();
    EXPECT_TRUE(instances() == pinned);

    const Rolls before = tools.rooms.selected()->pin.value().rolls;
    studio.document.reroll("prop_reroll");
    step();
    EXPECT_NE(tools.rooms.selected()->pin.value().rolls.props, before.props);
}

TEST_F(Editing, AnAddedRoomStaysInItsOwnSeedUnlessItIsPinned) {
    show("dungeon", Value::record({{"rooms", 3}, {"locks", 0}, {"secrets", 0}}));
    for (int column = 2; studio.draft().recipe.edits.empty(); column += 3) {
        tools.rooms.add_room(0, {{column, 2}, {column + 3, 5}});
    }
    step();
    const Seed id = tools.rooms.selected()->id;
    for (const char* const seed : {"7", "8", "9"}) {
        studio.document.set_seed(seed);
        step();
        EXPECT_EQ(tools.rooms.plan()->find(id), nullptr);
        studio.document.undo();
        step();
    }
    tools.rooms.toggle_pin();
    studio.document.set_seed("7");
    step();
    EXPECT_NE(tools.rooms.plan()->find(id), nullptr);
    EXPECT_THAT(studio.shown().level->traits().notices, IsEmpty());
}

TEST_F(Editing, TheReviewerSaysWhereAnEditStopsThePlayerUntilItIsUndone) {
    BackgroundCheck background_check;
    const auto faults = [&] {
        do {
            step();
            background_check.update(studio);
        } while (background_check.is_busy());
        return background_check.faults();
    };
    show("dungeon", Value::record({{"loops", 0}, {"locks", 0}}));
    const Room last = tools.rooms.plan()->rooms.back();
    tools.rooms.select(last.id);
    tools.rooms.toggle_connection(tools.rooms.neighbours().at(0)->id);
    const std::vector<Faults::Fault> found = faults();
    EXPECT_TRUE(std::any_of(found.begin(), found.end(), [&](const Faults::Fault& it) {
        return it.position == glm::dvec3(last.middle());
    }));
    EXPECT_TRUE(background_check.stops_play());
    studio.document.undo();
    EXPECT_TRUE(faults().empty());

    show("dungeon");
    for (const auto& [chunk, scene] : Chunks(studio.shown().chunks.resident())) {
        for (const Actor& key : actors_of(*scene, is_key)) {
            tools.objects.select(key.rest.id);
            tools.objects.remove();
        }
    }
    EXPECT_THAT(faults().at(0).message, testing::EndsWith("lock has no key."));
}

TEST_F(Editing, TheSeedBrowserShowsTheBestMatchesWithPictures) {
    show("dungeon");
    SeedBrowser browser;
    const auto finish = [&] {
        do {
            browser.update(studio.draft());
        } while (browser.is_busy());
    };
    browser.set_reach(100);
    finish();
    EXPECT_EQ(browser.shown().front().seed, 2);

    browser.set_filter("at least 3 loops");
    browser.set_order("main_path_m", false);
    finish();
    ASSERT_EQ(browser.searched(), 100);
    ASSERT_GT(browser.shown().size(), 2);
    double longest = std::numeric_limits<double>::max();
    for (const SeedResult& specimen : browser.shown()) {
        EXPECT_GE(specimen.metrics["loops"].number(), 3);
        EXPECT_GE(std::exchange(longest, specimen.metrics["main_path_m"].number()),
                  specimen.metrics["main_path_m"].number());
        EXPECT_NE(browser.picture_of(specimen.seed), nullptr);
    }

    const std::size_t matches = browser.matches();
    browser.set_filter("lops > 1");
    EXPECT_THAT(browser.error(), HasSubstr("loops"));
    EXPECT_EQ(browser.matches(), matches);
}

TEST_F(Editing, ASpawnsNameStaysInItsFieldUntilTheSpawnIsPlaced) {
    show("dungeon");
    const auto place = [&](const std::string& name) {
        tools.take(Tool::rooms);
        tools.rooms.spawn_name = name;
        tools.rooms.intent = RoomTool::Intent::spawn;
        point_at(tools.rooms.plan()->rooms.at(0).middle());
        tools.click();
        return tools.rooms.spawn_name;
    };
    EXPECT_EQ(place(std::string(65, 'a')), std::string(65, 'a'));
    EXPECT_EQ(place("orc"), "");
    EXPECT_EQ(studio.draft().recipe.edits.size(), 1);
}

}  // namespace
}  // namespace undercroft
