#include "tests/support/rendering.h"

namespace undercroft {
namespace {

constexpr Quad kite{{{-3, -2}, {4, -3.5F}, {2, 1.5F}, {-2.5F, 4}}};

Instance bent_to(const Quad& quad, PieceIndex piece) {
    return {.piece = piece,
            .position = at_height(middle_of(quad), 0),
            .scale = {1, 1.5F, 1},
            .bend = Bend(quad)};
}

TEST(Bend, ABoxIsBentAsItsCornersAreAndKnowsTheWayOut) {
    const Instance instance = bent_to(kite, 0);
    const OrientedBox box = instance.place(Bounds{{-1, 0, -1}, {1, 2, 1}});
    EXPECT_EQ(box.top, 3);
    for (std::size_t i = 0; i < kite.size(); ++i) {
        const glm::vec2 edge = kite[(i + 1) % 4] - kite[i];
        const glm::vec2 out = glm::normalize(glm::vec2(edge.y, -edge.x));
        EXPECT_LT(glm::distance(box.corners()[i], kite[i]), 1e-5);
        EXPECT_TRUE(on_plan(box.bounds()).grown(1e-5F).contains(kite[i]));
        for (const float gap : {-0.2F, 0.0F, 0.7F}) {
            const glm::vec2 point = kite[i] + edge * 0.4F + out * gap;
            EXPECT_NEAR(box.distance_to(point), gap, 1e-5);
            EXPECT_LT(glm::distance(box.outward_at(point), out), 1e-4);
        }
        const glm::vec2 beyond = (kite[i] - middle_of(kite)) * 0.2F;
        EXPECT_NEAR(box.distance_to(kite[i] + beyond), glm::length(beyond), 1e-5);
    }
    EXPECT_EQ(on_plan(instance.place({1, 0, -1})), kite[1]);
}

using Bending = Rendering;

// The baked mesh has the normals of its own triangles, which owe nothing to the bend's arithmetic.
TEST_F(Bending, ABentPieceIsLitAndCastsItsShadowAsOneBakedToThatShape) {
    Kit both = *kit;
    Piece baked = both.pieces[cube];
    both.pieces[cube].details.front().mesh.transform(4, {});
    const Instance bent = bent_to(kite, cube);

    Mesh& mesh = baked.details.front().mesh;
    mesh.vertices.clear();
    mesh.parts.front().indices.clear();
    both.pieces[cube].mesh().for_each_triangle([&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const std::array corners{bent.place(a), bent.place(b), bent.place(c)};
        for (const glm::vec3 corner : corners) {
            mesh.parts.front().indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({corner, glm::normalize(glm::cross(corners[1] - corners[0],
                                                                       corners[2] - corners[0]))});
        }
    });
    both.pieces.push_back(baked);
    kit = std::make_shared<const Kit>(both);

    const auto picture_of = [&](const Instance& instance) {
        Scene scene;
        add_piece(scene, {.piece = tile, .scale = {12, 1, 12}}, *kit);
        add_piece(scene, instance, *kit);
        return draw(scene);
    };
    frame.environment.time_of_day = 15;
    for (const float yaw : {20.0F, 140.0F, 260.0F}) {
        frame.camera = {View::orbit, {}, yaw, -35, 22};
        frame.camera.aim_at({});
        const Pixels expected =
            picture_of({.piece = static_cast<PieceIndex>(both.pieces.size() - 1)});
        EXPECT_LT(share_differing(picture_of(bent), expected, 3), 0.002);
        EXPECT_GT(share_differing(picture_of({.piece = cube, .scale = {3, 1.5F, 3}}), expected, 3),
                  0.02);
    }
}

TEST_F(Bending, OnlyPaintTakesATintAndWindowsGlowOnlyAtNight) {
    kit = town_kit();
    frame.has_roof = false;
    frame.camera = {View::orbit, {0, 1.4, 9}, 180, 0, 8};
    const auto picture_of = [&](glm::vec3 tint, float time_of_day) {
        Scene scene;
        add_piece(scene, {.piece = kit->with_module(Module::window).front(), .tint = tint}, *kit);
        frame.environment.time_of_day = time_of_day;
        return draw(scene);
    };
    constexpr glm::vec2 pane{0.4F, 0};
    constexpr glm::vec2 plaster{0, 2.5F};
    const Pixels white = picture_of({1, 1, 1}, 12);
    const Pixels red = picture_of({1, 0.1F, 0.1F}, 12);
    EXPECT_EQ(colour_at(red, pane), colour_at(white, pane));
    EXPECT_LT(colour_at(red, plaster).g, colour_at(white, plaster).g - 40);
    EXPECT_GT(colour_at(picture_of({1, 1, 1}, 0), pane).r, colour_at(white, pane).r + 80);
}

}  // namespace
}  // namespace undercroft
