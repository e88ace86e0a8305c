#include <fmt/core.h>

#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "generators/play/autopilot.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

void expect_sound(const std::shared_ptr<const Kit>& kit, int seeds) {
    for (int seed = 0; seed < seeds; ++seed) {
        const std::string hardest = fmt::format(
            R"({{"prop_density": 4, "floors": {}, "locks": 6, "secrets": 3, "doors": 1, "corridor_width": {}, "room_size": {}, "themes": {}}})",
            1 + seed % 2, 1 + seed % 3, 3 + seed % 7, seed % 4 > 0);
        for (const BuiltLevel& built :
             {BuiltLevel("dungeon", seed, "{}", kit), BuiltLevel("dungeon", seed, hardest, kit),
              BuiltLevel(
                  "maze", seed,
                  R"({"width": 15, "depth": 21, "chests": 1, "braid": 0.3, "prop_density": 4})",
                  kit)}) {
            EXPECT_THAT(faults_of(Inspection(*built.level, *kit)), IsEmpty()) << seed << hardest;
        }
        const auto depths = make_recipe("depths", std::to_string(seed),
                                        R"({"prop_density": 4, "district_size": 12})", *kit)
                                .generate(kit);
        const ChunkCoord chunk = seed % 2 == 0 ? ChunkCoord{} : ChunkCoord{15'625'000, -15'625'000};
        EXPECT_THAT(faults_of(Inspection(*depths, *kit, ChunkRange{chunk, chunk})), IsEmpty())
            << seed;
    }
}

TEST(Check, PassesASampleOfLevels) {
    expect_sound(built_in_kit(), 30);
}

TEST(Check, PassesLevelsOfKitsWithOtherSizesAndFewPieces) {
    expect_sound(borrowing_box_kit(), 6);
    expect_sound(small_module_kit(), 6);

    Kit bare = *borrowing_box_kit();
    std::erase_if(bare.pieces, [](const Piece& it) {
        return it.role == Role::doorway || it.role == Role::pillar;
    });
    expect_sound(std::make_shared<const Kit>(bare), 4);
}

TEST(Check, PassesLevelsWithDoorwaysOfAnyHeight) {
    for (int tenths = 18; tenths < 30; ++tenths) {
        Kit kit = *built_in_kit();
        kit.pieces[kit.with_role(Role::doorway).front()].set<Piece::Wall>().opening.max.y =
            static_cast<float>(tenths) / 10 + 0.05F;
        const BuiltLevel built("dungeon", tenths, R"({"floors": 3, "rooms": 3})",
                               std::make_shared<const Kit>(kit));
        EXPECT_THAT(faults_of(Inspection(*built.level, kit)), IsEmpty()) << tenths;
    }
}

TEST(Check, PassesLevelsWithTheLargestPiecesThatGiveNoNotice) {
    const auto kit_with = [](float pillar_m) {
        Kit kit = *built_in_kit();
        for (Piece& piece : kit.pieces) {
            const float height = piece.bounds.max.y;
            if (piece.role == Role::wall || piece.role == Role::doorway) {
                piece.bounds = {{-2, 0, std::min(piece.bounds.min.z, -0.75F)}, {2, height, 0.75F}};
            } else if (piece.role == Role::pillar) {
                piece.bounds = {{-pillar_m / 2, 0, -pillar_m / 2},
                                {pillar_m / 2, height, pillar_m / 2}};
            } else if (piece.name == "chest") {
                piece.bounds = {{-1.2F, 0, -0.7F}, {1.2F, height, 0.7F}};
            }
        }
        return std::make_shared<const Kit>(kit);
    };
    expect_sound(kit_with(2), 12);
    EXPECT_THAT(BuiltLevel("maze", 1, "{}", kit_with(2)).level->traits().notices, IsEmpty());
    EXPECT_THAT(BuiltLevel("maze", 1, "{}", kit_with(2.1F)).level->traits().notices,
                ElementsAre(HasSubstr("may block the way")));
}

TEST(Check, PassesLevelsOfKayKit) {
    const auto own = kaykit();
    if (!own) {
        GTEST_SKIP() << "KayKit's models are not in ../shared/kits/kaykit-dungeon.";
    }
    Kit kit = *own;
    kit.borrow_from(*built_in_kit());
    expect_sound(std::make_shared<const Kit>(kit), 10);
}

