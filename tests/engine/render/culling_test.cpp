#include "engine/scene/sightlines.h"
#include "tests/support/built_level.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

using Culling = Rendering;

Chunks chunks_in(const BuiltLevel& built) {
    Chunks chunks;
    for (const ChunkCoord chunk : built.level->extent().value().chunks()) {
        chunks[chunk] = built.level->build_chunk(chunk);
    }
    return chunks;
}

TEST_F(Culling, NeverRemovesAnythingVisibleAndRemovesMostOfTheRest) {
    std::array<std::size_t, 2> drawn{};
    for (const auto& [generator, parameters] :
         {std::pair("dungeon", R"({"caves": 1, "round_rooms": 1, "loops": 1})"),
          {"dungeon", R"({"floors": 2, "corridor_width": 2})"},
          {"maze", R"({"width": 15, "depth": 15})"}}) {
        const BuiltLevel built(generator, 2, parameters);
        kit = built.kit;
        const Chunks chunks = chunks_in(built);
        frame.size = {320, 120};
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
                drawn.at(culls) += stats.instances_drawn;
            }
            EXPECT_EQ(share_differing(pictures[0], pictures[1], 0) * 4 * 320 * 120, 0)
                << parameters << " " << views;
        }
    }
    EXPECT_LT(drawn[1], drawn[0] / 2);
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
    EXPECT_EQ(blinds_of(piece("wall")).size(), 1);
    EXPECT_TRUE(blinds_of(piece("gate")).empty());
    const std::vector<Blind> jambs = blinds_of(piece("doorway"));
    ASSERT_EQ(jambs.size(), 2);
    EXPECT_LE(jambs[0].area.max.x, piece("doorway").opening.min.x);

    Piece sheet = piece("wall");
    sheet.details = {
        {{{{{-2, 0, 0}}, {{2, 0, 0}}, {{2, 4, 0}}, {{-2, 4, 0}}}, {{{}, {0, 1, 2, 0, 2, 3}}}}}};
    EXPECT_TRUE(blinds_of(sheet).empty());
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
