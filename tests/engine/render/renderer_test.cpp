#include <glad/gl.h>

#include <set>

#include "app/commands/headless.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

using Pixels = std::vector<std::uint8_t>;

/// Counts the real calls, by standing in for the loader's function.
int instanced_calls = 0;
PFNGLDRAWELEMENTSINSTANCEDPROC real_draw = nullptr;

void counting_draw(GLenum mode, GLsizei count, GLenum type, const void* indices,
                   GLsizei instances) {
    ++instanced_calls;
    real_draw(mode, count, type, indices, instances);
}

class Rendering : public testing::Test {
protected:
    static constexpr PieceIndex cube = 6;
    static constexpr PieceIndex tile = 3;

    Rendering() { real_draw = std::exchange(glad_glDrawElementsInstanced, counting_draw); }

    /// A cube and a tile at each of side x side places in each chunk.
    Chunks field(const ChunkRange& range, int side) {
        Scene scene;
        for (const GridPoint place : GridRect{{0, 0}, {side, side}}) {
            for (const PieceIndex piece : {cube, tile}) {
                scene.add({.piece = piece,
                           .position = at_height(
                               glm::vec2(place) * chunk_size_m / static_cast<float>(side), 0)},
                          *kit, {});
            }
        }
        Chunks chunks;
        for (const ChunkCoord chunk : range.chunks()) {
            chunks[chunk] = std::make_shared<const Scene>(scene);
        }
        return chunks;
    }

    Pixels draw(const Chunks& chunks) {
        instanced_calls = 0;
        gl.renderer.set_scene(kit, chunks);
        stats = gl.renderer.draw(frame);
        return gl.renderer.read_pixels();
    }

    /// Looks straight down at the origin, with north up and 10 pixels to the metre.
    void look_down() {
        frame.camera = overview_camera(View::top);
        frame.camera.distance = 6 / frame.camera.half_height();
        frame.camera.aim_at({});
    }

    [[nodiscard]] glm::ivec3 colour_at(const Pixels& pixels, glm::vec2 metres) const {
        const GridPoint pixel = frame.size / 2 + GridPoint(metres.x * 10, -metres.y * 10);
        const std::size_t at = 3 * static_cast<std::size_t>(pixel.y * frame.size.x + pixel.x);
        return {pixels.at(at), pixels.at(at + 1), pixels.at(at + 2)};
    }

    Headless gl;
    std::shared_ptr<const Kit> kit = box_kit();
    Frame frame{
        .camera = {View::fly, {3, 9, 3}, 40, -25}, .quality = Quality::low, .size = {160, 120}};
    FrameStats stats;
};

TEST_F(Rendering, MakesOneCallForEachMeshInEachPassHoweverManyChunks) {
    frame.camera = {View::fly, {0, 900, 0}, 0, -90};
    for (const auto& [rings, side] : {std::pair(0, 1), {3, 12}}) {
        const Chunks chunks = field(ChunkRange::around({}, rings), side);
        frame.quality = Quality::low;
        draw(chunks);
        EXPECT_EQ(instanced_calls, 2);
        EXPECT_EQ(stats.draw_calls, 3U) << "with the backdrop";
        EXPECT_EQ(stats.instances_drawn, chunks.size() * side * side * 2);

        frame.quality = Quality::medium;
        draw(chunks);
        EXPECT_EQ(instanced_calls, 4);
    }
}

TEST_F(Rendering, CullsWhatIsOutOfViewAndNothingElse) {
    const Chunks chunks = field(ChunkRange::around({}, 1), 16);
    const Pixels whole = draw(chunks);
    EXPECT_LT(stats.instances_drawn, stats.instances_total / 2);

    // Each narrow tile culls far more, so a piece wrongly dropped at an edge would show.
    for (int left = 0; left < frame.size.x; left += 20) {
        frame.tile = {{left, 0}, {left + 20, frame.size.y}};
        const Pixels strip = draw(chunks);
        int different = 0;
        for (const GridPoint pixel : GridRect{{0, 0}, {20, frame.size.y}}) {
            different += std::abs(strip[3 * (pixel.y * 20 + pixel.x)] -
                                  whole[3 * (pixel.y * frame.size.x + left + pixel.x)]) > 8
                             ? 1
                             : 0;
        }
        EXPECT_LE(different, 4) << left;
    }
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
    EXPECT_EQ(last.kit_uploads, 1U);
    EXPECT_EQ(last.chunk_uploads, 12U * 9);
    EXPECT_EQ(last.pages_in_use, first.pages_in_use);
    EXPECT_EQ(last.pages_free, first.pages_free);
}