TEST(Check, PassesOneRoomTwoRoomsAndRoomsInALine) {
    for (int seed = 0; seed < 10; ++seed) {
        for (const char* parameters :
             {R"({"rooms": 1})", R"({"rooms": 2})", R"({"rooms": 1, "floors": 8})",
              R"({"width": 200, "depth": 12, "rooms": 20, "room_size": 10})",
              R"({"width": 12, "depth": 12, "rooms": 3000})"}) {
            const BuiltLevel built("dungeon", seed, parameters);
            EXPECT_THAT(faults_of(Inspection(*built.level, *built.kit)), IsEmpty())
                << seed << parameters;
        }
    }
}

/// What the check promises, the real walker can do.
TEST(Check, TheWalkerFetchesEveryKeyAndComesToTheExit) {
    ThreadPool workers(2);
    for (int seed = 0; seed < 12; ++seed) {
        const BuiltLevel built =
            seed < 10
                ? BuiltLevel(
                      "dungeon", seed,
                      R"({"floors": 3, "rooms": 7, "locks": 4, "doors": 1, "prop_density": 4})",
                      seed % 3 > 0 ? built_in_kit() : borrowing_box_kit())
                : BuiltLevel("maze", seed, R"({"width": 15, "depth": 15})");
        ChunkStreamer chunks(built.level, workers);
        chunks.wait_for({});
        Walker walker(built.level->start().feet);
        Playthrough progress;
        Autopilot autopilot(built.level->traits().exit.value(), chunks.resident());
        for (int stride = 0; stride < 500 && !autopilot.has_arrived(walker); ++stride) {
            autopilot.advance(walker, progress, chunks, 20);
        }
        EXPECT_TRUE(autopilot.has_arrived(walker)) << seed;
        EXPECT_EQ(progress.keys().size(), built.markers(Marker::Kind::key).size());
        EXPECT_LT(walker.feet().y, height_of_floor(built.layout.floor_count()) + 2);
        EXPECT_EQ(walker.falls(), 0);
    }
}

/// A sound dungeon, as one scene that can be spoilt and then checked.
class Spoilt : public testing::Test {
protected:
    Spoilt() { EXPECT_THAT(faults(), IsEmpty()); }

    /// Deals the pieces out to chunks again, with the colliders that they now have.
    std::vector<std::string> faults() {
        std::map<ChunkCoord, Scene> scenes;
        for (Instance instance : instances) {
            const ChunkCoord chunk = ChunkCoord::containing(instance.position);
            instance.position -= chunk.offset_from({});
            if (const Actor* const actor = whole.find_actor(instance.id)) {
                add_piece(scenes[chunk], instance, *built.kit, use_of(*actor), actor->name);
            } else {
                add_piece(scenes[chunk], instance, *built.kit);
            }
        }
        Inspection subject = Inspection(*built.level, *built.kit);
        subject.built.chunks = {};
        for (const auto& [chunk, scene] : scenes) {
            subject.built.chunks[chunk] = std::make_shared<const Scene>(scene);
        }
        return faults_of(subject);
    }

    void add_prop(const char* name, glm::vec3 position, glm::vec3 scale = glm::vec3(1)) {
        instances.push_back(
            {instances.size(), built.kit->find_prop(name).value(), position, 0, scale});
    }

    Instance& nth(Role role, int index) {
        return *std::find_if(instances.begin(), instances.end(), [&](const Instance& it) {
            return built.kit->pieces[it.piece].role == role && it.position.y == 0 && index-- == 0;
        });
    }

    Instance& instance_of(std::uint64_t id) {
        return *std::find_if(instances.begin(), instances.end(),
                             [&](const Instance& it) { return it.id == id; });
    }

    Actor& door_locked_by(const std::string& key) {
        return *std::ranges::find_if(
            whole.actors, [&](const Actor& it) { return is_door(it) && it.name == key; });
    }

    BuiltLevel built{"dungeon", 1, R"({"floors": 2, "loops": 1, "rooms": 8})"};
    Scene whole = built.scene();
    std::vector<Instance>& instances = whole.instances;
    std::vector<Actor> keys = actors_of(whole, is_key);
};

TEST_F(Spoilt, ABarrelInAnyDoorwayIsCaughtEvenOnALoop) {
    for (const DoorPlan& door : built.layout.doors) {
        add_prop("barrel", door.place.middle() + at_height(glm::vec2(door.towards) * 2.5F, 0),
                 {1.3F, 1, 1.3F});
        if (door.kind != DoorKind::secret) {
            EXPECT_THAT(faults(), Contains(HasSubstr("A door is blocked")));
        }
        instances.pop_back();
    }
}

