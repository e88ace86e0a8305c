#include "engine/collision/merge_colliders.h"
#include "generators/level/objects.h"
#include "generators/level/refit.h"
#include "generators/levels/registry.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

using ObjectKind = ObjectEdit::Kind;

Object first_object(const EditedLevel& level, const std::function<bool(const Object&)>& is_wanted) {
    for (const ChunkCoord chunk : level.extent().value_or(ChunkRange{}).chunks()) {
        const auto scene = level.build_chunk(chunk);
        for (const Instance& instance : scene->instances) {
            if (Object object = Object::find(chunk, *scene, instance.id).value();
                is_wanted(object)) {
                return object;
            }
        }
    }
    throw std::logic_error("There is no such object.");
}

Object first_with_role(const BuiltLevel& built, Role role) {
    return first_object(*built.level, [&](const Object& it) {
        return built.kit->pieces[it.instance.piece].role == role;
    });
}

ObjectEdit edit_of(ObjectKind kind, const Object& object, const Kit& kit) {
    return {kind, object.name(kit), object.instance.id};
}

bool is_solid_at(const Scene& scene, glm::vec3 point) {
    return std::any_of(scene.colliders.begin(), scene.colliders.end(), [&](const OrientedBox& box) {
        return box.distance_to(on_plan(point)) < 0 && box.bottom < point.y && point.y < box.top;
    });
}

class ObjectsOfEveryGenerator : public testing::TestWithParam<std::string> {
protected:
    std::shared_ptr<const Kit> kit = own_kit(GetParam());
    std::shared_ptr<const EditedLevel> level =
        make_recipe(GetParam(), "3", "{}", *kit).generate(kit);
};

INSTANTIATE_TEST_SUITE_P(Registry, ObjectsOfEveryGenerator, testing::ValuesIn(generator_names()),
                         [](const auto& test) { return test.param; });

TEST_P(ObjectsOfEveryGenerator, HaveIdsOfTheirOwnAndAreAllThatAChunksCollidersAndLightsComeFrom) {
    const ChunkRange near = ChunkRange::around(ChunkCoord::containing(level->start().feet), 1);
    std::set<std::uint64_t> ids;
    for (const ChunkCoord chunk : near.chunks()) {
        const auto scene = level->build_chunk(chunk);
        for (const Instance& instance : scene->instances) {
            ASSERT_TRUE(ids.insert(instance.id).second) << kit->pieces[instance.piece].name;
        }

        const Scene rebuilt = with_changes(*scene, {}, *kit);
        EXPECT_TRUE(rebuilt.instances == scene->instances);
        EXPECT_EQ(rebuilt.lights.size(), scene->lights.size());
        EXPECT_EQ(rebuilt.actors.size(), scene->actors.size());
        for (const OrientedBox& box : scene->colliders) {
            EXPECT_TRUE(is_solid_at(rebuilt, at_height(box.centre, (box.bottom + box.top) / 2)));
        }
    }
    EXPECT_FALSE(ids.empty());
}

TEST_P(ObjectsOfEveryGenerator, AreRemovedMovedAndCopiedByRebuildingOneChunk) {
    const Object object = first_object(*level, [](const Object&) { return true; });
    const std::size_t count = level->build_chunk(object.chunk)->instances.size();
    ObjectEdit moved = edit_of(ObjectKind::change, object, *kit);
    moved.move = {0.5, 1, 0};
    moved.turn = 90;
    ObjectEdit copied = moved;
    copied.kind = ObjectKind::copy;
    copied.id = 1;

    for (const auto& [edit, gain] :
         {std::pair(edit_of(ObjectKind::remove, object, *kit), -1), {moved, 0}, {copied, 1}}) {
        std::set<ChunkCoord> changed;
        const auto edited = level->with_edits({edit}, &changed);
        EXPECT_THAT(edited->lost_edits(), IsEmpty());
        EXPECT_TRUE(changed == std::set{object.chunk});
        const auto scene = edited->build_chunk(object.chunk);
        EXPECT_EQ(scene->instances.size(), count + gain);
        const std::optional<Object> now = Object::find(object.chunk, *scene, edit.id);
        ASSERT_EQ(now.has_value(), gain >= 0);
        EXPECT_LT(now ? glm::distance(now->place(*kit), object.place(*kit) + edit.move) : 0, 1e-3);
    }
}

TEST(ObjectEdits, ARemovedWallNoLongerCollidesAndTheMapAndTheCheckKnow) {
    const BuiltLevel built("maze", 1, R"({"width": 9, "depth": 9})");
    const Object wall = first_with_role(built, Role::wall);
    const glm::vec3 inside = anchor_of(wall.instance, *built.kit) + glm::vec3(0, 1, 0);
    const auto edited = built.level->with_edits({edit_of(ObjectKind::remove, wall, *built.kit)});

    EXPECT_TRUE(is_solid_at(*built.level->build_chunk(wall.chunk), inside));
    EXPECT_FALSE(is_solid_at(*edited->build_chunk(wall.chunk), inside));
    EXPECT_EQ(plan_of(*edited).wall_changes.size(), 1);
    EXPECT_THAT(faults_of(Inspection(*edited, *built.kit)),
                testing::Contains(HasSubstr("fall out")));
}

