#include <fmt/core.h>

#include "generators/indoor/breaches.h"
#include "generators/indoor/paths.h"
#include "generators/levels/dungeon/pinned_rooms.h"
#include "generators/levels/registry.h"
#include "generators/recipe/edit_format.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

using PlanKind = PlanEdit::Kind;

PlanEdit random_plan_edit(const IndoorPlan& layout, PlanKind kind, Random& random) {
    const auto draw_point = [&](int low, int high) {
        const int x = random.between(low, high);
        return GridPoint(x, random.between(low, high));
    };
    PlanEdit edit{kind, layout.rooms[random.index(layout.rooms.size())]};
    edit.other = layout.rooms[random.index(layout.rooms.size())].id;
    edit.name = std::to_string(random.next());
    edit.offset = draw_point(0, 2);
    edit.room.bounds = edit.room.bounds.moved(draw_point(-4, 4));
    edit.room.bounds.max =
        glm::max(edit.room.bounds.max + draw_point(-1, 1), edit.room.bounds.min + 2);
    edit.room.theme = standard_themes()[random.between(0, 8)];
    if (kind == PlanKind::add_room) {
        edit.room.id = Seed(random.next());
        const auto is_clear = [&](const Room& it) {
            return it.bounds.grown(2).clipped(edit.room.bounds).empty();
        };
        for (int tries = 0;
             tries < 20 && !std::all_of(layout.rooms.begin(), layout.rooms.end(), is_clear);
             ++tries) {
            edit.room.bounds = GridRect{{0, 0}, draw_point(3, 4)}.moved(draw_point(1, 25));
        }
    }
    return edit;
}

/// What the generator has stood in a room, but for keys, their sigils and doors.
std::vector<Instance> contents_of(const EditedLevel& level, const Room& room) {
    std::vector<Instance> found = gather(level, level.extent().value()).instances;
    std::erase_if(found, [&](const Instance& it) {
        const Piece& piece = built_in_kit()->pieces[it.piece];
        const glm::vec3 middle = it.place(piece.bounds.centre());
        const bool is_own =
            (piece.role == Role::prop && !piece.has_tag(sigil_tag)) || piece.role == Role::floor;
        return !is_own || floor_at(middle.y) != room.floor ||
               !level.as<CellEditing>()->cells().plan->holds(
                   room, cell_holding(on_plan(middle), cell_size_m));
    });
    std::sort(found.begin(), found.end(),
              [](const Instance& a, const Instance& b) { return a.id < b.id; });
    return found;
}

PlanEdit pin_of(const EditedLevel& level, const Room& room) {
    const CellEditing::Cells cells = level.as<CellEditing>()->cells();
    return {PlanKind::pin_room, as_pinned(*cells.plan, room, cells.dressing, cells.rolls)};
}

void expect_only_those_changed(const EditedLevel& before, const EditedLevel& after,
                               const std::set<ChunkCoord>& changed, const ChunkRange& among) {
    for (const ChunkCoord chunk : among.chunks()) {
        EXPECT_TRUE(changed.contains(chunk) ||
                    *before.build_chunk(chunk) == *after.build_chunk(chunk));
    }
}

TEST(PlanEdits, MovingAddingAndDressingRoomsKeepsEveryGuaranteeAndTouchesOnlyTheChunksNamed) {
    constexpr std::array kinds{PlanKind::move_room, PlanKind::add_room, PlanKind::move_room,
                               PlanKind::set_theme, PlanKind::add_spawn};
    std::map<PlanKind, int> applied;
    for (int seed = 0; seed < 12; ++seed) {
        const BuiltLevel built("dungeon", seed,
                               seed % 3 == 0   ? R"({"floors": 2, "rooms": 7})"
                               : seed % 3 == 1 ? "{}"
                                               : R"({"corridor_width": 2, "rooms": 7})");
        Random random{Seed(seed)};
        Edits edits;
        std::shared_ptr<const EditedLevel> level = built.level;
        for (std::size_t step = 0; step < 15; ++step) {
            edits.emplace_back(
                random_plan_edit(plan_of(*level), kinds[step % kinds.size()], random));
            std::set<ChunkCoord> changed;
            const auto next = level->with_edits(edits, &changed);
            expect_only_those_changed(*level, *next, changed, next->extent().value());
            applied[kinds[step % kinds.size()]] +=
                next->lost_edits().size() == level->lost_edits().size() ? 1 : 0;
            level = next;
        }
        EXPECT_THAT(faults_of(Inspection(*level, *built.kit)), IsEmpty()) << seed;
        EXPECT_EQ(metric(plan_of(*level), "locks"), metric(built.layout, "locks")) << seed;
        EXPECT_TRUE(plan_of(*built.level->with_edits(edits)) == plan_of(*level));
    }
    for (const auto& [kind, count] : applied) {
        EXPECT_GE(count, 5) << static_cast<int>(kind);
    }
}