TEST_F(Spoilt, AKeyBehindItsLockIsCaught) {
    const Marker lock = built.markers(Marker::Kind::lock).front();
    const DoorPlan door = *std::find_if(built.layout.doors.begin(), built.layout.doors.end(),
                                        [&](const DoorPlan& it) { return it.place == lock.place; });
    const Actor red =
        *std::find_if(keys.begin(), keys.end(), [](const Actor& it) { return it.name == "red"; });
    instance_of(red.rest.id).position =
        Place{door.place.floor, door.place.cell + door.towards}.middle() + glm::vec3(0, 1, 0);
    EXPECT_THAT(faults(), AllOf(Contains(HasSubstr("The red key is behind a lock")),
                                Contains(HasSubstr("The exit cannot be reached"))));
}

TEST_F(Spoilt, AMissingKeyChestOrSecretDoorIsCaught) {
    const Actor secret = actors_of(whole, is_secret_door).at(0);
    std::erase_if(instances, [&](const Instance& it) {
        return it.id == keys.front().rest.id || it.id == secret.rest.id ||
               built.name_of(it) == "chest";
    });
    EXPECT_THAT(faults(), AllOf(Contains(HasSubstr("key is missing")),
                                Contains(HasSubstr("chest is missing")),
                                Contains(HasSubstr("secret door is missing"))));
}

TEST_F(Spoilt, ALockThatCanBeAvoidedIsCaught) {
    instance_of(door_locked_by("red").rest.id).scale.x = 0.05F;
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("The red lock can be avoided")));
}

TEST_F(Spoilt, ASecretDoorOnTheMainPathIsCaught) {
    door_locked_by("red").kind = static_cast<int>(Use::secret_door);
    EXPECT_THAT(faults(), Contains(HasSubstr("without a secret door")));
}

TEST_F(Spoilt, AnyMissingWallIsCaught) {
    for (int index = 0; index < 150; index += 5) {
        const Instance wall = nth(Role::wall, index);
        std::erase(instances, wall);
        EXPECT_THAT(faults(),
                    Contains(testing::AnyOf(HasSubstr("gap in the wall"), HasSubstr("fall out"))))
            << index;
        instances.push_back(wall);
    }
}

TEST_F(Spoilt, ACrackADoubledWallAndAMissingFloorAreCaught) {
    const DoorPlan lower = *std::find_if(built.layout.doors.begin(), built.layout.doors.end(),
                                         [](const DoorPlan& it) { return it.place.floor == 1; });
    nth(Role::wall, 1).scale.x *= 0.6F;
    instances.push_back(Instance(nth(Role::wall, 40)));
    EXPECT_THAT(faults(),
                AllOf(Contains(HasSubstr("gap in the wall")), Contains(HasSubstr("doubled"))));

    instances = built.scene().instances;
    std::erase_if(instances, [&](const Instance& it) {
        return built.kit->pieces[it.piece].role == Role::floor &&
               glm::distance(it.position, lower.place.middle()) < 1;
    });
    EXPECT_THAT(faults(), Contains(HasSubstr("fall out")));
}

TEST_F(Spoilt, PropsInEachOtherAndInWallsAreCaught) {
    instances.push_back(Instance(nth(Role::prop, 0)));
    add_prop("crate", nth(Role::doorway, 0).place({1.6F, 0, 0.5F}));
    EXPECT_THAT(faults(),
                AllOf(Contains(HasSubstr("intersects " + built.name_of(nth(Role::prop, 0)))),
                      Contains(HasSubstr("The prop crate intersects"))));
}

TEST_F(Spoilt, AChestThatIsWalledInAndAStairThatIsTooSteepAreCaught) {
    const Marker chest = built.markers(Marker::Kind::chest).front();
    add_prop("crate", chest.place.middle(), {3, 1, 3});
    EXPECT_THAT(faults(), Contains(HasSubstr("A chest cannot be reached")));

    for (Instance& instance : instances) {
        instance.position.y +=
            built.name_of(instance) == "stairs" && instance.position.y == 2 ? 0.6F : 0;
    }
    EXPECT_THAT(faults(), Contains(HasSubstr("A stair cannot be reached or climbed")));
}

}  // namespace

}  // namespace undercroft
