#include "generators/levels/dungeon/dungeon.h"

#include <fmt/core.h>

#include <set>

#include "generators/level/timeline.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

using testing::Not;

IndoorPlan plan(const DungeonParameters& parameters, int seed, Notices* heard = nullptr) {
    Notices notices;
    return plan_dungeon(parameters, Seed(seed), heard != nullptr ? *heard : notices);
}

DungeonParameters random_parameters(Random& random) {
    DungeonParameters it;
    it.width = random.between(12, 60);
    it.depth = random.between(12, 40);
    it.rooms = random.between(1, 40);
    it.room_size = random.between(2, 16);
    it.corridor_width = random.between(1, 3);
    it.winding = random.uniform(0, 1);
    it.loops = random.uniform(0, 1);
    it.floors = random.chance(0.5F) ? 1 : random.between(2, 8);
    it.locks = random.between(0, 6);
    it.secrets = random.between(0, 4);
    return it;
}

std::vector<Place> doors_of(const IndoorPlan& layout, DoorKind kind) {
    std::vector<Place> places;
    for (const DoorPlan& door : layout.doors) {
        if (door.kind == kind) {
            places.push_back(door.place);
        }
    }
    return places;
}

/// Plays on the cells alone, never opening what is in `shut`. Returns whether the exit is reached.
bool can_finish(const IndoorPlan& layout, const std::vector<Place>& shut) {
    std::set<int> held;
    for (std::size_t round = 0; round <= key_colours.size(); ++round) {
        std::vector<Place> barred = shut;
        for (const DoorPlan& door : layout.doors) {
            if (door.kind == DoorKind::locked && !held.contains(door.key)) {
                barred.push_back(door.place);
            }
        }
        const auto steps = steps_from(layout, layout.find(Marker::Kind::start)->place, barred);
        for (const Marker& marker : layout.markers) {
            if (steps[marker.place.floor][marker.place.cell] >= 0 &&
                marker.kind == Marker::Kind::exit) {
                return true;
            }
            if (steps[marker.place.floor][marker.place.cell] >= 0 &&
                marker.kind == Marker::Kind::key) {
                held.insert(marker.key);
            }
        }
    }
    return false;
}

TEST(Dungeon, EveryPlanIsConnectedAndEveryLockIsNeededAndCanBeOpened) {
    Random random(Seed(1));
    std::size_t locks = 0;
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const DungeonParameters asked = random_parameters(random);
        Notices notices;
        const IndoorPlan layout = plan(asked, seed, &notices);
        ASSERT_EQ(layout.floor_count(), asked.floors);

        const auto steps = steps_from(layout, layout.find(Marker::Kind::start)->place);
        for (int floor = 0; floor < asked.floors; ++floor) {
            for (const GridPoint cell : layout.area()) {
                ASSERT_EQ(steps[floor][cell] >= 0, layout.is_open(floor, cell));
                ASSERT_TRUE(layout.area().grown(-1).contains(cell) || !layout.is_open(floor, cell));
            }
        }

        ASSERT_TRUE(can_finish(layout, doors_of(layout, DoorKind::secret)));
        for (const Place lock : doors_of(layout, DoorKind::locked)) {
            ASSERT_FALSE(can_finish(layout, {lock}));
            ++locks;
        }

        const auto expect_notice = [&](const char* what, std::size_t found, int wanted) {
            const auto notice =
                HasSubstr(fmt::format("{}: {} of {} fit, since", what, found, wanted));
            EXPECT_EQ(testing::Value(notices, Contains(notice)),
                      found != static_cast<std::size_t>(wanted));
        };
        expect_notice("Rooms", layout.rooms.size(), asked.rooms * asked.floors);
        expect_notice("Locks", doors_of(layout, DoorKind::locked).size(), asked.locks);
        expect_notice("Secrets", doors_of(layout, DoorKind::secret).size(), asked.secrets);
    }
    EXPECT_GT(locks, 500U);
}

TEST(Dungeon, TheSmallestGridHoldsEightFloorsWithAnyRoomsAndCorridors) {
    for (int seed = 0; seed < 1500; ++seed) {
        const DungeonParameters asked{.width = 12,
                                      .depth = 12 + seed % 2,
                                      .rooms = 1 + seed % 5,
                                      .room_size = 2 + seed / 3 % 15,
                                      .corridor_width = 1 + seed % 3,
                                      .floors = 8};
        ASSERT_TRUE(can_finish(plan(asked, seed), {})) << seed;
    }
}