TEST(PlanEdits, ARemovedRoomsNeighboursStayJoinedAndItsKeyStaysInReach) {
    int removed = 0;
    for (int seed = 0; seed < 3; ++seed) {
        const BuiltLevel built("dungeon", seed);
        for (const Room& room : built.layout.rooms) {
            const auto level = built.level->with_edits({PlanEdit{PlanKind::remove_room, room}});
            if (level->lost_edits().empty()) {
                ++removed;
                EXPECT_EQ(plan_of(*level).rooms.size(), built.layout.rooms.size() - 1);
                EXPECT_THAT(faults_of(Inspection(*level, *built.kit)), IsEmpty()) << seed;
            }
        }
    }
    EXPECT_GE(removed, 33);  // All but the rooms with stairs is 36.
}

TEST(PlanEdits, CuttingAConnectionIsReportedWhereItCutsAndAnotherMendsIt) {
    const BuiltLevel built("dungeon", 1, R"({"loops": 0, "locks": 0, "secrets": 0})");
    const Room& last = built.layout.rooms[built.layout.links.back().to];
    const Seed parent = built.layout.rooms[built.layout.links.back().from].id;
    const PlanEdit cut{PlanKind::disconnect, last, parent};

    const auto parted = built.level->with_edits({cut});
    EXPECT_EQ(count_parts(plan_of(*parted)), 2);
    EXPECT_EQ(plan_of(*parted).links.size(), built.layout.links.size() - 1);
    EXPECT_THAT(faults_of(Inspection(*parted, *built.kit)),
                testing::Contains(HasSubstr("cannot be reached, at")));

    const auto mended = built.level->with_edits({cut, PlanEdit{PlanKind::connect, last, parent}});
    EXPECT_THAT(faults_of(Inspection(*mended, *built.kit)), IsEmpty());
    EXPECT_THAT(built.level->with_edits({cut, cut})->traits().notices,
                ElementsAre(HasSubstr("No corridor joins")));
}

TEST(PlanEdits, TheStartAndTheExitMoveToMostRooms) {
    const BuiltLevel built("dungeon", 2, R"({"locks": 0, "secrets": 0})");
    std::size_t moved = 0;
    for (std::size_t i = 0; i < built.layout.rooms.size(); ++i) {
        const Room& start = built.layout.rooms[i];
        const Room& exit = built.layout.rooms[(i + 5) % built.layout.rooms.size()];
        const auto level = built.level->with_edits(
            {PlanEdit{PlanKind::set_start, start}, PlanEdit{PlanKind::set_exit, exit}});
        if (level->lost_edits().empty()) {
            ++moved;
            EXPECT_TRUE(start.area().contains(wide_on_plan(level->start().feet)));
            EXPECT_TRUE(exit.area()
                            .grown(2 * cell_size_m)
                            .contains(wide_on_plan(level->traits().exit.value())));
            EXPECT_THAT(faults_of(Inspection(*level, *built.kit)), IsEmpty()) << i;
        }
    }
    EXPECT_GE(moved, 10);  // Of 14. Some have no rock to spare for a stair.
}

TEST(Pins, PinningChangesNothingAndThenTheRoomAndItsFurnitureOutlastEveryReroll) {
    for (int seed = 0; seed < 3; ++seed) {
        const char* const floors = seed == 2 ? R"("floors": 2, "rooms": 6)" : R"("floors": 1)";
        const BuiltLevel built("dungeon", seed, fmt::format("{{{}}}", floors));
        for (std::size_t i = 0; i < built.layout.rooms.size(); ++i) {
            const Room& room = built.layout.rooms[i];
            const Edits edits{pin_of(*built.level, room)};
            EXPECT_TRUE(
                gather(*built.level->with_edits(edits), built.level->extent().value()).instances ==
                built.scene().instances);

            const BuiltLevel other(
                "dungeon", 100 + static_cast<int>(i),
                fmt::format(R"({{{}, "prop_reroll": 3, "wall_reroll": 1}})", floors));
            const auto level = other.level->with_edits(edits);
            ASSERT_THAT(level->lost_edits(), IsEmpty()) << seed << " " << i;
            EXPECT_TRUE(contents_of(*level, room) == contents_of(*built.level, room))
                << seed << " " << i;
            EXPECT_THAT(faults_of(Inspection(*level, *built.kit)), IsEmpty()) << seed << " " << i;
        }
    }
}

