// What is made or borrowed for a user's kit, and what it may cost.

#include "engine/core/thread_pool.h"
#include "engine/models/simplify.h"
#include "engine/scene/mesh_edits.h"
#include "generators/kit/fill_gaps.h"
#include "generators/kit/manifest/kit_loader.h"
#include "generators/kit/round_floor.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

/// A ball of radius 1 whose faces share no vertices, as flat-shaded models are saved.
Mesh faceted_ball() {
    constexpr int step = 5;
    const auto point = [](int yaw, int tilt) {
        const Heading down = Heading::from_yaw(static_cast<float>(tilt));
        return Heading::from_yaw(static_cast<float>(yaw % 360))
            .turn(glm::vec3(0, down.cosine, down.sine));
    };
    Mesh mesh;
    const auto add = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const glm::vec3 normal = glm::cross(b - a, c - a);
        for (const glm::vec3 corner : {a, b, c}) {
            if (normal != glm::vec3(0)) {
                mesh.indices_for({}).push_back(mesh.vertices.size());
                mesh.vertices.push_back({corner, glm::normalize(normal)});
            }
        }
    };
    for (int yaw = 0; yaw < 360; yaw += step) {
        for (int tilt = 0; tilt < 180; tilt += step) {
            add(point(yaw, tilt), point(yaw, tilt + step), point(yaw + step, tilt + step));
            add(point(yaw, tilt), point(yaw + step, tilt + step), point(yaw + step, tilt));
        }
    }
    return mesh;
}

TEST(CoarserDetails, HaveFewerTrianglesAndKeepTheShapeDespiteHardEdges) {
    const Mesh ball = faceted_ball();
    const std::vector<Lod> details = coarser_details(ball);
    ASSERT_EQ(details.size(), 3);
    std::size_t finer = ball.triangle_count();
    for (const Lod& detail : details) {
        EXPECT_LT(detail.mesh.triangle_count(), std::exchange(finer, detail.mesh.triangle_count()));
        detail.mesh.for_each_triangle([&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
            const float error_pixels =
                (1 - glm::length((a + b + c) / 3.0F)) / 2 * detail.below_pixels;
            EXPECT_LT(error_pixels, 3);
            EXPECT_GT(glm::dot(glm::cross(b - a, c - a), a), 0);
        });
    }
    EXPECT_LT(finer * 20, ball.triangle_count());
}

TEST(FillingGaps, BorrowedMasonryTakesTheThicknessAndColourOfTheKitsWall) {
    TemporaryFolder folder;
    folder.write("wall.mtl", "newmtl red\nKd 0.5 0.1 0.1\n");
    folder.write("wall.obj",
                 "mtllib wall.mtl\nusemtl red\n" + boxes_obj({{{0, 0, 0}, {4, 4, 0.5F}}}));
    Notices notices;
    Kit kit = load_kit(
        folder.write("kit.json",
                     R"({"pieces": {"role": "wall", "files": "wall.obj"}, "without": "pillar"})"),
        notices);
    fill_gaps(kit, *built_in_kit(), notices);

    EXPECT_THAT(notices, ElementsAre(HasSubstr(": doorway, floor, ceiling, torch.")));
    EXPECT_THAT(kit.with_role(Role::pillar), IsEmpty());
    const Kit& lender = *built_in_kit();
    const Piece& doorway = kit.first(Role::doorway);
    EXPECT_NEAR(doorway.bounds.size().z / lender.first(Role::doorway).bounds.size().z,
                0.5 / lender.first(Role::wall).bounds.size().z, 1e-3);
    EXPECT_GT(mean_colour(doorway.mesh()).r, 3 * mean_colour(doorway.mesh()).g);
}

TEST(FillingGaps, AKitThatALevelHasNoUseForSaysSo) {
    for (const auto& lender : {town_kit(), nature_kit()}) {
        Kit kit = *box_kit();
        Notices notices;
        fill_gaps(kit, *lender, notices);
        EXPECT_THAT(notices, ElementsAre(HasSubstr("None of the models")));
    }
}

TEST(FillingGaps, ARoundFloorIsTheKitsOwnTileCutToADisc) {
    Piece tile{.name = "tile"};
    Mesh& mesh = tile.details.emplace_back().mesh;
    mesh.vertices = {{{5, 0, 5}}, {{5, 0, 8}}, {{7, 0, 8}}, {{7, 0, 5}}};
    mesh.indices_for({}) = {0, 1, 2, 0, 2, 3};
    tile.bounds = mesh.bounds();

    const Piece disc = cut_round_floor(tile, 12).value();
    EXPECT_EQ(disc.source.tiles, glm::ivec2(6, 4));
    EXPECT_EQ(disc.mesh().bounds().max, glm::vec3(6, 0, 6));
    EXPECT_NEAR(disc.mesh().area(), 122, 1);  // A disc of radius 6.3, less four slivers.
    EXPECT_FALSE(cut_round_floor(tile, 1200));
}

TEST(KitLimits, TheModelThatPassesOneIsNamed) {
    TemporaryFolder folder;
    const std::string box = boxes_obj({{{0, 0, 0}, {1, 1, 1}}});
    ModelStore store;
    store.log.spend_triangles(max_store_triangles - 12, "others");
    EXPECT_EQ(store.model(folder.write("a.obj", box)).mesh().triangle_count(), 12);
    EXPECT_THAT(refusal_of([&] { store.model(folder.write("b.obj", box)); }),
                AllOf(HasSubstr("b.obj"), HasSubstr("limit")));

    store.log.spend_texels(max_store_texels, "others");
    EXPECT_THROW(store.textures.named(source_folder() / "tests/kits/a.mtl", "orange.jpg"),
                 OverBudget);
}

TEST(ParallelFor, DoesEachJobOnceAndThrowsTheFirstFailure) {
    std::vector<int> counts(500);
    parallel_for(counts.size(), [&](std::size_t i) { ++counts[i]; });
    EXPECT_THAT(counts, testing::Each(1));

    const auto fail_from_7 = [](std::size_t i) {
        if (i >= 7) {
            throw InputError(std::to_string(i));
        }
    };
    EXPECT_EQ(refusal_of([&] { parallel_for(500, fail_from_7); }), "7");
}

}  // namespace
}  // namespace undercroft