TEST_F(Rendering, KeepsOlderChunksWhenThePoolGrows) {
    Chunks chunks = field({}, 10);
    const Pixels before = draw(chunks);
    chunks.merge(field({{-9, -9}, {-5, -5}}, 30));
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
    scene.add(
        {.piece = 7, .position = {3, 0, -2}, .yaw = 30, .scale = {3, 1, 2}, .tint = {2, 0, 0}},
        *kit, {});
    look_down();
    const Pixels pixels = draw({{{}, std::make_shared<const Scene>(scene)}});

    for (const GridPoint point : GridRect{{-7, -5}, {8, 6}}) {
        const float outside = scene.colliders.at(0).distance_to(point);
        if (std::abs(outside) > 0.15) {
            EXPECT_EQ(colour_at(pixels, point).r > 150, outside < 0) << point.x << ", " << point.y;
        }
    }

    frame.look.props = false;
    EXPECT_LT(colour_at(draw({{{}, std::make_shared<const Scene>(scene)}}), {3, -2}).r, 60);
}

TEST_F(Rendering, ALampLightsItsOwnSpaceOnlyAndTheSunCastsShadows) {
    Scene scene;
    scene.add({.piece = tile, .scale = {8, 1, 8}}, *kit, {});
    scene.add({.piece = cube, .position = {-2, 0, 4}, .scale = {2, 6, 2}}, *kit, {});
    look_down();
    frame.quality = Quality::medium;
    const Pixels unlit = draw({{{}, std::make_shared<const Scene>(scene)}});
    EXPECT_LT(colour_at(unlit, {-0.7F, 3.2F}).r, colour_at(unlit, {-4, 4}).r - 40);

    scene.lights.push_back({{0, 2, -3}, {1, 0, 0}, 9, {{-8, 0, -8}, {0.5F, 4, 0}}});
    const Pixels lit = draw({{{}, std::make_shared<const Scene>(scene)}});
    EXPECT_GT(colour_at(lit, {-3.6F, -3}).r, colour_at(unlit, {-3.6F, -3}).r + 8);
    EXPECT_EQ(colour_at(lit, {3.6F, -3}), colour_at(unlit, {3.6F, -3}));
}

TEST_F(Rendering, AFloorIsLitByItsOwnLampsOnlyAndCanBeShownAlone) {
    Scene scene;
    scene.add({.piece = tile, .position = {-3, 0, 0}, .scale = {1, 1, 4}}, *kit, {});
    scene.add({.piece = tile, .position = {0, -4, 0}, .scale = {4, 1, 4}}, *kit, {});
    look_down();
    frame.quality = Quality::low;
    const Pixels unlit = draw({{{}, std::make_shared<const Scene>(scene)}});

    // Eight lamps would fill a cell's list, if floors shared one.
    scene.lights.assign(8, {{0, 1, 0}, {0, 0, 1}, 9, {{-9, 0, -9}, {9, 3.9F, 9}}});
    scene.lights.push_back({{0, -2, 0}, {1, 0, 0}, 9, {{-9, -4, -9}, {9, -0.1F, 9}}});
    const Chunks chunks{{{}, std::make_shared<const Scene>(scene)}};
    const Pixels lit = draw(chunks);
    EXPECT_EQ(colour_at(lit, {-3, 0}).r, colour_at(unlit, {-3, 0}).r);
    EXPECT_EQ(colour_at(lit, {3, 0}).b, colour_at(unlit, {3, 0}).b);
    EXPECT_GT(colour_at(lit, {3, 0}).r, colour_at(unlit, {3, 0}).r + 8);

    frame.highest = -1;
    EXPECT_NEAR(colour_at(draw(chunks), {-3, 0}).r, colour_at(lit, {3, 0}).r, 4);
    EXPECT_EQ(stats.instances_drawn, 1U);
}

TEST_F(Rendering, LampsCrossBordersAndDoNotDependOnWhatWasLoadedBefore) {
    look_down();
    const auto lit_field = [&](const ChunkRange& range) {
        Chunks chunks;
        for (const ChunkCoord chunk : range.chunks()) {
            Scene scene;
            scene.add({.piece = tile, .position = {32, 0, 32}, .scale = {25.6F, 1, 25.6F}}, *kit,
                      {});
            if (chunk.x % 3 == 0) {
                scene.lights.push_back({{1, 2, 1}, {1, 0, 0}, 5, {{-9, 0, -9}, {9, 4, 9}}});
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
            std::erase_if(near, [&](const auto& entry) {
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
    scene.add({.piece = 0}, *kit, {});
    const auto& details = kit->pieces[0].details;
    for (const auto& [distance, detail] : {std::pair(3, 0), {8, 1}, {40, 2}}) {
        frame.camera = {View::fly, {0, 2, -distance}};
        draw({{{}, std::make_shared<const Scene>(scene)}});
        EXPECT_EQ(stats.triangles - 1, details.at(detail).mesh.triangle_count());
    }
}

}  // namespace
}  // namespace undercroft
