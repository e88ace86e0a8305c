#include <fmt/core.h>

#include <numeric>
#include <set>

#include "tests/support/built_room.h"
#include "tests/support/overlap.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

BuiltRoom with_rule(const std::string& rule, int seed = 1, const std::string& more = "") {
    static const auto kit = box_kit({0.25F, 1, -0.5F});
    return BuiltRoom(fmt::format(R"({{"prop_rules": [{}], {}}})", rule, more), kit,
                     std::to_string(seed));
}

std::string random_rules(const Kit& kit, Random& random) {
    const std::vector<std::string> names = kit.prop_names();
    const std::array placements{"wall", "corner", "middle", "anywhere"};
    std::string rules;
    for (int i = 0; i < 5; ++i) {
        rules += fmt::format(R"({{"piece": "{}",)", names[random.index(names.size())]);
        rules += fmt::format(R"("placement": "{}",)", placements[random.index(4)]);
        rules += fmt::format(R"("random_rotation": {}, "offset": [)", random.chance(0.5F));
        for (int axis = 0; axis < 3; ++axis) {
            rules += fmt::format("{},", random.chance(0.6F) ? 0 : random.uniform(-1, 2));
        }
        rules += R"(], "min": 2, "max": 12, "probability": 0.8},)";
    }
    return rules;
}

void expect_sound_rooms(const std::shared_ptr<const Kit>& kit) {
    Random random(Seed(5));
    std::size_t props = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const float width = random.uniform(1, seed % 3 == 0 ? 8 : 45);
        const float depth = random.uniform(1, 30);
        const std::string rules =
            seed % 2 == 0 ? "" : "\"prop_rules\": [" + random_rules(*kit, random) + "]";
        const std::string parameters =
            fmt::format(R"({{"width": {}, "depth": {}, "doorways": {}, "prop_density": {}, {}}})",
                        width, depth, seed % 5, 1 + seed % 4, rules);
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, parameters));

        const BuiltRoom room(parameters, kit, std::to_string(seed));
        ASSERT_THAT(find_overlaps(room.scene, *kit), IsEmpty());
        for (const Instance& prop : room.all(Role::prop)) {
            ++props;
            const Rect extent = on_plan(room.box(prop).bounds());
            ASSERT_TRUE(
                (Rect{{-width / 2, -depth / 2}, {width / 2, depth / 2}}.grown(1e-3F).contains(
                    glm::max(-extent.min, extent.max))));

            for (const Instance& doorway : room.all(Role::doorway)) {
                OrientedBox way_in = room.box(doorway);
                way_in.half_size = {0.5F, 2};
                ASSERT_LT(shared_area(way_in, room.box(prop)), 1e-4);
            }
        }
    }
    EXPECT_GT(props, 1500U);
}

TEST(Props, NeverOverlapOrLeaveTheRoomOrBlockADoorway) {
    expect_sound_rooms(built_in_kit());
    expect_sound_rooms(box_kit({1, 0.5F, -3}));
}

TEST(Props, NeverOverlapWithKayKit) {
    const auto kit = kaykit();
    if (!kit) {
        GTEST_SKIP() << "KayKit's models are not in ../shared/kits/kaykit-dungeon.";
    }
    expect_sound_rooms(kit);
}

TEST(Props, TheOverlapCheckCatchesAPropInAWallAndInAnother) {
    BuiltRoom room = with_rule(R"({"piece": "wardrobe", "placement": "wall", "min": 1, "max": 1})");
    Instance prop = room.all(Role::prop).at(0);
    prop.position -= at_height(Heading::from_yaw(prop.yaw).forward() * 0.02F, 0);
    room.scene.instances.push_back(prop);

    const std::vector<std::string> found = find_overlaps(room.scene, *room.kit);
    EXPECT_THAT(found, testing::Contains("wardrobe in wardrobe"));
    EXPECT_THAT(found,
                testing::Contains(testing::AnyOf("wardrobe in wall", "wardrobe in shelves")));
}

TEST(Props, CountsFollowTheRule) {
    const auto counts = [](float probability) {
        std::multiset<std::size_t> seen;
        for (int seed = 0; seed < 300; ++seed) {
            seen.insert(
                with_rule(
                    fmt::format(R"({{"piece": "cube", "min": 2, "max": 6, "probability": {}}})",
                                probability),
                    seed)
                    .all(Role::prop)
                    .size());
        }
        return seen;
    };
    EXPECT_EQ(counts(0).count(2), 300U);

    const auto certain = counts(1);
    for (std::size_t count = 2; count <= 6; ++count) {
        EXPECT_NEAR(certain.count(count), 60, 22);
    }
    const auto likely = counts(0.25F);
    EXPECT_NEAR(std::accumulate(likely.begin(), likely.end(), 0.0) / 300, 2 + 2 * 0.25, 0.12);
}

