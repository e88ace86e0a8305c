// Pictures that guard the lighting. Each compares parts of a picture, or two pictures, within a
// tolerance.

#include <set>

#include "engine/render/cascades.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

constexpr std::array qualities{Quality::low, Quality::medium, Quality::high};

class Lit : public Rendering {
protected:
    /// A floor that fills the view.
    Lit() {
        add_piece(scene, {.piece = tile, .scale = {8, 1, 8}}, *kit);
        look_down();
    }

    /// A ring of walls, each 3 m long, round the origin. The first, at +X, may be another piece.
    void enclose(int sides, float turn, PieceIndex first = wall) {
        const Heading half = Heading::from_yaw(180 / static_cast<float>(sides));
        for (int side = 0; side < sides; ++side) {
            const float yaw =
                270 + turn + 360 * static_cast<float>(side) / static_cast<float>(sides);
            const PieceIndex index = side == 0 ? first : wall;
            const Piece& piece = kit->pieces[index];
            const Heading heading = Heading::from_yaw(yaw);
            const glm::vec3 pivot(piece.bounds.centre().x, piece.bounds.min.y,
                                  piece.wall().centre_line);
            add_piece(
                scene,
                {.piece = index,
                 .position = at_height(heading.forward() * (-1.5F * half.cosine / half.sine), 0) -
                             heading.turn(pivot),
                 .yaw = yaw},
                *kit);
        }
    }

    /// How much red a lamp adds to each point of the picture.
    std::function<int(glm::vec2)> gain_from(glm::vec3 lamp) {
        Scene lit = scene;
        lit.lights.push_back({lamp, {0.5F, 0, 0}, 9});
        return [this, without = draw(scene), with = draw(lit)](glm::vec2 point) {
            return colour_at(with, point).r - colour_at(without, point).r;
        };
    }

    Scene scene;
};

TEST_F(Lit, LamplightDoesNotPassWallsAtAnyAngleOrQuality) {
    frame.environment.time_of_day = 0;
    const Scene floor = scene;
    for (const Quality quality : qualities) {
        frame.quality = quality;
        for (const auto& [sides, turn] : {std::pair(4, 0.0F), {4, 31.0F}, {6, 8.0F}}) {
            scene = floor;
            enclose(sides, turn);
            const auto gain = gain_from({0.9F, 2, 0.4F});
            EXPECT_GT(gain({0, 0}), 40);

            int leak = 0;
            for (int degrees = 0; degrees < 360; ++degrees) {
                for (const float range : {3.5F, 4.5F, 5.8F}) {
                    leak = std::max(
                        leak,
                        gain(Heading::from_yaw(static_cast<float>(degrees)).forward() * range));
                }
            }
            EXPECT_LE(leak, 2) << sides << " sides at " << turn;
        }

        scene = floor;
        EXPECT_GT(gain_from({0.9F, 2, 0.4F})({3.5F, 0}), 25) << "so the walls were what stopped it";
    }
}

TEST_F(Lit, LamplightFallsThroughADoorwayUnlessASolidDoorIsShut) {
    frame.environment.time_of_day = 0;
    enclose(4, 0, doorway);
    const auto gain = gain_from({-0.5F, 2, 0});
    EXPECT_GT(gain({3.5F, 0}), 15);
    EXPECT_LE(gain({2.6F, 3}), 2) << "round the jamb";

    Kit with_doors = *kit;
    with_doors.borrow_from(*built_in_kit());
    kit = std::make_shared<const Kit>(with_doors);
    const Scene open = scene;
    for (const bool is_barred : {false, true}) {
        scene = open;
        const PieceIndex door =
            (is_barred ? kit->with_tag(Role::door, locked_tag) : kit->with_role(Role::door))
                .front();
        add_piece(scene, {.piece = door, .position = {1.5F, 0, 0}, .yaw = 90}, *kit, Use::door, "");
        EXPECT_EQ(gain_from({-0.5F, 2, 0})({3.5F, 0}) > 15, is_barred);
    }
}

