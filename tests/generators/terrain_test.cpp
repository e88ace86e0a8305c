#include <fmt/core.h>

#include <set>

#include "engine/collision/ground_hit.h"
#include "generators/land/landscape.h"
#include "generators/level/timeline.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

std::shared_ptr<const EditedLevel> terrain(int seed, const std::string& parameters = "{}") {
    return make_recipe("terrain", std::to_string(seed), parameters, *nature_kit())
        .generate(nature_kit());
}

Inspection subject_of(const EditedLevel& level) {
    return Inspection(level, *nature_kit());
}

TEST(Terrain, TheDefaultIslandHasEveryTemperateBiomeMostSpeciesAndADryStart) {
    for (int seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        const Inspection subject = subject_of(*terrain(seed));
        EXPECT_THAT(faults_of(subject), IsEmpty());
        EXPECT_LT(land_at(subject.built.chunks, subject.built.start).value().water_depth(), 0);

        std::set<PieceIndex> species;
        for (const auto& [chunk, scene] : subject.built.chunks) {
            for (const Instance& instance : scene->instances) {
                species.insert(instance.piece);
            }
        }
        EXPECT_GE(species.size() + 4, nature_kit()->pieces.size());

        const Landscape island({}, Seed::from_text(std::to_string(seed)).derive("landscape"),
                               nature_kit(), {{385, true}});
        const Land land = island.sample_land({{}, {{0, 0}, {193, 193}}, 2});
        ByBiome areas{};
        for (const GridPoint point : land.samples.area()) {
            float total = 0;
            for (std::size_t biome = 0; biome < biome_count; ++biome) {
                total += land.samples[point].biomes[biome];
                areas[biome] += land.heights[point] > 0 ? land.samples[point].biomes[biome] : 0;
            }
            ASSERT_NEAR(total, 1, 1e-5);
        }
        for (std::size_t biome = 0; biome < biome_count; ++biome) {
            EXPECT_EQ(areas[biome] > 40, biome_names()[biome] != "jungle") << biome;
        }
    }
}

TEST(Terrain, TreesOfOneSpeciesDifferInSizeAndTint) {
    const Scene scene = gather(*terrain(2, R"({"moisture": 1})"), {{3, 3}, {8, 8}});
    const std::vector<Instance> trees = with_role(scene, *nature_kit(), Role::tree);
    Bounds scales;
    Bounds tints;
    for (const Instance& tree : trees) {
        if (nature_kit()->pieces[tree.piece].name == "beech") {
            scales.include(tree.scale);
            tints.include(tree.tint);
        }
    }
    EXPECT_GT(scales.size().x, 0.4);
    EXPECT_GT(tints.size().r, 0.3);
}

TEST(Terrain, TheHeightMapIsBrightestAtThePeak) {
    const auto level = terrain(2, R"({"size": 100})");
    const LandPlan field = plan_of<LandPlan>(*level, *level->extent());
    const Image map = level->maps().at(0).image;
    ASSERT_EQ(map.rgba.size(), 4 * field.heights.values().size());
    const glm::vec2 range = field.range();
    for (std::size_t i = 0; i < field.heights.values().size(); ++i) {
        ASSERT_NEAR(map.rgba[4 * i],
                    255 * (field.heights.values()[i] - range.x) / (range.y - range.x), 1.01);
    }
}

TEST(Terrain, AnIslandOfAnySizeIsRingedByWater) {
    for (const char* parameters : {R"({"size": 16})", R"({"size": 100, "height": 400})",
                                   R"({"size": 200, "sea_level": -100, "plains": 0})"}) {
        const auto level = terrain(1, parameters);
        const LandPlan field = plan_of<LandPlan>(*level, *level->extent());
        for (const GridPoint point : field.heights.area()) {
            if (!field.heights.area().grown(-1).contains(point)) {
                ASSERT_LT(field.heights[point], field.sea_level - 10) << parameters;
            }
        }
    }
}

TEST(Terrain, ClassicIsOneOctaveOfPerlinNoiseTimesItsHeight) {
    Recipe recipe = make_recipe("terrain", "3", "{}", *nature_kit());
    recipe.use_preset(Setting(Value("classic"), "test"));
    const auto level = recipe.generate(nature_kit());
    const Grid<float> heights = plan_of<LandPlan>(*level, *level->extent()).heights;
    EXPECT_EQ(heights.area().size(), GridPoint(64));

    const Noise plain({NoiseKind::perlin, 0.1F},
                      Seed::from_text("3").derive("landscape").derive("relief").derive("hills"));
    for (const GridPoint point : heights.area()) {
        ASSERT_EQ(heights[point], plain.at(point) * 15);
    }
}