TEST(Dungeon, TheDefaultsFitAndHaveEveryShapeAndPurpose) {
    std::set<Shape> shapes;
    std::set<Theme> themes;
    int short_of_something = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Notices notices;
        const IndoorPlan layout = plan({}, seed, &notices);
        short_of_something += notices.empty() ? 0 : 1;
        EXPECT_EQ(layout.rooms.front().theme, "entrance");
        for (const Room& room : layout.rooms) {
            shapes.insert(room.shape);
            themes.insert(room.theme);
        }
    }
    EXPECT_LE(short_of_something, 3);
    EXPECT_EQ(shapes.size(), 6U);
    EXPECT_EQ(themes.size(), 8U);
    EXPECT_THAT(themes, Not(Contains(plain_theme)));
}

TEST(Dungeon, TheExitIsFarFromTheStart) {
    int fairly_near = 0;
    for (int seed = 0; seed < 600; ++seed) {
        const IndoorPlan layout =
            plan({.loops = static_cast<float>(seed % 3) / 2, .locks = seed % 4 == 0 ? 2 : 0}, seed);
        const Grid<int> steps = steps_from(layout, layout.find(Marker::Kind::start)->place)[0];
        const int farthest = *std::max_element(steps.values().begin(), steps.values().end());
        const int to_exit = steps[layout.find(Marker::Kind::exit)->place.cell];
        EXPECT_GT(to_exit, farthest * 0.4) << seed;
        fairly_near += to_exit < farthest * 0.6 ? 1 : 0;
    }
    EXPECT_LE(fairly_near, 6);
}

TEST(Dungeon, LoopsFollowTheSliderFromNoneAtAll) {
    for (int seed = 0; seed < 60; ++seed) {
        int before = 0;
        for (const float loops : {0.0F, 0.3F, 1.0F}) {
            const IndoorPlan layout = plan(
                {.corridor_width = 1 + seed % 3, .loops = loops, .floors = 2, .locks = 0}, seed);
            const int counted = metric(layout, "loops");
            EXPECT_EQ(counted, std::ssize(layout.links) - std::ssize(layout.rooms) + 1);
            EXPECT_TRUE(loops == 0 ? counted == 0 : counted >= std::max(1, before)) << seed;
            before = counted;
        }
    }
}

TEST(Dungeon, CorridorsMergeRatherThanRunSideBySide) {
    int junctions = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const IndoorPlan layout =
            plan({.width = 60, .depth = 60, .rooms = 25, .winding = 0, .loops = 1}, seed);
        const auto is_corridor = [&](GridPoint cell) {
            return layout.at(0, cell) == Cell::corridor;
        };
        for (const GridPoint cell : layout.area()) {
            junctions += is_corridor(cell) && ways_out(layout, {0, cell}) > 2 ? 1 : 0;
            for (const GridPoint along : {GridPoint(1, 0), GridPoint(0, 1)}) {
                for (const int apart : {1, 2}) {
                    int shared = 0;
                    while (is_corridor(cell + along * shared) &&
                           is_corridor(cell + along * shared + across(along) * apart)) {
                        ++shared;
                    }
                    ASSERT_LE(shared, apart == 1 ? 1 : 4) << seed;
                }
            }
        }
    }
    EXPECT_GT(junctions, 300);
}

TEST(Dungeon, CorridorsWindAndWiden) {
    const auto count = [](const DungeonParameters& asked, auto is_counted) {
        int total = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const IndoorPlan layout = plan(asked, seed);
            for (const GridPoint cell : layout.area()) {
                total += layout.at(0, cell) == Cell::corridor && is_counted(layout, cell) ? 1 : 0;
            }
        }
        return total;
    };
    const auto is_bend = [](const IndoorPlan& layout, GridPoint cell) {
        return layout.is_open(0, cell + GridPoint(1, 0)) !=
               layout.is_open(0, cell - GridPoint(1, 0));
    };
    EXPECT_GT(count({.width = 60, .depth = 60, .winding = 1}, is_bend),
              2.5 * count({.width = 60, .depth = 60, .winding = 0}, is_bend));

    for (const int width : {1, 2, 3}) {
        const auto starts_square = [](int side) {
            return [side](const IndoorPlan& layout, GridPoint corner) {
                bool is_open = true;
                for (const GridPoint cell : GridRect{corner, corner + side}) {
                    is_open = is_open && layout.at(0, cell) == Cell::corridor;
                }
                return is_open;
            };
        };
        EXPECT_GT(count({.corridor_width = width}, starts_square(width)), 200);
        EXPECT_EQ(count({.corridor_width = width}, starts_square(width + 1)), 0);

        const auto is_narrow = [](const IndoorPlan& layout, GridPoint cell) {
            return ways_out(layout, {0, cell}) == 2 && !layout.is_open(0, cell + 1) &&
                   !layout.is_open(0, cell - 1);
        };
        const auto any = [](const IndoorPlan&, GridPoint) { return true; };
        EXPECT_TRUE(width == 1 || count({.corridor_width = width}, is_narrow) <
                                      0.15 * count({.corridor_width = width}, any));
    }
}

