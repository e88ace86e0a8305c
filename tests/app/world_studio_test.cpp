#include <thread>

#include "app/studio/map_tiles.h"
#include "app/studio/studio.h"
#include "engine/collision/ground_hit.h"
#include "engine/collision/route.h"
#include "generators/levels/world/parameters.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

class InTheWorld : public testing::Test {
protected:
    Blueprint first() {
        Notices notices;
        return prepare_blueprint({.generator = "world",
                                  .seed = "2",
                                  .parameters = Value::record({{"view_distance", 512}}),
                                  .view = View::eye},
                                 {}, {}, kits, notices);
    }

    void frame(const Steering& steering = {}, double seconds = 0) {
        studio.update(steering, seconds, 1.5F);
    }

    void receive() {
        while (studio.live.is_building()) {
            std::this_thread::yield();
            frame();
        }
    }

    glm::dvec3 place() { return studio.rig().place(); }
    std::string last_message() {
        const auto& showing = studio.messages().showing();
        return showing.at(showing.size() - 1).text;
    }

    TemporaryFolder folder;
    KitLibrary kits{source_folder() / "assets"};
    Studio studio{first(), kits, 2};
};

TEST_F(InTheWorld, UndoingANewSeedGoesBackToWhereTheWalkerWas) {
    const glm::dvec3 start = place();
    for (int step = 0; step < 10; ++step) {
        frame({.move = {0, 0, 1}}, 0.3);
    }
    const glm::dvec3 walked = place();
    ASSERT_GT(glm::distance(walked, start), 5);

    studio.document.set_seed("3");
    receive();
    const glm::dvec3 other = place();
    studio.document.undo();
    receive();
    EXPECT_LT(glm::distance(place(), walked), 0.1);
    studio.document.redo();
    receive();
    EXPECT_LT(glm::distance(place(), other), 0.1);
}

TEST_F(InTheWorld, WhatIsTypedWronglyIsSaidToHaveFailedSoThatItsFieldKeepsIt) {
    EXPECT_FALSE(studio.travel.add_bookmark(std::string(300, 'a')));
    EXPECT_FALSE(studio.travel.go_to_coordinates("12, north"));
    EXPECT_TRUE(studio.travel.add_bookmark("a") && studio.travel.go_to_coordinates("12, 0"));
}

TEST_F(InTheWorld, ASliderReplacesTheNearestChunksFirstAndLeavesNoGap) {
    studio.shown().chunks.settle(place());
    const Chunks before = studio.shown().chunks.resident();
    const glm::dvec3 stood = place();
    studio.document.set_parameter("sea_level", -3);
    receive();

    const ChunkCoord own = ChunkCoord::containing(stood);
    const ChunkCoord far{own.x + 8, own.z};
    const Chunks& now = studio.shown().chunks.resident();
    EXPECT_EQ(now.size(), before.size());
    EXPECT_NE(now.at(own), before.at(own));
    EXPECT_EQ(now.at(far), before.at(far));
    EXPECT_LT(glm::length(on_plan(place() - stood)), 10);
    EXPECT_NEAR(place().y, land_at(now, place()).value().ground.height, 0.1);

    studio.shown().chunks.wait_for(place());
    EXPECT_NE(now.at(far), before.at(far));
}

TEST_F(InTheWorld, ANewSeedBeginsAtItsOwnStart) {
    studio.document.set_seed("9");
    receive();
    EXPECT_LT(glm::distance(place(), studio.shown().level->start().feet), 1);
}