TEST(Terrain, AnyMixOfSliderEndsPassesTheCheck) {
    const std::vector<std::tuple<const char*, double, double>> ends{
        {"size", 16, 70},        {"frequency", 0.001, 0.25}, {"height", 0, 400},
        {"octaves", 1, 10},      {"lacunarity", 1.2, 4},     {"gain", 0, 1},
        {"sea_level", -100, 5},  {"tree_spacing", 2, 32},    {"warp", 0, 2},
        {"ridges", 0, 1},        {"plains", 0, 1},           {"moisture", 0, 1},
        {"temperature", -10, 35}};
    Random random(Seed(1));
    for (int trial = 0; trial < 150; ++trial) {
        std::string parameters = fmt::format(R"({{"island": {}, "noise": "{}")", trial % 2 == 0,
                                             trial % 4 < 2 ? "perlin" : "simplex");
        for (const auto& [key, low, high] : ends) {
            parameters += fmt::format(R"(, "{}": {})", key, random.chance(0.5F) ? low : high);
        }
        ASSERT_THAT(faults_of(subject_of(*terrain(trial, parameters + "}"))), IsEmpty())
            << parameters;
    }
}

TEST(Terrain, TheLandUnderTheSeaSaysSo) {
    EXPECT_THAT(terrain(1, R"({"sea_level": 100, "height": 10})")->traits().notices,
                ElementsAre(HasSubstr("Lower sea_level")));
    EXPECT_THAT(terrain(1)->traits().notices, IsEmpty());
}

TEST(Terrain, ThinningTheUndergrowthMovesNoTreeOrRock) {
    const auto solid_in = [](const char* parameters) {
        Scene scene = gather(*terrain(2, parameters), {{4, 4}, {7, 7}});
        std::vector<std::pair<std::uint64_t, glm::vec3>> found;
        for (const Role role : {Role::tree, Role::rock}) {
            for (const Instance& it : with_role(scene, *nature_kit(), role)) {
                found.emplace_back(it.id, it.position);
            }
        }
        return std::pair(found, scene.instances.size());
    };
    const auto [lush, lush_count] = solid_in("{}");
    const auto [bare, bare_count] = solid_in(R"({"undergrowth": 0})");
    EXPECT_TRUE(lush == bare);
    EXPECT_EQ(bare_count, bare.size());
    EXPECT_GT(lush_count, 2 * bare_count);
}

TEST(Terrain, TheTimelineGoesFromFlatGroundToTheLevelsOwn) {
    const auto level = terrain(1, R"({"size": 65})");
    Timeline timeline;
    level->record(timeline);
    const auto& stages = timeline.stages();
    const auto last = std::find_if(stages.rbegin(), stages.rend(),
                                   [](const auto& stage) { return stage.draft != nullptr; });

    EXPECT_THAT(stages.front().draft(0).at({1, 1})->ground->heights.values(), testing::Each(0));
    EXPECT_TRUE(last->draft(1).at({1, 1})->ground == level->build_chunk({1, 1})->ground);
    EXPECT_FALSE(last->draft(0).at({1, 1})->ground == level->build_chunk({1, 1})->ground);
}

/// Endless land, judged as a level would be.
CheckInput subject_of(const Landscape& land, const ChunkRange& range, Random& random) {
    CheckInput subject{*nature_kit(), {}, range, range.first, range.first.corner()};
    std::vector<ChunkCoord> order = range.padded(1).chunks();
    random.shuffle(order);
    for (const ChunkCoord chunk : order) {
        subject.chunks[chunk] = std::make_shared<const Scene>(land.build_chunk(chunk));
    }
    return subject;
}

TEST(Landscape, HasNoSeamsAndKeepsItsSpacingInAnyOrderAndFarOut) {
    Random random(Seed(2));
    std::size_t instances = 0;
    for (int seed = 0; seed < 12; ++seed) {
        const Landscape land({.sea_level = -8, .tree_spacing = random.uniform(2, 12)}, Seed(seed),
                             nature_kit());
        const ChunkCoord centre =
            seed % 2 == 0 ? ChunkCoord{} : ChunkCoord{15'625'000, -15'625'000};
        const CheckInput subject = subject_of(land, ChunkRange::around(centre, 1), random);
        const SampleCoord first =
            SampleCoord(subject.origin.x, subject.origin.z) * std::int64_t{32};
        Faults faults;
        land.plan(land.relief().heights({first, {{0, 0}, {200, 200}}}), 0).check(subject, faults);
        EXPECT_EQ(faults.count(), 0) << seed;

        const Scene& scene = *subject.chunks.at(centre);
        const Scene alone = land.build_chunk(centre);
        EXPECT_TRUE(alone.instances == scene.instances && alone.ground == scene.ground);
        instances += scene.instances.size();
    }
    EXPECT_GT(instances, 5000);
}

