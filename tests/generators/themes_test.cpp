#include <fmt/core.h>

#include <set>

#include "tests/support/built_level.h"
#include "tests/support/overlap.h"

namespace undercroft {
namespace {

/// Calls `visit` with each rectangular room of a theme, over many seeds, and the boxes of its props
/// by name, relative to its middle.
template <typename Visit>
void for_each_room(const Theme& theme, Visit visit) {
    int rooms = 0;
    for (int seed = 0; seed < 25; ++seed) {
        const BuiltLevel built(
            "dungeon", seed,
            R"({"l_shapes": 0, "crosses": 0, "round_rooms": 0, "caves": 0, "pillared_halls": 0, "room_size": 7})");
        const Scene scene = built.scene();
        for (const Room& room : built.layout.rooms) {
            std::map<std::string, std::vector<OrientedBox>> props;
            for (const Instance& prop : with_role(scene, *built.kit, Role::prop)) {
                if (room.theme == theme &&
                    room.bounds.contains(cell_holding(built.box(prop).centre, cell_size_m))) {
                    props[built.name_of(prop)].push_back(built.box(prop).moved(-room.middle()));
                }
            }
            if (room.theme == theme) {
                SCOPED_TRACE(seed);
                visit(room, props);
                ++rooms;
            }
        }
    }
    EXPECT_GT(rooms, 15);
}

TEST(Themes, OneThatAKitAddsChangesNoOtherRoom) {
    Kit kit = *built_in_kit();
    kit.pieces.push_back(kit.pieces[kit.find_prop("barrel").value()]);
    kit.pieces.back().name = "wares";
    kit.pieces.back().tags = {"wares"};
    const auto scene = [&] {
        return BuiltLevel("dungeon", 1, R"({"prop_rules": [{"piece": "wares", "min": 2}]})",
                          std::make_shared<const Kit>(kit))
            .scene();
    };
    const Scene before = scene();
    ASSERT_GT(std::ranges::count(before.instances, kit.pieces.size() - 1, &Instance::piece), 5);
    kit.themes["shop"] = {{.tags = {"wares"}}};
    EXPECT_TRUE(scene() == before);
}

TEST(Themes, BenchesStandAlongTables) {
    int tables = 0;
    int seated = 0;
    for_each_room("great_hall", [&](const Room&, auto& props) {
        for (const OrientedBox& bench : props["bench"]) {
            const auto is_its_table = [&](const OrientedBox& table) {
                const glm::vec2 offset = table.heading.turn_back(bench.centre - table.centre);
                return std::abs(offset.x) < 1e-3 && std::abs(offset.y) < 1 &&
                       glm::dot(bench.heading.forward(), table.heading.across()) == 0;
            };
            EXPECT_TRUE(
                std::any_of(props["long_table"].begin(), props["long_table"].end(), is_its_table));
            ++seated;
        }
        tables += static_cast<int>(props["long_table"].size());
    });
    EXPECT_GT(tables, 100);
    EXPECT_GT(seated, tables * 1.7);
}

TEST(Themes, AnAltarStandsAtTheEndOfTheAxisAndPewsFaceIt) {
    int altars = 0;
    int shrines = 0;
    for_each_room("shrine", [&](const Room&, auto& props) {
        ++shrines;
        for (const OrientedBox& altar : props["altar"]) {
            const glm::vec2 offset = altar.heading.turn_back(altar.centre);
            EXPECT_NEAR(offset.x, 0, 1e-3);
            EXPECT_LT(offset.y, 0);
            for (const OrientedBox& pew : props["bench"]) {
                EXPECT_EQ(pew.heading.forward(), -altar.heading.forward());
            }
            ++altars;
        }
    });
    EXPECT_GT(altars, shrines * 0.95);
}

TEST(Themes, ShelvesStandInRows) {
    std::size_t shelves = 0;
    std::size_t rows = 0;
    for_each_room("library", [&](const Room&, auto& props) {
        std::set<long> lines;
        for (const OrientedBox& shelf : props["shelf_row"]) {
            EXPECT_EQ(shelf.heading, props["shelf_row"].front().heading);
            lines.insert(std::lround(100 * glm::dot(shelf.centre, shelf.heading.forward())));
        }
        shelves += props["shelf_row"].size();
        rows += lines.size();
    });
    EXPECT_GT(rows, 50U);
    EXPECT_GT(shelves, 2.5 * static_cast<double>(rows));
}

TEST(Themes, TorchesHangInTheMiddlesOfWallsAtARhythm) {
    for_each_room("armoury", [&](const Room& room, auto& props) {
        const int runs = 2 * (room.bounds.size().x + room.bounds.size().y);
        EXPECT_GE(props["torch"].size(), runs / 5);
        EXPECT_LE(props["torch"].size(), runs / 2);
        for (const OrientedBox& torch : props["torch"]) {
            const float along =
                glm::dot(torch.centre + on_plan(room.middle()), torch.heading.across());
            EXPECT_NEAR(std::abs(std::fmod(along, cell_size_m)), cell_size_m / 2, 1e-3);
        }
    });
}

TEST(Themes, NearlyEveryRoomHasThePropThatDefinesIt) {
    const std::map<Theme, std::string> defining{{"crypt", "sarcophagus"}, {"library", "bookshelf"},
                                                {"armoury", "armour"},    {"prison", "cage"},
                                                {"shrine", "altar"},      {"treasury", "gold"},
                                                {"great_hall", "throne"}};
    std::map<Theme, std::array<int, 2>> counts;  // Of rooms, and of those that have it.
    for (int seed = 0; seed < 60; ++seed) {
        const BuiltLevel built("dungeon", seed);
        const Scene scene = built.scene();
        for (const Room& room : built.layout.rooms) {
            const auto is_it = [&](const Instance& it) {
                return defining.contains(room.theme) &&
                       built.name_of(it) == defining.at(room.theme) &&
                       room.bounds.contains(cell_holding(on_plan(it.position), cell_size_m));
            };
            ++counts[room.theme][0];
            counts[room.theme][1] +=
                std::any_of(scene.instances.begin(), scene.instances.end(), is_it) ? 1 : 0;
        }
    }
    for (const auto& [theme, prop] : defining) {
        EXPECT_GT(counts[theme][1], counts[theme][0] * 0.9) << prop;
    }
}

TEST(Themes, NoTwoFootprintsOverlapByAnIndependentTest) {
    for (int seed = 0; seed < 5; ++seed) {
        const BuiltLevel built("dungeon", seed, R"({"prop_density": 4, "locks": 0, "doors": 0})");
        EXPECT_THAT(find_overlaps(built.scene(), *built.kit), IsEmpty());
    }
}

TEST(Themes, AKitWithFewPropsUsesWhatItHasAndBorrowsTheRest) {
    const auto count = [](const BuiltLevel& built, const std::string& name) {
        const Scene scene = built.scene();
        return std::count_if(scene.instances.begin(), scene.instances.end(),
                             [&](const Instance& it) { return built.name_of(it) == name; });
    };
    const BuiltLevel tagged("dungeon", 1, "{}", small_module_kit());
    EXPECT_GT(count(tagged, "wall_torch"), 50) << "its name is its tags";
    EXPECT_GT(count(tagged, "thing"), 10) << "no theme asks for it, so the prop rules place it";
    EXPECT_THAT(tagged.level->traits().notices,
                ElementsAre(HasSubstr("lacks: stairs, door, locked door, key, chest.")));

    EXPECT_THAT(refusal_of([] { BuiltLevel("maze", 1, "{}", box_kit()); }),
                HasSubstr("has no stairs"));
}

TEST(Themes, ARoomHasOneKindOfCeilingAndEachKeyHasItsSigil) {
    for (int seed = 1; seed <= 5; ++seed) {
        const BuiltLevel built("dungeon", seed);
        const Scene scene = built.scene();
        for (const Room& room : built.layout.rooms) {
            std::set<std::string> kinds;
            for (const Instance& it : with_role(scene, *built.kit, Role::ceiling)) {
                if (built.layout.holds(room, cell_holding(on_plan(it.position), cell_size_m))) {
                    kinds.insert(built.name_of(it).substr(0, built.name_of(it).find('_')));
                }
            }
            EXPECT_EQ(kinds.size(), 1U);
            if (room.theme == "crypt" && room.shape == Shape::rectangle) {
                EXPECT_THAT(kinds, ElementsAre("vault"));
            }
        }
        EXPECT_EQ(std::count_if(scene.instances.begin(), scene.instances.end(),
                                [&](const Instance& it) { return built.name_of(it) == "sigil"; }),
                  built.markers(Marker::Kind::key).size());
    }
}

}  // namespace

}  // namespace undercroft
