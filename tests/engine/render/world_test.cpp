#include "app/viewer/loaded_level.h"
#include "engine/collision/body.h"
#include "engine/core/thread_pool.h"
#include "generators/levels/world/stairway.h"
#include "tests/support/built_world.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

/// Draws a world round one of its entrances.
class WorldRendering : public Rendering {
protected:
    /// From a landing of the stair, where 0 is the forecourt, looking down the next flight.
    void stand_on(int landing, float turn = 0) {
        const glm::dvec3 eye = stairway.landings().at(landing) + glm::dvec3(0, eye_height_m, 0);
        loaded.chunks.settle(eye);
        frame = loaded.frame_from({View::eye, eye, yaw_of(stairway.flight(landing).down) + turn,
                                   turn == 0 ? -22.0F : 18.0F},
                                  Quality::low, frame.size);
        kit = loaded.kit;
    }

    Pixels look() { return draw(loaded.chunks.resident()); }

    Chunks without(const std::function<bool(const Instance&)>& is_dropped) {
        Chunks chunks = loaded.chunks.resident();
        for (auto& [chunk, scene] : chunks) {
            Scene copy = *scene;
            std::erase_if(copy.instances, is_dropped);
            scene = std::make_shared<const Scene>(std::move(copy));
        }
        return chunks;
    }

    BuiltWorld world{2, R"({"view_distance": 384})"};
    Site entrance = world.nearest(Site::Kind::entrance);
    Stairway stairway{entrance};
    ThreadPool workers{2};
    LoadedLevel loaded{{world.recipe, world.kit}, workers};
};

TEST_F(WorldRendering, FromTheLandNothingBuriedIsDrawn) {
    stand_on(0);
    loaded.chunks.settle(stairway.landings().back());
    look();
    const std::size_t drawn = stats.instances_drawn;
    draw(without([&](const Instance& it) {
        return it.position.y < entrance.height - 2 * storey_height_m - 0.5F &&
               !is_wild(kit->pieces[it.piece].role) && it.position.y < underground_m;
    }));
    EXPECT_EQ(stats.instances_drawn, drawn);
}

TEST_F(WorldRendering, HillsHideSomeOfTheWorldAndNothingVisible) {
    const BuiltWorld hilly(3, R"({"view_distance": 640})");
    LoadedLevel land({hilly.recipe, hilly.kit}, workers);
    const glm::dvec3 start = land.level->start().feet;
    land.chunks.settle(start);
    kit = land.kit;
    std::array<std::size_t, 2> triangles{};
    Random random(Seed(1));
    for (int view = 0; view < 24; ++view) {
        glm::dvec3 eye =
            start + glm::dvec3(random.uniform(-150, 150), 0, random.uniform(-150, 150));
        const ChunkCoord chunk = ChunkCoord::containing(eye);
        const Ground& ground = land.chunks.resident().at(chunk)->ground.value();
        eye.y = surface_at(ground.heights, on_plan(eye - chunk.corner())).height +
                random.uniform(-1, 8);
        frame = land.frame_from({View::fly, eye, random.uniform(0, 360), random.uniform(-15, 15)},
                                Quality::low, {400, 160});
        draw(land.chunks.resident());
        std::array<Pixels, 2> pictures;
        for (const int culls : {0, 1}) {
            frame.method.culls_hidden = culls == 1;
            pictures.at(culls) = draw(land.chunks.resident());
            triangles.at(culls) += stats.triangles;
        }
        EXPECT_EQ(share_differing(pictures[0], pictures[1], 0), 0) << "view " << view;
    }
    EXPECT_LT(triangles[1], triangles[0] * 19 / 20);
}

TEST_F(WorldRendering, FromTheDepthsNothingOnTheLandIsDrawn) {
    stand_on(stairway.flights());
    EXPECT_EQ(frame.outside(), 0);
    const Pixels whole = look();
    const FrameStats before = stats;

    Chunks bare = without([&](const Instance& it) { return is_wild(kit->pieces[it.piece].role); });
    EXPECT_EQ(draw(bare), whole);
    EXPECT_EQ(stats.triangles, before.triangles);
    EXPECT_LT(stats.instances_total, before.instances_total - 1000);
}

TEST_F(WorldRendering, WhatIsLeftOutCouldNotHaveBeenSeen) {
    stand_on(0);
    const Pixels from_above = look();
    const std::size_t drawn = stats.instances_drawn;
    frame.buried_m = 0.01F;
    EXPECT_LT(share_differing(from_above, look(), 8), 0.002);
    EXPECT_GT(stats.instances_drawn, drawn);

    // Looking back up the second flight, any gap would show the backdrop, which is left clear.
    stand_on(2, -270);
    frame.is_transparent = true;
    const Pixels from_below = look();
    std::size_t gaps = 0;
    for (std::size_t alpha = 3; alpha < from_below.size(); alpha += 4) {
        gaps += from_below[alpha] == 0 ? 1 : 0;
    }
    EXPECT_LT(gaps, 5U);
}

TEST_F(WorldRendering, TheGroundHasAHoleAndTheLightFadesDownIt) {
    stand_on(0);
    const Pixels open = look();
    Chunks sealed = loaded.chunks.resident();
    Scene copy = *sealed.at(stairway.foot().chunk);
    copy.ground->shaft->mouth = {};
    sealed[stairway.foot().chunk] = std::make_shared<const Scene>(std::move(copy));
    EXPECT_GT(share_differing(open, draw(sealed), 20), 0.02);

    std::vector<float> daylight;
    for (int step = 0; step <= 40; ++step) {
        const auto landings = stairway.landings();
        const glm::dvec3 feet = glm::mix(landings.at(1), landings.at(2), step / 40.0);
        daylight.push_back(loaded
                               .frame_from({View::eye, feet + glm::dvec3(0, eye_height_m, 0)},
                                           Quality::low, frame.size)
                               .outside());
        ASSERT_TRUE(step == 0 || (daylight[step] <= daylight[step - 1] &&
                                  daylight[step - 1] - daylight[step] < 0.1F))
            << step;
    }
    EXPECT_EQ(daylight.front(), 1);
    EXPECT_EQ(daylight.back(), 0);
}

TEST_F(WorldRendering, LampsThatAreLitByDegreesEndUpTheSame) {
    stand_on(stairway.flights());
    const Pixels at_once = look();

    gl.renderer.set_scene(kit, {});
    int calls = 0;
    while (gl.renderer.set_scene(kit, loaded.chunks.resident(), {}, 0)) {
        ++calls;
    }
    EXPECT_GT(calls, 10);
    gl.renderer.draw(frame);
    EXPECT_EQ(gl.renderer.read_pixels(), at_once);
}

}  // namespace
}  // namespace undercroft