TEST_F(Lit, AnActorIsDrawnAndLitWhereItsPoseSaysAndItsChunkStaysUploaded) {
    frame.environment.time_of_day = 0;
    enclose(4, 0, doorway);
    scene.lights.push_back({{-0.5F, 2, 0}, {0.5F, 0, 0}, 9});
    Kit with_doors = *kit;
    with_doors.borrow_from(*built_in_kit());
    kit = std::make_shared<const Kit>(with_doors);

    const Instance shut{
        .id = 7, .piece = kit->with_role(Role::door).front(), .position = {1.5F, 0, 0}, .yaw = 90};
    Instance aside = shut;
    aside.position = {-3.5F, 0, 3};
    const auto with_door = [&](const Instance& door) {
        Scene copy = scene;
        add_piece(copy, door, *kit, Use::door, "");
        return chunks_of(copy);
    };
    const Pixels doorless = draw(scene);
    const Pixels built_aside = draw(with_door(aside));
    const Chunks chunks = with_door(shut);
    const Pixels at_rest = draw(chunks);
    ASSERT_GT(share_differing(at_rest, doorless, 2), 0.001);
    ASSERT_GT(share_differing(built_aside, doorless, 2), 0);
    const std::size_t uploads = gl.renderer.pool_stats().chunk_uploads;

    const auto posed = [&](const Pose& pose) { return draw(chunks, {{{}, {pose}}}); };
    EXPECT_EQ(share_differing(posed({.instance = aside}), built_aside, 2), 0);
    EXPECT_EQ(share_differing(posed({.instance = shut, .is_gone = true}), doorless, 2), 0);
    EXPECT_EQ(share_differing(draw(chunks), at_rest, 2), 0);
    EXPECT_EQ(gl.renderer.pool_stats().chunk_uploads, uploads);
}

TEST_F(Lit, LamplightIsStoppedByAWallThatArrivesInTheNextChunk) {
    frame.environment.time_of_day = 0;
    const Pixels dark = draw(scene);
    scene.lights.push_back({{1, 2, 0}, {1, 0, 0}, 9});
    Chunks chunks = chunks_of(scene);
    const Pixels open = draw(chunks);
    EXPECT_GT(colour_at(open, {-4, 0}).r, colour_at(dark, {-4, 0}).r + 20);

    Scene west;
    add_piece(west, {.piece = wall, .position = {62, 0, 0}, .yaw = 90, .scale = {4, 1, 1}}, *kit);
    chunks[{-1, 0}] = std::make_shared<const Scene>(west);
    EXPECT_LE(colour_at(draw(chunks), {-4, 0}).r, colour_at(dark, {-4, 0}).r + 2);

    chunks.erase({-1, 0});
    EXPECT_EQ(draw(chunks), open);
}

TEST_F(Lit, TheStoreyBelowDoesNotLightTheFootOfAWall) {
    kit = built_in_kit();
    Scene upper;
    add_piece(upper, {.piece = kit->with_role(Role::wall).front(), .position = {2, 0, 0}}, *kit);
    add_piece(upper, {.piece = kit->with_role(Role::floor).front(), .position = {2, 0, 2}}, *kit);
    frame.camera = {View::fly, {2, 0.3, 1.5}, 180, -10};
    frame.environment.time_of_day = 0;
    frame.has_roof = false;
    const Pixels dark = draw(upper);

    upper.lights.push_back({{2, -1.5F, 2}, {2, 0, 0}, 9});
    EXPECT_EQ(share_differing(draw(upper), dark, 2), 0);
}

TEST_F(Lit, PropsShadeATorchAtHighQualityOnly) {
    frame.environment.time_of_day = 0;
    add_piece(scene, {.piece = cube, .position = {1.5F, 0, 0}, .scale = {1, 2, 1}}, *kit);
    for (const Quality quality : qualities) {
        frame.quality = quality;
        const auto gain = gain_from({0, 1.5F, 0});
        EXPECT_GT(gain({-3.5F, 0}), 20);
        EXPECT_NEAR(gain({3.5F, 0}), quality == Quality::high ? 0 : gain({-3.5F, 0}),
                    gain({-3.5F, 0}) / 2.0);
    }
}