TEST(ObjectEdits, AnObjectThatIsMovedFarGoesToTheChunkWhereItStands) {
    const BuiltLevel built("depths", 1);
    const Object prop = first_with_role(built, Role::prop);
    ObjectEdit edit = edit_of(ObjectKind::change, prop, *built.kit);
    edit.move = {-640, 0, 0};
    const auto edited = built.level->with_edits({edit});
    const ChunkCoord there = ChunkCoord::containing(prop.place(*built.kit) + edit.move);
    EXPECT_FALSE(Object::find(prop.chunk, *edited->build_chunk(prop.chunk), edit.id));
    EXPECT_TRUE(Object::find(there, *edited->build_chunk(there), edit.id));
}

TEST(ObjectEdits, ANewObjectCannotTakeAnothersId) {
    const BuiltLevel built("room", 1);
    const ObjectEdit edit{.kind = ObjectEdit::Kind::place,
                          .id = built.level->build_chunk({})->instances.at(0).id,
                          .piece = "barrel",
                          .move = {2, 0, 2}};
    EXPECT_THAT(built.level->with_edits({edit})->lost_edits().at(0).cause,
                testing::HasSubstr("that id"));
}

TEST(ObjectEdits, ThePlanFollowsAKeyAndALockedDoor) {
    const BuiltLevel built("dungeon", 1, R"({"locks": 1})");
    const Object key = first_with_role(built, Role::key);
    const Object door = first_object(
        *built.level, [](const Object& it) { return it.use == Use::door && !it.key.empty(); });
    ObjectEdit moved = edit_of(ObjectKind::change, key, *built.kit);
    moved.move = {cell_size_m, 0, 0};

    const IndoorPlan layout =
        plan_of(*built.level->with_edits({moved, edit_of(ObjectKind::remove, door, *built.kit)}));
    EXPECT_EQ(layout.find(Marker::Kind::key)->place.cell,
              built.markers(Marker::Kind::key).at(0).place.cell + GridPoint(1, 0));
    EXPECT_EQ(layout.find(Marker::Kind::lock), nullptr);
    EXPECT_EQ(metric(layout, "locks"), 0);
}

TEST(ObjectEdits, AnEditNeverLandsOnAnotherObjectAndAppliesAgainWhenItsOwnComesBack) {
    const BuiltLevel built("room", 1);
    Edits edits;
    std::map<std::uint64_t, Object> before;
    for (const Instance& instance : built.scene().instances) {
        before[instance.id] = first_object(
            *built.level, [&](const Object& it) { return it.instance.id == instance.id; });
        edits.emplace_back(edit_of(ObjectKind::remove, before[instance.id], *built.kit));
    }

    int passed_on = 0;
    for (const char* parameters : {R"({"width": 20.5})", R"({"width": 33})",
                                   R"({"prop_reroll": 1})", R"({"doorways": 4})"}) {
        const BuiltLevel other("room", 1, parameters);
        const auto edited = other.level->with_edits(edits);
        const Scene left = gather(*edited, edited->extent().value());
        for (const Instance& instance : other.scene().instances) {
            const bool is_left = Object::find({}, left, instance.id).has_value();
            passed_on += is_left && before.contains(instance.id) ? 1 : 0;
            if (!is_left) {
                const Object& meant = before.at(instance.id);
                EXPECT_LE(glm::length(on_plan(glm::vec3(meant.place(*built.kit)) -
                                              anchor_of(instance, *built.kit))),
                          1.001F);
            }
        }
        EXPECT_EQ(
            edited->lost_edits().size() + other.scene().instances.size() - left.instances.size(),
            edits.size());
    }
    EXPECT_GT(passed_on, 0);  // So the ids alone would not have been enough.
    EXPECT_EQ(BuiltLevel("room", 2).level->with_edits(edits)->lost_edits().size(), edits.size());
    EXPECT_THAT(gather(*built.level->with_edits(edits), built.level->extent().value()).instances,
                IsEmpty());
}

TEST(ObjectEdits, APropOnTheLandRisesWithItAndOneOnAFloorGoesWithThat) {
    const ObjectEdit on_land{
        .kind = ObjectKind::place, .id = 1, .piece = "Boulder", .move = {30, 0, 30}};
    for (const char* parameters :
         {R"({"size": 64, "height": 5})", R"({"size": 64, "height": 300})"}) {
        const auto scene = make_recipe("terrain", "1", parameters, *nature_kit())
                               .generate(nature_kit())
                               ->with_edits({on_land})
                               ->build_chunk({});
        EXPECT_EQ(scene->instances.back().position.y,
                  surface_at(scene->ground->heights, {30, 30}).height);
    }

    const BuiltLevel built("dungeon", 1);
    const Object floor = first_with_role(built, Role::floor);
    const ObjectEdit on_floor{ObjectKind::place, floor.name(*built.kit), 1, "barrel",
                              floor.place(*built.kit)};
    EXPECT_THAT(built.level->with_edits({on_floor})->traits().notices, IsEmpty());
    EXPECT_THAT(BuiltLevel("dungeon", 2).level->with_edits({on_floor})->traits().notices,
                testing::Contains(HasSubstr("stood on is gone")));
    EXPECT_THAT(built.level->with_edits({on_land, on_land})->traits().notices,
                ElementsAre(HasSubstr("later edit")));
}

}  // namespace
}  // namespace undercroft