TEST_F(InTheWorld, TypedCoordinatesAreGoneToOrRefused) {
    for (const char* const typed : {"5000, -7000", " (5000;-7e3) ", "5000 -7000"}) {
        studio.travel.go_home();
        studio.travel.go_to_coordinates(typed);
        EXPECT_LT(glm::distance(wide_on_plan(place()), {5000, -7000}), 64) << typed;
    }

    studio.travel.go_to_coordinates("1e9, -16, -1e9");
    EXPECT_NEAR(place().y, depths_floor_m, 0.1);

    const glm::dvec3 stood = place();
    for (const auto& [typed, cause] :
         {std::pair("12", "is not a place"), {"1, north", "north"}, {"1e11, 0", "out of range"}}) {
        studio.travel.go_to_coordinates(typed);
        EXPECT_THAT(last_message(), AllOf(HasSubstr("Go to"), HasSubstr(cause)));
    }
    EXPECT_EQ(place(), stood);
}

TEST_F(InTheWorld, TravelEndsInTheSeaIfAskedToAndNeverInAHouse) {
    const std::vector<Site> sites =
        studio.travel.atlas()->sites_in(WideRect{glm::dvec2(-3000), glm::dvec2(3000)});
    const Site town = *std::find_if(sites.begin(), sites.end(),
                                    [](const Site& it) { return it.kind == Site::Kind::harbour; });
    for (const glm::vec2 way : foot_points) {
        studio.travel.go_to(town.centre + glm::dvec2(way * 20.0F));

        // From inside a block of houses, there would be no way out of the town.
        WalkGrid walk_grid(studio.shown().chunks.resident());
        const auto remoteness = [&](glm::dvec3 feet) {
            return static_cast<float>(glm::distance(feet, place()));
        };
        if (place().y > -0.1) {
            EXPECT_GE(remoteness(find_route(walk_grid, walk_grid.nearest(place(), 1).value(),
                                            {remoteness, 35})
                                     .back()),
                      35);
        }
    }

    glm::dvec2 sea(0);
    while (studio.travel.atlas()->surface_near(sea).y > world_sea_m ||
           !studio.travel.atlas()->sites_in(WideRect{sea, sea}.grown(1500)).empty()) {
        sea.x -= 500;
    }
    studio.travel.go_to(sea);
    frame({}, 2);
    EXPECT_EQ(wide_on_plan(place()), sea);
    EXPECT_GT(studio.rig().camera().position.y, world_sea_m);
}

TEST_F(InTheWorld, BookmarksAreSavedWithTheRecipeAndOutliveARebuild) {
    studio.travel.add_bookmark("");
    studio.travel.go_to_coordinates("300, -16, 300");
    const glm::dvec3 below = place();
    studio.document.set_parameter("forest", 0.7);
    studio.travel.add_bookmark(" \"my\" %s ##crypt é ");
    receive();
    studio.live.save(folder.path() / "saved.json");

    studio.travel.remove_bookmark(0);
    EXPECT_EQ(studio.shown().recipe.bookmarks.size(), 1U);
    studio.document.open(folder.path() / "saved.json");
    receive();
    const std::vector<Bookmark> bookmarks = studio.shown().recipe.bookmarks;
    ASSERT_EQ(bookmarks.size(), 2U);
    EXPECT_THAT(bookmarks[0].name, testing::StartsWith("Near "));
    EXPECT_EQ(bookmarks[1].name, "\"my\" %s ##crypt é");

    studio.travel.go_to(bookmarks[0]);
    EXPECT_GT(place().y, world_sea_m);
    studio.travel.go_to(bookmarks[1]);
    EXPECT_LT(glm::distance(place(), below), 0.01);
}

TEST_F(InTheWorld, BookmarksComeBackWithTheirSeedAndStayWithinTheLimit) {
    studio.travel.go_to_coordinates("1e10, 0");
    studio.travel.set_view(View::orbit);
    frame({.move = {1, 0, 1}}, 1);
    studio.travel.add_bookmark("edge");
    EXPECT_LE(studio.draft().recipe.bookmarks.at(0).feet.x, world_limit_m);

    studio.document.set_seed("3");
    EXPECT_THAT(studio.draft().recipe.bookmarks, IsEmpty());
    studio.document.set_seed("2");
    receive();
    EXPECT_EQ(studio.shown().recipe.bookmarks.at(0).name, "edge");
}