TEST_F(Lit, NeitherTheSunNorATorchSpecklesOpenFloor) {
    scene.lights.push_back({{0, 0.8F, 0}, {0.2F, 0.2F, 0.2F}, 9});
    for (const Quality quality : qualities) {
        for (const float hour : {6.5F, 12.0F, 17.0F}) {
            frame.quality = quality;
            frame.environment.time_of_day = hour;
            const Pixels pixels = draw(scene);
            int roughest = 0;
            for (std::size_t i = 4; i + 4 < pixels.size(); i += 4) {
                const std::size_t x = i / 4 % frame.size.x;
                if (x > 0 && x + 1 < static_cast<std::size_t>(frame.size.x)) {
                    roughest =
                        std::max(roughest, std::abs(pixels[i - 4] - 2 * pixels[i] + pixels[i + 4]));
                }
            }
            EXPECT_LE(roughest, 4) << hour;
        }
    }
}

TEST_F(Lit, ASunlitWallDoesNotShadeItselfAtAnyAngle) {
    frame.camera = {View::fly, {0, 8, 9}, 180, 0};
    frame.environment.fog = 0;
    add_piece(scene, {.piece = wall, .scale = {30, 6, 1}}, *kit);
    for (const Quality quality : qualities) {
        for (const float hour : {7.0F, 9.0F, 12.0F, 16.0F}) {
            frame.quality = quality;
            frame.environment.time_of_day = hour;
            const Pixels pixels = draw(scene);
            int roughest = 0;
            for (int step = 0; step < 60; ++step) {
                const glm::vec2 point = glm::vec2(0.1F, 0.07F) * static_cast<float>(step - 30);
                roughest = std::max(roughest, std::abs(colour_at(pixels, point).r -
                                                       colour_at(pixels, point + 0.11F).r));
            }
            EXPECT_LE(roughest, 3) << hour;

            // Nor is it evenly in shade, which would be bluer than it is red.
            EXPECT_GT(colour_at(pixels, {0, 0}).r, colour_at(pixels, {0, 0}).b - 12) << hour;
        }
    }
}

TEST_F(Lit, TheSunsShadowFallsAwayFromItAndFollowsTheClock) {
    add_piece(scene, {.piece = cube, .scale = {2, 8, 2}}, *kit);
    for (const Quality quality : qualities) {
        frame.quality = quality;
        for (const float hour : {8.0F, 12.0F, 16.5F}) {
            frame.environment.time_of_day = hour;
            const glm::vec2 sunward =
                glm::normalize(on_plan(atmosphere_of(frame.environment).light_direction));
            EXPECT_EQ(sunward.x > 0.1F, hour < 12) << "it rises in the east";
            const Pixels pixels = draw(scene);
            EXPECT_LT(colour_at(pixels, sunward * -2.0F).r,
                      colour_at(pixels, sunward * 2.0F).r - 40)
                << hour;
        }
    }
}

TEST_F(Lit, CornersAreOccludedAboveLowQuality) {
    frame.environment.time_of_day = 18;  // No sun, so no shadow.
    add_piece(scene, {.piece = cube, .scale = {3, 0.8F, 3}}, *kit);
    const float edge = scene.colliders.back().bounds().max.x;
    for (const Quality quality : qualities) {
        frame.quality = quality;
        const Pixels pixels = draw(scene);
        const int darkening =
            colour_at(pixels, {edge + 1.8F, 0}).b - colour_at(pixels, {edge + 0.15F, 0}).b;
        EXPECT_EQ(darkening > 10, quality != Quality::low) << darkening;
    }
}