// The golden hashes of `terrain` reach no further than its square.
TEST(Landscape, MatchesItsGoldenHashFarOut) {
    const Scene scene =
        Landscape({.sea_level = -12}, Seed(1), nature_kit()).build_chunk({-15'625'000, 15'625'000});
    Seed hash;
    for (const float height : scene.ground->heights.values()) {
        hash = hash.absorb(height);
    }
    for (const Instance& it : scene.instances) {
        hash = hash.derive(it.piece).absorb(it.position.x).absorb(it.position.y).absorb(it.yaw);
    }
    EXPECT_GT(scene.instances.size(), 100);
    EXPECT_EQ(fmt::format("{:016x}", hash.bits()), "2c98fca32910ea87");
}

/// A sound stretch of woodland, with one chunk that a test may spoil.
class SpoiltLand : public testing::Test {
protected:
    std::vector<std::string> faults() {
        subject.built.chunks[{1, 1}] = std::make_shared<const Scene>(scene);
        return faults_of(subject);
    }

    Instance& first(Role role) {
        return *std::find_if(scene.instances.begin(), scene.instances.end(), [&](const auto& it) {
            return nature_kit()->pieces[it.piece].role == role;
        });
    }

    Inspection subject = subject_of(*terrain(
        1, R"({"size": 97, "island": false, "height": 10, "sea_level": -9, "moisture": 1})"));
    Scene scene = *subject.built.chunks.at({1, 1});
};

TEST_F(SpoiltLand, PassesUntilItIsSpoilt) {
    EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(SpoiltLand, ABorderHeightOrNormalThatIsOneBitOutIsASeam) {
    const Ground sound = *scene.ground;
    float& normal = scene.ground->normals[{0, 7}].y;
    normal = std::nextafter(normal, 1.0F);
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("disagree about their border, at 64.0, 0.0, 78")));

    scene.ground = sound;
    float& height = scene.ground->heights[{5, 32}];
    height = std::nextafter(height, 999.0F);
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("not at its planned"), HasSubstr("disagree")));
}

TEST_F(SpoiltLand, GroundThatIsMissingOrNotFiniteIsFound) {
    scene.ground->heights[{5, 5}] = std::nanf("");
    EXPECT_THAT(faults(), Contains(HasSubstr("not finite")));
    scene.ground.reset();
    EXPECT_THAT(faults(), Contains(HasSubstr("has no ground")));
}

TEST_F(SpoiltLand, ATreeTooNearOneOverTheBorderIsFound) {
    for (const ChunkCoord next : {ChunkCoord{0, 1}, {2, 1}, {1, 0}, {1, 2}}) {
        Instance twin =
            with_role(*subject.built.chunks.at(next), *nature_kit(), Role::tree).front();
        for (const Instance& it :
             with_role(*subject.built.chunks.at(next), *nature_kit(), Role::tree)) {
            const auto gap = [&](const Instance& tree) {
                return glm::length(on_plan(tree.position + next.offset_from({1, 1})) - 32.0F);
            };
            twin = gap(it) < gap(twin) ? it : twin;
        }
        twin.position =
            glm::clamp(twin.position + next.offset_from({1, 1}), {0, -99, 0}, {63.9F, 99, 63.9F});
        scene.instances = {twin};
        EXPECT_THAT(faults(), Contains(HasSubstr("should be"))) << next.x << ", " << next.z;
    }
}

TEST_F(SpoiltLand, WhatFloatsIsBuriedIsInWaterOrIsOnACliffIsFound) {
    first(Role::tree).position.y += 1;
    first(Role::bush).position.y -= 3;
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("floats"), HasSubstr("is buried")));

    scene.ground->sea_level = 20;
    EXPECT_THAT(faults(), Contains(HasSubstr("stands in water")));

    scene.ground->sea_level = -9;
    scene.instances = {first(Role::tree)};
    for (const GridPoint sample : scene.ground->heights.area()) {
        scene.ground->heights[sample] = 10 + 3 * static_cast<float>(sample.x);
    }
    EXPECT_THAT(faults(), Contains(HasSubstr("stands on a cliff")));
}

}  // namespace
}  // namespace undercroft
