#include "engine/collision/ground_hit.h"
#include "generators/land/landscape.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

/// Bare, dry land, so rough that any crack in it would be wide. Its sky is left clear.
class RoughLand : public Rendering {
protected:
    RoughLand() {
        const Landscape land({.frequency = 0.05F,
                              .height = 25,
                              .gain = 0.9F,
                              .sea_level = -100,
                              .ridges = 0,
                              .plains = 0},
                             Seed(1), nature_kit());
        for (const ChunkCoord chunk : ChunkRange::around({}, 11).chunks()) {
            chunks[chunk] = std::make_shared<const Scene>(land.draft_chunk(chunk, nullptr, {}));
        }
        frame.has_roof = false;
        frame.roof_height = 30;
        frame.is_transparent = true;
        frame.size = {480, 320};
    }

    int sky_pixels() {
        const Pixels pixels = draw(chunks);
        int count = 0;
        for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4) {
            count += pixels[alpha] < 255 ? 1 : 0;
        }
        return count;
    }

    Chunks chunks;
};

TEST_F(RoughLand, NoSkyShowsBetweenLevelsOfDetail) {
    Random random(Seed(2));
    for (int view = 0; view < 24; ++view) {
        const float height = 30 + 3 * static_cast<float>(view);
        const float x = random.uniform(-64, 64);
        const float yaw = random.uniform(0, 360);
        frame.camera = {View::fly, {x, height, 20}, yaw, -46};

        // In a smaller picture the coarser levels come nearer.
        frame.size = glm::ivec2(480, 320) / (1 + view % 4);
        ASSERT_EQ(sky_pixels(), 0) << view;
    }

    // The same view in a larger picture has finer meshes, so there were levels to have borders.
    draw(chunks);  // Again, so that the shadow map is kept and not counted.
    const std::size_t coarse = stats.triangles;
    frame.size *= 8;
    EXPECT_EQ(sky_pixels(), 0);
    draw(chunks);
    EXPECT_GT(stats.triangles, 3 * coarse);
}

TEST_F(RoughLand, AHandsBreadthOfCrackWouldShow) {
    frame.camera = {View::fly, {32, 40, 20}, 0, -46};
    ASSERT_EQ(sky_pixels(), 0);

    Scene lifted = *chunks.at({0, 1});
    for (const GridPoint sample : lifted.ground->heights.area()) {
        lifted.ground->heights[sample] += 0.1F;
    }
    chunks[{0, 1}] = std::make_shared<const Scene>(lifted);
    EXPECT_GT(sky_pixels(), 20);
}

// Straight down from just above the surface there is land, and from just under it there is none.
TEST_F(RoughLand, TheWalkersSurfaceIsTheOneThatIsDrawn) {
    Random random(Seed(3));
    frame.size = {65, 257};
    for (int trial = 0; trial < 30; ++trial) {
        glm::dvec3 point(random.uniform(-70, 70), 0, 0);
        point.z = random.uniform(-70, 70);
        point.y = land_at(chunks, point).value().ground.height;
        for (const double offset : {0.2, 0.0}) {
            frame.camera = {View::fly, point + glm::dvec3(0, offset, 0), 0, -89.9F};
            EXPECT_EQ(colour_at(draw(chunks), {}).a, offset > 0 ? 255 : 0) << trial;
        }
    }
}

TEST_F(RoughLand, ATreeSwaysAndARockDoesNot) {
    kit = nature_kit();
    frame.camera = {View::fly, {0, 105, -12}, 0, 0};
    for (const Role role : {Role::tree, Role::rock}) {
        Scene scene = *chunks.at({});
        add_piece(scene, {.piece = kit->with_role(role).front(), .position = {0, 100, 0}}, *kit);
        frame.environment.animation_time = 0;
        const Pixels before = draw(scene);
        frame.environment.animation_time = 1;
        EXPECT_EQ(share_differing(before, draw(scene), 100) > 0.0005, role == Role::tree);
    }
}

TEST_F(RoughLand, TheSeaMovesWithTimeAndDryLandDoesNot) {
    frame.is_transparent = false;
    frame.camera = {View::fly, {0, 40, 0}, 0, -60};
    const auto change = [&] {
        frame.environment.animation_time = 0;
        const Pixels before = draw(chunks);
        frame.environment.animation_time = 2;
        return share_differing(before, draw(chunks), 2);
    };
    EXPECT_EQ(change(), 0);

    for (auto& [chunk, scene] : chunks) {
        Scene flooded = *scene;
        flooded.ground->sea_level = 3;
        scene = std::make_shared<const Scene>(flooded);
    }
    EXPECT_GT(change(), 0.05);
}

}  // namespace
}  // namespace undercroft