TEST_F(InTheWorld, ATourWalksUntilTheUserDoes) {
    const glm::dvec3 start = place();
    studio.travel.toggle_tour();
    EXPECT_LT(glm::distance(place(), start), 1);
    double walked = 0;
    for (int i = 0; i < 20; ++i) {
        const glm::dvec3 before = place();
        studio.shown().chunks.wait_for(place(), whole_rings);
        frame({}, 0.5);
        walked += glm::distance(place(), before);
    }
    EXPECT_NEAR(walked, 10 * Autopilot::speed, 2);
    EXPECT_THAT(studio.messages().take_unreported(), ElementsAre(HasSubstr("On the road to")));

    studio.document.set_parameter("forest", 0.6);
    receive();
    EXPECT_TRUE(studio.rig().is_touring());
    frame({.move = {0, 0, 1}}, 0.1);
    EXPECT_FALSE(studio.rig().is_touring());

    studio.document.set_parameter("site_density", 0);
    receive();
    studio.travel.toggle_tour();
    EXPECT_THAT(last_message(), HasSubstr("no road"));
}

TEST_F(InTheWorld, EveryViewOfTheDepthsStaysInThem) {
    studio.travel.go_to_coordinates("300, -16, 300");
    const glm::dvec3 stood = place();
    for (const View view :
         {View::orbit, View::fly, View::iso, View::eye, View::top, View::fly, View::eye}) {
        studio.travel.set_view(view);
        frame();
        EXPECT_LT(glm::distance(place(), stood), 0.1)
            << view_names().at(static_cast<std::size_t>(view));
    }
}

TEST_F(InTheWorld, ASeaThatRisesAndFallsLeavesTheWalkerWhereItWas) {
    const glm::dvec3 stood = place();
    for (const int level : {12, 0}) {
        studio.document.set_parameter("sea_level", level);
        receive();
    }
    EXPECT_LT(glm::distance(place(), stood), 1);
}

TEST_F(InTheWorld, AnotherGeneratorOpensInItsOwnViewAndTheWorldKeepsItsPlace) {
    studio.travel.go_to_coordinates("900, 900");
    const glm::dvec3 stood = place();
    studio.document.set_generator("room");
    receive();
    EXPECT_EQ(studio.rig().camera().view, View::orbit);
    studio.document.set_generator("world");
    receive();
    EXPECT_EQ(studio.rig().camera().view, View::eye);
    EXPECT_LT(glm::distance(place(), stood), 0.1);
}

TEST_F(InTheWorld, MapTilesShowEachSiteOnceAndOnLand) {
    const std::shared_ptr<const EditedLevel> level = studio.shown().level;

    const std::vector<MapTiles::Key> keys =
        MapTiles::covering({glm::dvec2(-2048), glm::dvec2(2047)}, 2, false);
    MapTiles tiles;
    do {
        std::this_thread::yield();
        tiles.update(level, keys);
    } while (tiles.is_busy());

    std::size_t sites = 0;
    for (const MapTiles::Key& key : keys) {
        const auto tile = tiles.find(key);
        sites += tile->sites.size();
        for (const Site& site : tile->sites) {
            // Behind a site there is land, which is never as blue as it is green.
            const GridPoint pixel = glm::clamp(
                GridPoint((site.centre - key.area().min - glm::dvec2(site.facing() * 16.0F)) / 8.0),
                0, MapTiles::side_pixels - 1);
            const std::size_t at = std::size_t{4} * (pixel.y * MapTiles::side_pixels + pixel.x);
            EXPECT_GT(tile->image.rgba.at(at + 1), tile->image.rgba.at(at + 2)) << site.name;
        }
    }
    EXPECT_GT(sites, 20U);
    EXPECT_EQ(sites,
              studio.travel.atlas()->sites_in({glm::dvec2(-2047.5), glm::dvec2(2048.5)}).size());
}

}  // namespace
}  // namespace undercroft
