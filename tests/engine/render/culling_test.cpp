#include "engine/render/draw_list.h"
#include "engine/scene/horizon_culler.h"
#include "engine/scene/occlusion_buffer.h"
#include "generators/kit/drawables.h"
#include "generators/kit/kit_library.h"
#include "tests/support/built_level.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

Chunks chunks_in(const BuiltLevel& built) {
    Chunks chunks;
    for (const ChunkCoord chunk : built.level->extent().value().chunks()) {
        chunks[chunk] = built.level->build_chunk(chunk);
    }
    return chunks;
}

class Culling : public Rendering {
protected:
    /// Expects random views to look the same with culling as without. Returns how much it leaves.
    double share_drawn(const BuiltLevel& built) {
        kit = built.kit;
        const Chunks chunks = chunks_in(built);
        frame.size = {320, 120};
        std::array<double, 2> drawn{};
        Random random(Seed(1));
        for (int views = 0; views < 40;) {
            const Place place{random.between(0, built.layout.floor_count() - 1),
                              {random.between(0, built.layout.area().max.x),
                               random.between(0, built.layout.area().max.y)}};
            if (!built.layout.is_open(place.floor, place.cell)) {
                continue;
            }
            ++views;
            const glm::vec3 shift{random.uniform(-1.5F, 1.5F), random.uniform(0.5F, 2.6F),
                                  random.uniform(-1.5F, 1.5F)};
            frame.camera = {View::eye, place.middle() + shift, random.uniform(0, 360),
                            random.uniform(-30, 30)};
            std::array<Pixels, 2> pictures;
            for (const int culls : {0, 1}) {
                frame.method.culls_hidden = culls == 1;
                pictures.at(culls) = draw(chunks);
                drawn.at(culls) += static_cast<double>(stats.instances_drawn);
            }
            EXPECT_EQ(share_differing(pictures[0], pictures[1], 0), 0) << "view " << views;
        }
        return drawn[1] / drawn[0];
    }
};

TEST_F(Culling, NeverRemovesAnythingVisibleAndRemovesMostOfTheRest) {
    EXPECT_LT(share_drawn({"dungeon", 2, R"({"caves": 1, "round_rooms": 1, "loops": 1})"}), 0.5);
    EXPECT_LT(share_drawn({"dungeon", 2, R"({"floors": 2, "corridor_width": 2})"}), 0.8);
    EXPECT_LT(share_drawn({"maze", 2, R"({"width": 15, "depth": 15})"}), 0.5);
}

TEST_F(Culling, NeverRemovesAnythingVisibleOfThePublicKits) {
    KitLibrary kits(source_folder() / "assets");
    for (const char* const name : {"kaykit-dungeon", "quaternius-dungeon", "kenney-fantasy-town"}) {
        const std::filesystem::path folder = source_folder() / "../shared/kits" / name;
        if (!std::filesystem::exists(folder)) {
            GTEST_SKIP() << "The models are not in ../shared/kits.";
        }
        SCOPED_TRACE(name);
        Notices notices;
        share_drawn({"dungeon", 2, "{}", kits.load(folder.string(), "dungeon", notices)});
    }
}

TEST_F(Culling, FarChunksTakenWholeLookAsTheyDoTakenApart) {
    const BuiltLevel built("dungeon", 2, R"({"floors": 2})");
    kit = built.kit;
    const Chunks chunks = chunks_in(built);
    frame.size = {300, 200};
    std::array<std::size_t, 2> drawn{};
    Random random(Seed(1));
    for (int view = 0; view < 12; ++view) {
        frame.camera = {View::fly, {}, random.uniform(0, 360), random.uniform(-80, -10)};
        frame.camera.position =
            glm::vec3(60, 0, 60) - frame.camera.forward() * random.uniform(120, 900);
        frame.camera.pitch += view % 2 == 0 ? 0 : frame.camera.field_of_view / 2;
        frame.highest = view % 3 == 0 ? -0.5F : 100;
        std::array<Pixels, 2> pictures;
        for (const int culls : {0, 1}) {
            frame.method.culls_hidden = culls == 1;
            pictures.at(culls) = draw(chunks);
            drawn.at(culls) += stats.instances_drawn;
        }
        EXPECT_EQ(share_differing(pictures[0], pictures[1], 0), 0) << "view " << view;
    }
    EXPECT_GT(drawn[1], drawn[0]) << "runs are not cut at the picture's edge";
}

TEST_F(Culling, InstancesListedByTheRowLookAsTheyDoOneByOne) {
    const Chunks chunks = field({{0, 0}, {2, 2}}, 19);
    frame.camera = {View::fly, {96, 500, 96}, 0, -89};
    frame.size = {600, 600};
    frame.method.culls_hidden = false;
    const Pixels one_by_one = draw(chunks);
    const FrameStats apart = stats;
    ASSERT_GE(apart.instances_drawn, DrawList::least_for_rows);

    frame.method.culls_hidden = true;
    EXPECT_EQ(share_differing(draw(chunks), one_by_one, 0), 0);
    EXPECT_EQ(stats.instances_drawn, apart.instances_drawn);
    draw(chunks);
    const std::size_t calls_with_rows = stats.draw_calls;

    frame.method.is_instanced = false;
    EXPECT_EQ(share_differing(draw(chunks), one_by_one, 0), 0);
    frame.method = {.culls_hidden = false};
    draw(chunks);
    draw(chunks);
    EXPECT_GT(calls_with_rows, stats.draw_calls) << "the rows have a call of their own";
}

