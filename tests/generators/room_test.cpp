#include "generators/levels/room/room.h"

#include <fmt/core.h>

#include <map>

#include "tests/support/built_room.h"

namespace undercroft {
namespace {

/// Expects `count` equal pieces to fill the side that faces `yaw`, end to end.
void expect_side(const BuiltRoom& room, float yaw, glm::vec2 size, int count) {
    const Heading heading = Heading::from_yaw(yaw);
    const float length = glm::length(heading.across() * size);
    std::vector<float> starts;
    for (const Instance& wall : room.all(Role::wall)) {
        if (wall.yaw == yaw) {
            const OrientedBox box = room.box(wall);
            starts.push_back(glm::dot(box.centre, heading.across()) - box.half_size.x);
            EXPECT_NEAR(2 * box.half_size.x, length / count, 1e-4);

            // Its back is half the plain wall's thickness outside the side's line, so it faces in.
            const float back = glm::dot(box.centre, heading.forward()) - box.half_size.y;
            EXPECT_NEAR(back, -glm::length(heading.forward() * size) / 2 - 0.25, 1e-4);
        }
    }
    ASSERT_EQ(starts.size(), static_cast<std::size_t>(count));
    std::sort(starts.begin(), starts.end());
    for (int i = 0; i < count; ++i) {
        EXPECT_NEAR(starts[i], length * (1.0 * i / count - 0.5), 1e-3);
    }
}

TEST(Room, WallsAndTilesFollowTheFormulas) {
    struct Case {
        float length;
        int walls;  // max(1, floor(length / 3))
        int tiles;  // ceil(length / 2.5)
    };
    const std::vector<Case> cases{{1, 1, 1},    {2.5F, 1, 1},  {5.99F, 1, 3},   {6, 2, 3},
                                  {7.5F, 2, 3}, {7.51F, 2, 4}, {140.3F, 46, 57}};
    const auto kit = box_kit({0.5F, -2, 7});

    for (const Case& x : cases) {
        for (const Case& z : cases) {
            SCOPED_TRACE(fmt::format("{} x {}", x.length, z.length));
            const BuiltRoom room(
                fmt::format(R"({{"width": {}, "depth": {}, "doorways": 0}})", x.length, z.length),
                kit);
            const glm::vec2 size(x.length, z.length);
            for (const float yaw : {0.0F, 180.0F}) {
                expect_side(room, yaw, size, x.walls);
                expect_side(room, yaw + 90, size, z.walls);
            }
            EXPECT_EQ(room.all(Role::pillar).size(), 2U * (x.walls + z.walls));

            Bounds covered;
            double area = 0;
            for (const Instance& tile : room.all(Role::floor)) {
                covered.include(room.box(tile).bounds());
                area += 4.0 * room.box(tile).half_size.x * room.box(tile).half_size.y;
            }
            EXPECT_EQ(room.all(Role::floor).size(), static_cast<std::size_t>(x.tiles * z.tiles));
            EXPECT_LT(glm::distance(covered.max, at_height(size / 2.0F, 0)), 1e-3);
            EXPECT_LT(glm::distance(on_plan(covered.min), -size / 2.0F), 1e-3);
            EXPECT_NEAR(area / (size.x * size.y), 1, 1e-4);
        }
    }
}

TEST(Room, ASingleFloorIsOneStretchedPiece) {
    const BuiltRoom room(R"({"width": 17.3, "depth": 9, "floor": "single"})");
    ASSERT_EQ(room.all(Role::floor).size(), 1U);
    EXPECT_LT(glm::distance(room.box(room.all(Role::floor)[0]).half_size, glm::vec2(8.65F, 4.5F)),
              1e-5);
}

TEST(Room, CornersAndJointsHaveTheirOwnPillars) {
    const auto count_pillars = [](const BuiltRoom& room) {
        std::map<std::string, int> counts;
        for (const Instance& pillar : room.all(Role::pillar)) {
            const std::string& name = room.kit->pieces[pillar.piece].name;
            ++counts[name];
            EXPECT_EQ(name == "corner", glm::abs(room.box(pillar).centre) == glm::vec2(6, 4.5F));
        }
        return counts;
    };
    using Counts = std::map<std::string, int>;
    EXPECT_EQ(count_pillars(BuiltRoom(R"({"width": 12, "depth": 9})")),
              (Counts{{"corner", 4}, {"joint", 10}}));
    EXPECT_EQ(count_pillars(BuiltRoom(R"({"width": 12, "depth": 9, "joint_pillars": false})")),
              (Counts{{"corner", 4}}));
}

TEST(Room, DoorwaysTakeTheirWallPiecesPlaces) {
    for (std::size_t doorways = 0; doorways <= 4; ++doorways) {
        const BuiltRoom room(
            fmt::format(R"({{"width": 12, "depth": 9, "doorways": {}}})", doorways));
        EXPECT_EQ(room.all(Role::doorway).size(), doorways);
        EXPECT_EQ(room.all(Role::wall).size(), 14 - doorways);
    }
    EXPECT_THAT(BuiltRoom(R"({"width": 1, "prop_density": 0})").level->traits().notices,
                Contains(HasSubstr("Doorways: 0 of 2")));
}

TEST(Room, CoursesStackOverADoorway) {
    const BuiltRoom room(R"({"width": 12, "depth": 9, "doorways": 1, "courses": 2})");
    EXPECT_EQ(room.all(Role::wall).size(), 27U);
    EXPECT_EQ(room.level->traits().roof_height, 8);
}

TEST(Room, SmallWallsStackToTheDoorwayAndAreNotCrowdedByALonePillar) {
    Kit kit = *box_kit();
    std::erase_if(kit.pieces, [](const Piece& piece) {
        return piece.pillar().joint || piece.name == "shelves";
    });
    EXPECT_EQ(BuiltRoom(R"({"width": 12, "depth": 9})", std::make_shared<const Kit>(kit))
                  .all(Role::pillar)
                  .size(),
              14U);

    kit.pieces[0].bounds = {{-0.75F, 0, -0.25F}, {0.75F, 2, 0.25F}};
    const BuiltRoom room(R"({"width": 12, "depth": 9})", std::make_shared<const Kit>(kit));
    EXPECT_EQ(room.level->traits().roof_height, 4);
    EXPECT_EQ(room.all(Role::doorway).size(), 2U);
    EXPECT_EQ(room.all(Role::wall).size(), 2U * 28 - 2 * 4);
    EXPECT_EQ(room.all(Role::pillar).size(), 4U);
}

TEST(Room, VariantsAreChosenByWeight) {
    const std::vector<Instance> walls =
        BuiltRoom(R"({"width": 500, "depth": 500, "floor": "single"})").all(Role::wall);
    const auto plain = std::count_if(walls.begin(), walls.end(),
                                     [](const Instance& wall) { return wall.piece == 0; });
    EXPECT_NEAR(1.0 * plain / walls.size(), 0.75, 0.05);
}

TEST(Room, IsTheSameWhereverThePivotsAre) {
    const BuiltRoom centred("{}");
    const BuiltRoom cornered("{}", box_kit({1.5F, -2, 0.25F}));
    ASSERT_EQ(centred.scene.instances.size(), cornered.scene.instances.size());
    for (std::size_t i = 0; i < centred.scene.instances.size(); ++i) {
        const Bounds a = centred.box(centred.scene.instances[i]).bounds();
        const Bounds b = cornered.box(cornered.scene.instances[i]).bounds();
        EXPECT_LT(glm::distance(a.min, b.min) + glm::distance(a.max, b.max), 1e-4);
    }
}

TEST(Room, ChangingPropsMovesNoWall) {
    EXPECT_EQ(BuiltRoom(R"({"prop_density": 0})").all(Role::wall),
              BuiltRoom(R"({"prop_density": 3})").all(Role::wall));
    EXPECT_THAT(BuiltRoom(R"({"prop_density": 0})", built_in_kit()).all(Role::prop), IsEmpty());
}

TEST(Room, FewCollidersCoverEveryWallPillarAndSolidProp) {
    const BuiltRoom room(R"({"width": 40, "depth": 40})", built_in_kit());
    EXPECT_LT(room.scene.colliders.size(), room.scene.instances.size() / 2);

    for (const Instance& instance : room.scene.instances) {
        const Piece& piece = room.kit->pieces[instance.piece];
        if (piece.role == Role::doorway || !piece.solid) {
            continue;
        }
        const OrientedBox box = room.box(instance);
        for (const glm::vec2 corner : box.corners()) {
            EXPECT_TRUE(std::any_of(room.scene.colliders.begin(), room.scene.colliders.end(),
                                    [&](const OrientedBox& collider) {
                                        return collider.distance_to(corner) < 2e-3 &&
                                               collider.bottom < box.bottom + 2e-3 &&
                                               collider.top > box.top - 2e-3;
                                    }))
                << piece.name;
        }
    }
}

TEST(Room, TheSliderStopsWhereThereIsStillRoomToStandAndANarrowerOneOpensWithANotice) {
    const auto is_too_small = [](double width) {
        const Notices notices =
            make_recipe("room", "1", fmt::format(R"({{"width": {0}, "depth": {0}}})", width),
                        *built_in_kit())
                .generate(built_in_kit())
                ->traits()
                .notices;
        return std::any_of(notices.begin(), notices.end(),
                           [](const std::string& it) { return it.ends_with("nowhere to stand."); });
    };
    EXPECT_FALSE(is_too_small(room_generator().parameters.at(0).slider_min.value()));
    EXPECT_TRUE(is_too_small(1));
}

}  // namespace
}  // namespace undercroft
