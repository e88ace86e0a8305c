#include <glad/gl.h>

#include <set>

#include "engine/render/lamp_pages.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

/// Counts the real calls, by standing in for the loader's function.
int instanced_calls = 0;
PFNGLDRAWELEMENTSINSTANCEDPROC real_draw = nullptr;

void counting_draw(GLenum mode, GLsizei count, GLenum type, const void* indices,
                   GLsizei instances) {
    ++instanced_calls;
    real_draw(mode, count, type, indices, instances);
}

TEST_F(Rendering, MakesOneCallForEachMeshInEachPassHoweverManyChunks) {
    real_draw = std::exchange(glad_glDrawElementsInstanced, counting_draw);
    frame.camera = {View::fly, {0, 900, 0}, 0, -90};
    frame.environment.bedrock = true;
    for (const auto& [rings, side] : {std::pair(0, 1), {3, 12}}) {
        const Chunks chunks = field(ChunkRange::around({}, rings), side);
        instanced_calls = 0;
        draw(chunks);
        EXPECT_EQ(instanced_calls, 4) << "for the sun and for the camera";
        EXPECT_EQ(stats.draw_calls, 6U) << "with the bedrock and the sky";
        EXPECT_EQ(stats.instances_drawn, chunks.size() * side * side * 2);

        instanced_calls = 0;
        draw(chunks);
        EXPECT_EQ(instanced_calls, 2) << "the sun's map is kept";
    }
}

TEST_F(Rendering, CullsWhatIsOutOfViewAndNothingElse) {
    const Chunks chunks = field(ChunkRange::around({}, 1), 16);
    frame.environment.bedrock = true;
    const Pixels whole = draw(chunks);
    EXPECT_LT(stats.instances_drawn, stats.instances_total / 2);

    // Each narrow tile culls far more, so a piece wrongly dropped at an edge would show.
    EXPECT_LT(share_differing(draw_in_tiles(chunks, {10, frame.size.y}), whole, 8), 0.001);
}

TEST_F(Rendering, ReusesPagesAndNeverUploadsTheKitAgain) {
    draw(field(ChunkRange::around({}, 1), 20));
    const PoolStats first = gl.renderer.pool_stats();
    const Pixels before = gl.renderer.read_pixels();

    for (int step = 1; step <= 10; ++step) {
        draw(field(ChunkRange::around({step, 0}, 1), 20 - step));
    }
    const Chunks again = field(ChunkRange::around({}, 1), 20);
    EXPECT_EQ(draw(again), before);
    draw(again);

    const PoolStats last = gl.renderer.pool_stats();
    EXPECT_EQ(last.drawable_uploads, 1U);
    EXPECT_EQ(last.chunk_uploads, 12U * 9);
    EXPECT_EQ(last.pages_in_use, first.pages_in_use);
    EXPECT_EQ(last.pages_free, first.pages_free);
}

TEST_F(Rendering, KeepsOlderChunksWhenThePoolGrows) {
    frame.environment.time_of_day = 18;  // No sun, whose map would be fitted anew.
    Chunks chunks = field({}, 10);
    const Pixels before = draw(chunks);
    for (const auto& [chunk, scene] : field({{-9, -9}, {-5, -5}}, 30)) {
        chunks[chunk] = scene;
    }
    EXPECT_EQ(draw(chunks), before);
}

TEST_F(Rendering, GivesTheSamePixelsABillionMetresOut) {
    frame.quality = Quality::high;
    const Camera home = frame.camera;
    std::set<Pixels> distinct;
    for (const double crept : {0.0, 1.0 / 512, 2.0 / 512}) {  // About a frame apart, at 0.1 m/s.
        frame.camera.position = home.position + glm::dvec3(crept, 0, 0);
        const Pixels expected = draw(field(ChunkRange::around({}, 1), 16));
        distinct.insert(expected);
        for (const ChunkCoord centre : {ChunkCoord{15'625'000, -15'625'000}, {-1, -1}}) {
            frame.camera.position = home.position + glm::dvec3(crept, 0, 0) + centre.corner();
            EXPECT_EQ(draw(field(ChunkRange::around(centre, 1), 16)), expected);
        }
    }
    EXPECT_EQ(distinct.size(), 3U);
}

TEST_F(Rendering, PutsAnInstanceWhereItsTransformSays) {
    Scene scene;
    add_piece(
        scene,
        {.piece = 7, .position = {3, 0, -2}, .yaw = 30, .scale = {3, 1, 2}, .tint = {2, 0, 0}},
        *kit);
    look_down();
    const Pixels pixels = draw(scene);

    for (const GridPoint point : GridRect{{-7, -5}, {8, 6}}) {
        const float outside = scene.colliders.at(0).distance_to(point);
        if (std::abs(outside) > 0.15) {
            EXPECT_EQ(colour_at(pixels, point).r > 150, outside < 0) << point.x << ", " << point.y;
        }
    }

    frame.hidden[static_cast<std::size_t>(Role::prop)] = 1;
    EXPECT_LT(colour_at(draw(scene), {3, -2}).r, 60);
}