TEST_F(Culling, TheSunsMapIsKeptForAFewStepsAndUntilAChunkInItChanges) {
    Chunks chunks = field({{0, 0}, {20, 0}}, 4);
    const auto draws_the_map = [&] {
        const Pixels first = draw(chunks);
        const std::size_t calls = stats.draw_calls;
        draw(chunks);
        const bool was_drawn = calls > stats.draw_calls;
        gl.renderer.forget_shadows();
        EXPECT_EQ(draw(chunks), first);
        return was_drawn;
    };
    int drawn = 0;
    for (int step = 0; step < 20; ++step) {
        frame.camera.position.x += 0.3;
        drawn += draws_the_map() ? 1 : 0;
    }
    EXPECT_THAT(drawn, AllOf(testing::Ge(1), testing::Le(3)));
    for (const float loaded_m : {20.0F, 300.0F}) {
        frame.loaded_m = loaded_m;
        EXPECT_TRUE(draws_the_map()) << "the haze hides the next chunk, and then does not";
    }
    chunks.erase({15, 0});
    EXPECT_FALSE(draws_the_map());
    chunks[{}] = field({}, 5).at({});
    EXPECT_TRUE(draws_the_map());
}

TEST(HorizonCuller, HidesOnlyWhatIsWhollyBehindAndBelowAHill) {
    HorizonCuller skyline;
    skyline.look_from({0, 2, 0});
    skyline.add({{50, -10}, {60, 10}}, 16);
    skyline.finish();
    EXPECT_TRUE(skyline.hides({{200, 0, -5}, {205, 30, 5}}));
    EXPECT_FALSE(skyline.hides({{200, 0, -5}, {205, 60, 5}})) << "it shows over the top";
    EXPECT_FALSE(skyline.hides({{200, 0, -5}, {205, 30, 45}})) << "and round the side";
    EXPECT_FALSE(skyline.hides({{40, 0, -1}, {45, 3, 1}})) << "it is in front";
    EXPECT_FALSE(skyline.hides({{-205, 0, -5}, {-200, 30, 5}}));
}

TEST_F(Culling, AnEditedLevelIsLitAsIfItHadBeenLoadedSo) {
    const BuiltLevel built("dungeon", 2);
    kit = built.kit;
    Chunks chunks = chunks_in(built);
    frame.camera = {View::fly, {60, 90, 50}, 0, -89};
    frame.is_sunless = true;
    frame.size = {400, 300};
    const Pixels before = draw(chunks);

    Scene holed = *chunks.at({});
    std::erase_if(holed.instances, [&](const Instance& it) {
        return it.id % 8 == 0 && kit->pieces[it.piece].role == Role::wall;
    });
    chunks[{}] = std::make_shared<const Scene>(holed);
    const Pixels edited = draw(chunks);
    draw(Chunks());
    EXPECT_EQ(share_differing(edited, draw(chunks), 0), 0);
    EXPECT_NE(edited, before);
}

TEST_F(Culling, WindowsGrillesAndWallsWithOneFaceHideNothing) {
    const BuiltLevel built("room", 1);
    const auto piece = [&](const char* name) {
        return *std::find_if(built.kit->pieces.begin(), built.kit->pieces.end(),
                             [&](const Piece& it) { return it.name == name; });
    };
    EXPECT_EQ(occluders_of(piece("wall")).size(), 1);
    EXPECT_TRUE(occluders_of(piece("gate")).empty());
    const std::vector<Occluder> jambs = occluders_of(piece("doorway"));
    ASSERT_EQ(jambs.size(), 2);
    EXPECT_LE(jambs[0].area.max.x, piece("doorway").wall().opening.min.x);

    Piece sheet = piece("wall");
    sheet.details = {
        {{{{{-2, 0, 0}}, {{2, 0, 0}}, {{2, 4, 0}}, {{-2, 4, 0}}}, {{{}, {0, 1, 2, 0, 2, 3}}}}}};
    EXPECT_TRUE(occluders_of(sheet).empty());
}

TEST_F(Culling, AStillCameraUploadsNothingAndDrawingObjectsOneByOneChangesNoPixel) {
    const Chunks chunks = field({}, 8);
    const Pixels instanced = draw(chunks);
    const FrameStats first = stats;
    EXPECT_GT(first.instances_listed, 0);
    draw(chunks);
    EXPECT_EQ(stats.instances_listed, 0);

    frame.method.is_instanced = false;
    EXPECT_EQ(draw(chunks), instanced);
    EXPECT_GE(stats.draw_calls, first.instances_drawn);
}

TEST_F(Culling, PassesThatAreDrawnAreTimedOnlyWhenAsked) {
    const Chunks chunks = field({}, 8);
    for (const bool is_timed : {true, false}) {
        frame.method.is_timed = is_timed;
        for (int frames = 0; frames < 3; ++frames) {
            draw(chunks);
        }
        const PassTimes& times = gl.renderer.pass_times();
        EXPECT_EQ(times[static_cast<std::size_t>(Pass::surfaces)].cpu_ms > 0, is_timed);
        EXPECT_EQ(times[static_cast<std::size_t>(Pass::ground)].cpu_ms, 0);
    }
}

}  // namespace
}  // namespace undercroft