TEST(Props, AnywhereIsHalfWallAndAQuarterEachCornerAndMiddle) {
    std::array<int, 3> counts{};
    for (int seed = 0; seed < 800; ++seed) {
        const BuiltRoom room = with_rule(R"({"piece": "cube", "min": 1, "max": 1})", seed,
                                         R"("width": 30, "depth": 21, "doorways": 0)");
        const Instance prop = room.all(Role::prop).at(0);
        const bool is_central = glm::length(room.box(prop).centre) < 10;
        ++counts[is_central ? 2 : Heading::from_yaw(prop.yaw).is_quarter_turn() ? 0 : 1];
    }
    EXPECT_NEAR(counts[0], 400, 45);
    EXPECT_NEAR(counts[1], 200, 40);
    EXPECT_NEAR(counts[2], 200, 40);
}

TEST(Props, StandWithTheirBackToTheWallPlusTheOffset) {
    for (const float gap : {0.0F, 0.75F}) {
        const BuiltRoom room = with_rule(fmt::format(
            R"({{"piece": "bench", "placement": "wall", "min": 6, "max": 6, "offset": [0, {0}, {0}]}})",
            gap));
        ASSERT_EQ(room.all(Role::prop).size(), 6U);
        for (const Instance& prop : room.all(Role::prop)) {
            const OrientedBox box = room.box(prop);
            float nearest = 99;
            for (const Instance& wall : room.all(Role::wall)) {
                const glm::vec2 back = box.centre - box.heading.forward() * box.half_size.y;
                nearest = wall.yaw == prop.yaw ? std::min(nearest, room.box(wall).distance_to(back))
                                               : nearest;
            }
            EXPECT_NEAR(nearest, gap, 0.01);
            EXPECT_NEAR(box.bottom, gap, 1e-5);
        }
    }
}

TEST(Props, InCornersFaceTheCentre) {
    const BuiltRoom room = with_rule(
        R"({"piece": "wardrobe", "placement": "corner", "min": 4, "max": 4, "offset": [0.2, 0, 0.3]})");
    ASSERT_EQ(room.all(Role::prop).size(), 4U);
    for (const Instance& prop : room.all(Role::prop)) {
        const OrientedBox box = room.box(prop);
        EXPECT_GT(glm::dot(box.heading.forward(), glm::normalize(-box.centre)), 0.99999);
        EXPECT_LT(glm::distance(glm::abs(box.centre), glm::vec2(10, 6)), 4.5);
    }
}

TEST(Props, AMinimumThatCannotFitIsReportedAndLeftOut) {
    const BuiltRoom room = with_rule(
        R"({"piece": "giant", "min": 2, "max": 2}, {"piece": "cube", "min": 1, "max": 1})");
    EXPECT_EQ(room.all(Role::prop).size(), 1U);
    EXPECT_THAT(room.level->traits().notices,
                ElementsAre(HasSubstr("minimum count of giant (0 of 2)")));
}

TEST(Props, TheDefaultRoomFitsItsMinimums) {
    for (int seed = 0; seed < 200; ++seed) {
        EXPECT_THAT(BuiltRoom("{}", built_in_kit(), std::to_string(seed)).level->traits().notices,
                    IsEmpty())
            << seed;
    }
}

TEST(Props, RemovingARuleLeavesAnothersPropsAndIdsAlone) {
    const std::string middle = R"({"piece": "cube", "placement": "middle", "min": 1, "max": 1})";
    const std::string wall = R"({"piece": "cube", "placement": "wall", "min": 1, "max": 1},)";
    EXPECT_THAT(with_rule(wall + middle).all(Role::prop),
                testing::Contains(with_rule(middle).all(Role::prop).at(0)));
}

TEST(Props, ARuleMayStateOnlyOneEndOfItsCount) {
    EXPECT_EQ(with_rule(R"({"piece": "cube", "min": 7})").all(Role::prop).size(), 7U);
    EXPECT_THAT(with_rule(R"({"piece": "cube", "max": 0})").all(Role::prop), IsEmpty());
}

TEST(Props, BadRulesAreRefused) {
    EXPECT_THAT(refusal_of([] {
                    make_recipe("room", "1", R"({"prop_rules": {"piece": "cub"}})", *box_kit())
                        .check_prop_rules(*box_kit());
                }),
                HasSubstr("Did you mean \"cube\""));
    EXPECT_THAT(refusal_of([] { with_rule(R"({"piece": "cube", "min": 5, "max": 2})"); }),
                HasSubstr("prop_rules[0]: min (5) is more than max (2)"));
}

}  // namespace
}  // namespace undercroft