TEST(Dungeon, SixLocksNearlyAlwaysFitTheDefaultSize) {
    int short_of_locks = 0;
    for (int seed = 0; seed < 200; ++seed) {
        short_of_locks += metric(plan({.locks = 6}, seed), "locks") < 6 ? 1 : 0;
    }
    EXPECT_LE(short_of_locks, 10);
}

TEST(Dungeon, IsRefusedBeyondItsLimit) {
    EXPECT_THAT(refusal_of([] { plan({.width = 1024, .depth = 1024, .floors = 3}, 1); }),
                HasSubstr("the limit is 2097152"));
}

TEST(Dungeon, FurnitureNeverMovesTheMasonryAndRecordingNeverMovesAnything) {
    const BuiltLevel bare("dungeon", 3, R"({"floors": 2, "prop_density": 0})");
    const BuiltLevel full("dungeon", 3, R"({"floors": 2, "prop_density": 4})");
    for (const Role role :
         {Role::wall, Role::doorway, Role::pillar, Role::floor, Role::door, Role::key}) {
        EXPECT_TRUE(with_role(bare.scene(), *bare.kit, role) ==
                    with_role(full.scene(), *full.kit, role));
    }
    EXPECT_EQ(with_role(bare.scene(), *bare.kit, Role::prop).size(),
              bare.markers(Marker::Kind::chest).size());

    Timeline timeline;
    Notices notices;
    EXPECT_TRUE(plan_dungeon({.floors = 2}, Seed(3), notices, &timeline) == plan({.floors = 2}, 3));
}

TEST(Dungeon, EachEdgeHasOneWallOrDoorwayAndEveryIdIsItsOwn) {
    for (int seed = 0; seed < 10; ++seed) {
        const BuiltLevel built(
            "dungeon", seed,
            fmt::format(
                R"({{"floors": 3, "loops": 1, "corridor_width": {}, "caves": 0, "round_rooms": 0}})",
                1 + seed % 3));
        const IndoorPlan& layout = built.layout;
        std::set<std::uint64_t> ids;
        std::multiset<std::array<int, 4>>
            found;  // A floor, a cell, and the way that its wall faces.
        for (const Instance& instance : built.scene().instances) {
            ASSERT_TRUE(ids.insert(instance.id).second);
            const Role role = built.kit->pieces[instance.piece].role;
            const auto floor =
                static_cast<int>(std::lround(-instance.position.y / storey_height_m));
            if ((role == Role::wall || role == Role::doorway) && floor >= 0 && floor < 3) {
                const GridPoint cell = cell_holding(
                    on_plan(instance.position) + Heading::from_yaw(instance.yaw).forward(),
                    cell_size_m);
                found.insert({floor, cell.x, cell.y, static_cast<int>(instance.yaw) / 90});
            }
        }

        std::multiset<std::array<int, 4>> planned;
        for (int floor = 0; floor < 3; ++floor) {
            for (const GridPoint cell : layout.area()) {
                for (int facing = 0; facing < 4 && layout.is_open(floor, cell); ++facing) {
                    const Cell behind = layout.at(floor, cell - grid_steps[facing]);
                    if (behind == Cell::solid ||
                        (layout.at(floor, cell) == Cell::room && behind != Cell::room)) {
                        planned.insert({floor, cell.x, cell.y, facing});
                    }
                }
            }
        }
        ASSERT_EQ(found, planned) << seed;
    }
}

}  // namespace

}  // namespace undercroft