TEST(Pins, SeveralAreKeptTogetherAndOneThatNoLongerFitsSaysWhy) {
    const BuiltLevel built("dungeon", 5);
    Edits edits;
    for (std::size_t i = 1; i < built.layout.rooms.size(); i += 3) {
        edits.emplace_back(pin_of(*built.level, built.layout.rooms[i]));
    }
    for (int seed = 0; seed < 20; ++seed) {
        const IndoorPlan layout = plan_of(*BuiltLevel("dungeon", seed).level->with_edits(edits));
        EXPECT_EQ(
            std::count_if(layout.rooms.begin(), layout.rooms.end(), std::mem_fn(&Room::is_pinned)),
            edits.size())
            << seed;
        EXPECT_EQ(count_parts(layout), 1);
    }
    EXPECT_THAT(BuiltLevel("dungeon", 1,
                           R"({"width": 12, "depth": 12, "rooms": 2, "locks": 0, "secrets": 0})")
                    .level->with_edits(edits)
                    ->traits()
                    .notices,
                testing::Contains(HasSubstr("outside the dungeon")));
}

TEST(Pins, ASliderThatLeavesThePinnedRoomInPlaceLeavesTheOthersToo) {
    const BuiltLevel built("dungeon", 1);
    for (const char* const change : {R"({"loops": 0.9})", R"({"locks": 1})", R"({"secrets": 2})"}) {
        const BuiltLevel changed("dungeon", 1, change);
        for (const Room& room : built.layout.rooms) {
            const auto level = changed.level->with_edits({pin_of(*built.level, room)});
            EXPECT_TRUE(plan_of(*level).floors == changed.layout.floors) << change;
            EXPECT_THAT(faults_of(Inspection(*level, *built.kit)), IsEmpty()) << change;
        }
    }
}