TEST_F(Lit, FlamesFlickerByTheClockAndOtherLampsDoNot) {
    frame.environment.time_of_day = 0;
    for (const bool flickers : {true, false}) {
        scene.lights = {{{0, 2, 0}, {0.3F, 0.2F, 0.1F}, 9, flickers}};
        std::set<int> reds;
        for (int step = 0; step < 12; ++step) {
            frame.environment.animation_time = 0.3F * static_cast<float>(step);
            const Pixels first = draw(scene);
            EXPECT_EQ(draw(scene), first);
            reds.insert(colour_at(first, {2, 0}).r);
        }
        if (flickers) {
            EXPECT_GT(reds.size(), 3U);
        } else {
            EXPECT_EQ(reds.size(), 1U);
        }
    }
}

TEST_F(Lit, AFlameGlowsBeyondItself) {
    kit = built_in_kit();
    frame.environment.time_of_day = 0;
    Scene brazier;
    brazier.instances.push_back({.piece = kit->find_prop("brazier").value()});
    for (const Quality quality : qualities) {
        frame.quality = quality;
        const Pixels pixels = draw(brazier);
        EXPECT_GT(colour_at(pixels, {0, 0}).r, 240);
        EXPECT_GT(colour_at(pixels, {0.6F, 0}).r, colour_at(pixels, {5, 0}).r + 8);
    }
}

TEST_F(Lit, UnderARoofTheLanternLightsWhatIsNearAndTheClockChangesNothing) {
    kit = built_in_kit();
    const Recipe recipe = make_recipe("room", "1", R"({"prop_density": 0, "doorways": 0})", *kit);
    const std::shared_ptr<const EditedLevel> level = recipe.generate(kit);
    const Chunks chunks = chunks_of(gather(*level, level->extent().value()));
    frame.camera = {View::eye, level->start().feet + glm::dvec3(0, 1.65, 0), level->start().yaw,
                    -25};
    frame.quality = Quality::high;

    const Pixels dusk = draw(chunks);
    int darkest = 255;
    for (std::size_t i = 0; i < dusk.size(); i += 4) {
        darkest = std::min<int>(darkest, std::max({dusk[i], dusk[i + 1], dusk[i + 2]}));
    }
    EXPECT_GE(darkest, 12);
    EXPECT_GT(colour_at(dusk, {0, 4}).r, colour_at(dusk, {0, -4}).r + 15);

    frame.environment.time_of_day = 12;
    EXPECT_EQ(draw(chunks), dusk);
    apply_look({.time_of_day = 12, .ceilings = false, .bedrock = false}, frame);
    EXPECT_GT(share_differing(draw(chunks), dusk, 20), 0.5);
}

TEST(Cascades, GrowCoarserWithDistanceAndKeepTheirTexelsStillAsTheCameraMoves) {
    const Bounds level{{-900, 0, -900}, {900, 5, 900}};
    const glm::dvec3 landmark(70.3, 2, 9.1);
    Frame frame{.camera = {View::fly, {58, 9, 3}, 70, -10}};

    // Where the landmark falls within its texel. The camera crosses a chunk's border at x = 64.
    std::optional<glm::vec2> first;
    for (int step = 0; step < 30; ++step) {
        frame.camera.position += glm::dvec3(0.37, 0, 0.11);
        frame.camera.yaw += 3;
        const FrameView view(frame);
        std::vector<Cascade> cascades;
        plan_cascades(view, level, cascades);
        ASSERT_EQ(cascades.size(), 3U);
        EXPECT_LT(2 * cascades[0].texel_m, cascades[1].texel_m);
        EXPECT_LT(2 * cascades[1].texel_m, cascades[2].texel_m);

        const glm::vec4 clip = cascades[1].clip * glm::vec4(landmark - view.anchor.corner(), 1);
        const glm::vec2 within =
            glm::fract(glm::vec2(clip) * (view.settings.cascade_texels / 2.0F));
        first = first.value_or(within);
        EXPECT_LT(glm::distance(within, *first), 0.01) << step;
    }
}

}  // namespace
}  // namespace undercroft