TEST_F(Rendering, AFloorIsLitByItsOwnLampsOnlyAndCanBeShownAlone) {
    Scene scene;
    add_piece(scene, {.piece = tile, .scale = {8, 1, 8}}, *kit);
    add_piece(scene, {.piece = tile, .position = {0, -4, 0}, .scale = {8, 1, 8}}, *kit);
    Scene lit = scene;
    look_down();

    // Eight lamps would fill a cell's list, if floors shared one.
    lit.lights.assign(8, {{0, 1, 0}, {0, 0, 1}, 9});
    lit.lights.push_back({{0, -2, 0}, {1, 0, 0}, 9});
    const glm::ivec4 upper = colour_at(draw(lit), {3, 0}) - colour_at(draw(scene), {3, 0});
    EXPECT_EQ(upper.r, 0);
    EXPECT_GT(upper.b, 8);

    frame.highest = -1;
    frame.base_height = frame.ground_height = -4;
    const glm::ivec4 lower = colour_at(draw(lit), {3, 0}) - colour_at(draw(scene), {3, 0});
    EXPECT_GT(lower.r, 8);
    EXPECT_EQ(lower.b, 0);
    EXPECT_EQ(stats.instances_drawn, 1U);
}

TEST_F(Rendering, LampsOnAHiddenFloorLightNothingAndEarlierLevelsLeaveNoTrace) {
    frame.environment = {.time_of_day = 0};
    look_down();
    Scene upper;
    add_piece(upper, {.piece = tile}, *kit);
    upper.lights.push_back({{0, 2, 0}, {1, 0, 0}, 9});
    const Pixels alone = draw(upper);

    Scene both = upper;
    add_piece(both, {.piece = tile, .position = {0, -12, 0}}, *kit);
    both.lights.push_back({{4, -2, 0}, {0, 4, 0}, 9});
    frame.lowest = -1;
    EXPECT_LT(share_differing(draw(both), alone, 6), 0.01);
    EXPECT_EQ(draw(upper), alone);
}

TEST_F(Rendering, ALampLightsItsFloorOnAMountainAndFarUnderground) {
    frame.environment.time_of_day = 0;
    for (const float height : {-300.0F, 0.0F, 140.0F, 600.0F}) {
        look_down();
        frame.camera.aim_at({0, height, 0});
        frame.base_height = frame.ground_height = height;
        Scene scene;
        add_piece(scene, {.piece = tile, .position = {0, height, 0}, .scale = {8, 1, 8}}, *kit);
        const int dark = colour_at(draw(scene), {1, 1}).r;
        scene.lights.push_back({{0, height + 2, 0}, {1, 0, 0}, 9});
        EXPECT_GT(colour_at(draw(scene), {1, 1}).r, dark + 40) << height;
    }
}

TEST_F(Rendering, OnlyStoreysThatAreLitTakeAPageOfLamps) {
    LampPages pages;
    const auto write = [&](ChunkCoord chunk, int storey, GridPoint cell, LampTable::Slot slot) {
        pages.write(chunk, storey, {cell, cell + 1}, std::vector(1, LampPages::CellLamps{slot}));
        pages.publish();
        check_gl("testing");
        return pages.size();
    };
    EXPECT_EQ(write({}, 0, {3, 3}, 0), 0U);
    EXPECT_EQ(write({}, -4, {3, 3}, 1), 1U);
    EXPECT_EQ(write({}, -4, {9, 15}, 2), 1U);
    EXPECT_EQ(write({14, -14}, 40, {0, 0}, 3), 2U);
    EXPECT_EQ(write({}, -4, {3, 3}, 0), 2U);
    EXPECT_EQ(write({}, -4, {9, 15}, 0), 1U);
}

TEST_F(Rendering, LampsCrossBordersAndDoNotDependOnWhatWasLoadedBefore) {
    frame.environment.time_of_day = 18;
    look_down();
    const auto lit_field = [&](const ChunkRange& range) {
        Chunks chunks;
        for (const ChunkCoord chunk : range.chunks()) {
            Scene scene;
            add_piece(scene, {.piece = tile, .position = {32, 0, 32}, .scale = {25.6F, 1, 25.6F}},
                      *kit);
            if (chunk.x % 3 == 0) {
                scene.lights.push_back({{1, 2, 1}, {1, 0, 0}, 5});
            }
            chunks[chunk] = std::make_shared<const Scene>(scene);
        }
        return chunks;
    };
    const Chunks home = lit_field(ChunkRange::around({}, 1));
    const Pixels expected = draw(home);
    EXPECT_GT(colour_at(expected, {-1, -1}).r, colour_at(expected, {-7, -5}).r + 15);

    for (const int rings : {1, 7}) {
        const Chunks road = lit_field({{-rings, -rings}, {40, rings}});
        for (int x = 39; x >= 0; --x) {
            Chunks near = road;
            near.erase_if([&](const auto& entry) {
                return entry.first.rings_from({x, 0}) > rings;
            });
            gl.renderer.set_scene(kit, near);
            if (x == 0) {
                EXPECT_EQ(draw(near), expected);
            }
        }
    }
}

TEST_F(Rendering, UsesCoarserMeshesFurtherOff) {
    kit = built_in_kit();
    Scene scene;
    add_piece(scene, {.piece = 0}, *kit);
    add_piece(scene, {.piece = kit->with_role(Role::ceiling).front(), .position = {0, 4, -60}},
              *kit);
    const auto& details = kit->pieces[0].details;
    for (const auto& [distance, detail] : {std::pair(3, 0), {8, 1}, {40, 2}}) {
        frame.camera = {View::fly, {0, 2, -distance}};
        frame.roof_height = 9;  // Indoors, where there is no sun to draw it for.
        draw(scene);
        EXPECT_EQ(stats.triangles - 1, 2 * details.at(detail).mesh.triangle_count())
            << "for depth, and then lit";
    }
}

}  // namespace
}  // namespace undercroft