TEST(Pins, OneWithItsKeyOutsideTheRoomIsRefused) {
    const BuiltLevel built("dungeon", 1);
    PlanEdit pin = pin_of(*built.level, built.layout.rooms.at(3));
    pin.room.pin.value().key = GridPoint(90'000);
    const auto level = built.level->with_edits({pin});
    EXPECT_EQ(level->lost_edits().size(), 1U);
    EXPECT_TRUE(gather(*level, level->extent().value()).instances == built.scene().instances);
}

TEST(Pins, TheSmallestRoomsAreReadBack) {
    const BuiltLevel built("dungeon", 1, R"({"room_size": 2})");
    const Room& entrance = built.layout.rooms.front();
    ASSERT_EQ(std::min(entrance.bounds.size().x, entrance.bounds.size().y), 1);
    const Value written = write_edits({pin_of(*built.level, entrance)});
    EXPECT_TRUE(write_edits(read_edits(Setting(written, "test"), find_generator("dungeon"))) ==
                written);
}

TEST(Pins, EveryRoomKeepsItsThemeThoughItIsSecret) {
    const BuiltLevel built("dungeon", 4, R"({"secrets": 4})");
    const BuiltLevel other("dungeon", 104, R"({"secrets": 4})");
    for (Room room : std::span(built.layout.rooms).subspan(1)) {
        room.theme = "library";
        const IndoorPlan layout = plan_of(*other.level->with_edits({pin_of(*built.level, room)}));
        const auto kept =
            std::find_if(layout.rooms.begin(), layout.rooms.end(), std::mem_fn(&Room::is_pinned));
        ASSERT_NE(kept, layout.rooms.end());
        EXPECT_EQ(kept->theme, "library");
    }
}

TEST(Pins, ARoomThatHasLostItsDoorsCanStillTakeAKey) {
    const BuiltLevel built("dungeon", 8, R"({"loops": 0})");
    const auto room = [&](std::uint64_t id) {
        return *std::find_if(built.layout.rooms.begin(), built.layout.rooms.end(),
                             [&](const Room& it) { return it.id.bits() == id; });
    };
    const Room passage = room(0x7507e319f2f3cb42);
    const auto level = built.level->with_edits(
        {pin_of(*built.level, room(0x7cd8d64ef5c397fc)),
         PlanEdit{PlanKind::disconnect, room(0x1cfa851dfa2aee4c), passage.id},
         PlanEdit{PlanKind::remove_room, passage},
         PlanEdit{PlanKind::remove_room, room(0xca254f1d430a9f23)}});
    EXPECT_THAT(level->lost_edits(), IsEmpty());
    EXPECT_EQ(actors_of(gather(*level, level->extent().value()), is_key).size(),
              actors_of(built.scene(), is_key).size());
}

TEST(WallBreaks, NeverPassToAnotherRoomsWall) {
    const BuiltLevel built("dungeon", 1);
    const BuiltLevel other("dungeon", 1, R"({"room_size": 7})");
    int shared = 0;
    for (const GridPoint cell : built.layout.area().grown(-1)) {
        const Room* const own = built.layout.room_at({0, cell + GridPoint(1, 0)});
        const Room* const theirs = other.layout.room_at({0, cell + GridPoint(1, 0)});
        if (own != nullptr && theirs != nullptr && own->id != theirs->id &&
            !other.layout.is_open(0, cell)) {
            ++shared;
            const Edits edits{break_in(*built.level, 0, cell, {1, 0})};
            EXPECT_EQ(other.level->with_edits(edits)->lost_edits().size(), 1);
        }
    }
    EXPECT_GT(shared, 0);
}

TEST(Rerolls, WallsAndPropsAreRerolledAloneAndTheLevelStillPasses) {
    for (const char* generator : {"room", "dungeon", "maze"}) {
        const BuiltLevel first(generator, 4);
        for (const auto& [parameters, changing] : {std::pair(R"({"wall_reroll": 1})", Role::wall),
                                                   {R"({"prop_reroll": 1})", Role::prop}}) {
            const BuiltLevel rolled(generator, 4, parameters);
            EXPECT_TRUE(rolled.layout == first.layout);
            for (const Role role :
                 {Role::wall, Role::prop, Role::floor, Role::pillar, Role::door}) {
                EXPECT_EQ(with_role(rolled.scene(), *first.kit, role) !=
                              with_role(first.scene(), *first.kit, role),
                          role == changing)
                    << generator << name_of(role);
            }
            EXPECT_THAT(faults_of(Inspection(*rolled.level, *first.kit)), IsEmpty());
        }
    }
}

TEST(WallBreaks, DigACellThatCanBeWalkedIntoAndMoveNoOtherFurniture) {
    for (const char* generator : {"dungeon", "maze", "depths"}) {
        const std::map<std::string, std::string> parameters{
            {"dungeon", R"({"locks": 0, "secrets": 0})"},
            {"maze", R"({"width": 15, "depth": 15})"},
            {"depths", "{}"}};
        const BuiltLevel built(generator, 3, parameters.at(generator));
        const ChunkRange range = built.level->extent().value_or(ChunkRange{});
        Random random(Seed(1));
        Edits edits;
        std::shared_ptr<const EditedLevel> level = built.level;
        while (edits.size() < 16) {
            const int column = random.between(1, built.layout.area().max.x - 2);
            const WidePoint cell(column, random.between(1, built.layout.area().max.y - 2));
            edits.emplace_back(break_in(*level, 0, cell, grid_steps[random.index(4)]));
            std::set<ChunkCoord> changed;
            if (const auto next = level->with_edits(edits, &changed); next->lost_edits().empty()) {
                expect_only_those_changed(*level, *next, changed,
                                          level->extent() ? range : ChunkRange{{-1, 0}, {1, 0}});
                EXPECT_EQ(plan_of(*next, range).at(0, cell), Cell::breach);
                level = next;
            } else {
                edits.pop_back();
            }
        }
        EXPECT_THAT(faults_of(Inspection(*level, *built.kit, range)), IsEmpty()) << generator;
        EXPECT_EQ(BuiltLevel(generator, 4).level->with_edits(edits)->lost_edits().size(),
                  edits.size());
    }

    const BuiltLevel built("dungeon", 3,
                           R"({"caves": 0, "round_rooms": 0, "l_shapes": 0, "crosses": 0})");
    const Room& room = built.layout.rooms.at(3);
    const auto broken = built.level->with_edits(
        {break_in(*built.level, 0, room.bounds.min - GridPoint(1, 0), {1, 0})});
    ASSERT_THAT(broken->lost_edits(), IsEmpty());
    EXPECT_THAT(contents_of(*broken, room), testing::IsSubsetOf(contents_of(*built.level, room)));
}

}  // namespace
}  // namespace undercroft
