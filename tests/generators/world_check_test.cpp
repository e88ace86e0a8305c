#include "generators/level/inspection.h"
#include "tests/support/built_level.h"
#include "tests/support/built_world.h"

namespace undercroft {
namespace {

using Kind = Site::Kind;

class CheckedWorld : public testing::Test {
protected:
    Inspection subject_at(glm::dvec3 place) {
        return Inspection(*world.level, *world.kit,
                          ChunkRange::around(ChunkCoord::containing(place), 0));
    }

    static void change(Inspection& subject, const std::function<void(Scene&)>& edit) {
        for (auto& [chunk, scene] : subject.built.chunks) {
            Scene copy = *scene;
            edit(copy);
            scene = std::make_shared<const Scene>(std::move(copy));
        }
    }

    glm::dvec3 first_bridge() {
        for (const auto& road : world.atlas.roads_in(world.round_start(2000))) {
            for (std::size_t i = 0; i < road->points.size(); ++i) {
                if (road->points[i].is_bridge &&
                    glm::distance(road->in_world(i), road->in_world(i + 1)) > 30) {
                    return road->in_world(i);
                }
            }
        }
        throw std::logic_error("no bridge");
    }

    BuiltWorld world{2};
};

TEST_F(CheckedWorld, EachKindOfSitePassesAndFailsWithoutItsBuildings) {
    for (std::size_t kind = 0; kind < Site::kind_names.size(); ++kind) {
        Inspection subject = subject_at(world.nearest(static_cast<Kind>(kind)).in_world({}));
        EXPECT_THAT(faults_of(subject), IsEmpty());
        change(subject, [](Scene& scene) {
            std::erase_if(scene.instances,
                          [](const Instance& it) { return it.position.y > underground_m - 2; });
        });
        EXPECT_THAT(faults_of(subject), Contains(HasSubstr("is not built")));
    }
}

TEST_F(CheckedWorld, AnEntranceWithNoHoleAndDepthsWithNoWayAreFound) {
    Inspection subject = subject_at(world.nearest(Kind::entrance).in_world({}));
    change(subject, [](Scene& scene) {
        scene.ground->shaft.reset();
        scene.add_barrier(OrientedBox::from_bounds({{30, -16, 0}, {31, -13, 64}}));
    });
    EXPECT_THAT(faults_of(subject), AllOf(Contains(HasSubstr("does not lead down")),
                                          Contains(HasSubstr("In the depths"))));
}

TEST_F(CheckedWorld, AMissingBridgeATreeOnARoadAndADoubledPieceAreFound) {
    const glm::dvec3 bridge = first_bridge();
    Inspection subject = subject_at(bridge);
    EXPECT_THAT(faults_of(subject), IsEmpty());

    change(subject, [&](Scene& scene) {
        std::erase_if(scene.colliders,
                      [](const OrientedBox& it) { return it.top > underground_m && it.top < 1; });
        scene.instances.push_back({1, world.kit->with_role(Role::tree).front(),
                                   bridge - subject.built.region.first.corner()});
    });
    EXPECT_THAT(faults_of(subject),
                AllOf(Contains(HasSubstr("bridge cannot be crossed")),
                      Contains(HasSubstr("stands on a road")), Contains(HasSubstr("there twice"))));
}

}  // namespace
}  // namespace undercroft
