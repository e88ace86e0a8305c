#include <fmt/core.h>

#include <map>
#include <numeric>
#include <set>

#include "app/viewer/loaded_level.h"
#include "engine/collision/walker.h"
#include "engine/core/thread_pool.h"
#include "generators/settlement/block_building.h"
#include "generators/settlement/plot.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

constexpr Colour rose{0xEE9484};

Recipe recipe_for(const std::string& generator, int seed, const std::string& parameters = "{}") {
    return make_recipe(generator, std::to_string(seed), parameters, *town_kit());
}

std::shared_ptr<const EditedLevel> town(int seed, const std::string& parameters = "{}") {
    return recipe_for("town", seed, parameters).generate(town_kit());
}

std::map<Module, int> modules_in(const EditedLevel& level) {
    std::map<Module, int> counts;
    for (const Instance& instance : gather(level, *level.extent()).instances) {
        ++counts[town_kit()->pieces[instance.piece].module.value()];
    }
    return counts;
}

TEST(Town, DefaultTownsPassTheCheckUseEveryModuleAndHaveUniqueIds) {
    std::set<Module> used;
    for (int seed = 1; seed <= 6; ++seed) {
        const auto level = town(seed);
        EXPECT_THAT(faults_of(Inspection(*level, *town_kit())), IsEmpty()) << seed;
        std::set<std::uint64_t> ids;
        for (const Instance& instance : gather(*level, *level->extent()).instances) {
            used.insert(town_kit()->pieces[instance.piece].module.value());
            ASSERT_TRUE(ids.insert(instance.id).second);
        }
    }
    EXPECT_EQ(used.size(), module_names().size());
}

TEST(Town, TheStartIsOnAStreetHoweverFewThereAreAndWhateverIsBuiltOnIt) {
    for (int seed = 50; seed < 90; ++seed) {
        const auto level = town(seed, R"({"rings": 3, "arches": 1})");
        const Inspection subject = Inspection(*level, *town_kit());
        ASSERT_THAT(faults_of(subject), IsEmpty()) << seed;
        for (const TownPlan::Vertex& plot : subject.plan->part<TownPlan>()->plots) {
            if (plot.position == on_plan(subject.built.start)) {
                EXPECT_NE(level->with_edits({BlockEdit{plot.id, 1, rose}})->start().feet,
                          subject.built.start);
            }
        }
    }
}

TEST(Town, ReshapingTheGridMovesNoStreetOrHouseOffItsPlot) {
    const auto plots_of = [](const char* parameters) {
        std::map<std::pair<std::int64_t, std::int64_t>, std::pair<Surface, int>> plots;
        for (const TownPlan::Vertex& it : plan_of<TownPlan>(*town(2, parameters)).plots) {
            plots[{it.id.x, it.id.y}] = {it.surface, it.storeys};
        }
        return plots;
    };
    EXPECT_TRUE(plots_of("{}") == plots_of(R"({"relax": 70, "roundness": 0, "cell_scale": 1.3})"));
    EXPECT_FALSE(plots_of("{}") == plots_of(R"({"density": 0.5})"));
}

/// Of the highest face over a point of a piece's square.
float height_of(const Mesh& mesh, glm::vec2 point) {
    float highest = -9;
    mesh.for_each_triangle([&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const glm::vec3 weights(cross(on_plan(b) - point, on_plan(c) - point),
                                cross(on_plan(c) - point, on_plan(a) - point),
                                cross(on_plan(a) - point, on_plan(b) - point));
        const float area = weights.x + weights.y + weights.z;
        if (area < -1e-4F && std::max({weights.x, weights.y, weights.z}) <= 1e-6F) {
            highest = std::max(highest, glm::dot(weights, glm::vec3(a.y, b.y, c.y)) / area);
        }
    });
    return highest;
}

TEST(Town, RoofsOfOneStoreyMeetAtOneHeightAlongEverySeam) {
    const auto level = town(3, R"({"height_variation": 1, "towers": 0})");
    std::map<std::tuple<float, float, float>, std::vector<float>> heights;
    for (const Instance& it : gather(*level, *level->extent()).instances) {
        const Piece& piece = town_kit()->pieces[it.piece];
        if (piece.module < Module::roof_slope || piece.module > Module::roof_peak) {
            continue;
        }
        for (const GridPoint point : GridRect{{-1, -1}, {2, 2}}) {
            const glm::vec3 place = it.place(at_height(point, 0));
            heights[{place.x, place.y, place.z}].push_back(
                height_of(piece.mesh(), glm::vec2(point) * 0.999F));
        }
    }

    int seams = 0;
    for (const auto& [place, found] : heights) {
        const auto [low, high] = std::minmax_element(found.begin(), found.end());
        ASSERT_GE(*low, 0);
        ASSERT_LT(*high - *low, 0.1F) << "which is the thickness of a ridge tile";
        seams += found.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(seams, 1500);
}

/// A town with nothing on it, and a plot in its bay that has four sides and water all round.
class EmptyBay : public testing::Test {
protected:
    EmptyBay() {
        const TownPlan plan = plan_of<TownPlan>(*level);
        std::vector<std::vector<int>> next(plan.plots.size());
        std::vector<bool> is_clear(plan.plots.size(), true);
        for (const auto& quad : plan.quads) {
            for (std::size_t i = 0; i < 4; ++i) {
                next[quad[i]].push_back(quad[(i + 1) % 4]);
                for (const int other : quad) {
                    const TownPlan::Vertex& it = plan.plots[other];
                    is_clear[quad[i]] =
                        is_clear[quad[i]] && it.surface == Surface::water && !it.is_boundary;
                }
            }
        }
        for (std::size_t i = 0; i < next.size(); ++i) {
            if (next[i].size() == 4 && std::all_of(next[i].begin(), next[i].end(),
                                                   [&](int other) { return is_clear[other]; })) {
                plot = plan.plots[i];
                neighbour = plan.plots[next[i].front()];
            }
        }
    }

    /// The modules that some edits add.
    std::map<Module, int> added_by(const std::vector<BlockEdit>& edits) {
        std::map<Module, int> counts = modules_in(*level->with_edits({edits.begin(), edits.end()}));
        for (const auto& [module, count] : modules_in(*level)) {
            counts[module] -= count;
        }
        return counts;
    }

    Aim aim_at(const EditedLevel& at, glm::vec3 from, glm::vec3 to) {
        return at.as<BlockBuilding>()->aim({from, glm::normalize(to - from)}, *level->extent());
    }

    std::shared_ptr<const EditedLevel> level = town(2, R"({"density": 0, "arches": 0})");
    TownPlan::Vertex plot;
    TownPlan::Vertex neighbour;
};

TEST_F(EmptyBay, RoofsStiltsArchesAndSpiresFollowFromTheBlocks) {
    auto hut = added_by({{plot.id, 1, rose}});
    EXPECT_EQ(hut[Module::wall] + hut[Module::window], 8);
    EXPECT_EQ(hut[Module::roof_hip] + hut[Module::roof_slope], 4);
    EXPECT_EQ(hut[Module::stilt], 4);

    auto porch = added_by({{plot.id, 0, rose}, {plot.id, 2, rose}});
    EXPECT_EQ(porch[Module::arch_left] + porch[Module::arch_right], 8);
    EXPECT_EQ(porch[Module::quay], 8);
    EXPECT_EQ(porch[Module::railing], 8);

    EXPECT_EQ(added_by({{plot.id, 5, rose}})[Module::spire], 4);
    auto pair = added_by({{plot.id, 5, rose}, {neighbour.id, 5, rose}});
    EXPECT_EQ(pair[Module::spire], 0);
    EXPECT_GE(pair[Module::roof_slope], 4);

    auto gap = added_by({{plot.id, 1, rose}, {plot.id, 3, rose}});
    EXPECT_EQ(gap[Module::square], 4) << "a terrace, and not a roof under a floor";
    EXPECT_EQ(gap[Module::roof_hip] + gap[Module::roof_slope], 4);

    for (const auto& [module, count] : added_by({{plot.id, 3, rose}, {plot.id, 3}})) {
        EXPECT_EQ(count, 0);
    }
}

TEST_F(EmptyBay, AClickBuildsOnTheWaterOnARoofAndAgainstAWall) {
    const glm::vec3 foot = at_height(plot.position, 0);
    const Aim water = aim_at(*level, foot + glm::vec3(0.1F, 50, 0), foot);
    EXPECT_TRUE(water.add.value().plot == plot.id && water.add->storey == 0 && !water.remove);
    EXPECT_EQ(water.add->outline.size(), 8);

    const auto built =
        level->with_edits({BlockEdit{plot.id, 1, rose}, BlockEdit{plot.id, 2, rose}});
    const Aim roof = aim_at(*built, foot + glm::vec3(0, 50, 0), foot + glm::vec3(0.1F, 0, 0));
    EXPECT_TRUE(roof.add.value().plot == plot.id && roof.add->storey == 3);
    EXPECT_TRUE(roof.remove.value().plot == plot.id && roof.remove->storey == 2);

    const Aim wall = aim_at(*built, at_height(neighbour.position, 4), foot + glm::vec3(0, 4, 0.1F));
    EXPECT_TRUE(wall.add.value().plot == neighbour.id && wall.add->storey == 2);
    EXPECT_FALSE(aim_at(*built, foot + glm::vec3(0, 50, 0), foot + glm::vec3(9, 60, 0)).add);
}

TEST(Town, AnEditOnAPlotThatIsNotThereIsCountedAndChangesNothing) {
    for (const char* generator : {"town", "city"}) {
        const auto level = recipe_for(generator, 1).generate(town_kit());
        const auto edited = level->with_edits({BlockEdit{{1, 0}, 3, rose}, BlockEdit{{0, 0}, 15}});
        EXPECT_THAT(edited->traits().notices,
                    ElementsAre(HasSubstr("edits[0] does not apply. This grid has no such plot.")));
        EXPECT_TRUE(*edited->build_chunk({}) == *level->build_chunk({}));
    }
}

TEST(Town, EditingOneBlockAtATimeGivesWhatTheRecipeDoesAndUndoingGivesWhatWas) {
    ThreadPool workers(2);
    for (const char* generator : {"town", "city"}) {
        LoadedLevel loaded({recipe_for(generator, 4), town_kit()}, workers);
        const Chunks before = loaded.chunks.resident();
        const auto expect_as = [&](const EditedLevel& level) {
            for (const ChunkCoord chunk : ChunkRange{{-2, -2}, {1, 1}}.chunks()) {
                ASSERT_TRUE(*loaded.chunks.resident().at(chunk) == *level.build_chunk(chunk));
            }
        };

        Random random(Seed(1));
        const TownPlan plan = plan_of<TownPlan>(*loaded.level, {{-1, -1}, {0, 0}});
        std::vector<Edit> edits;
        for (int count = 0; count < 40; ++count) {
            BlockEdit edit{plan.plots[random.index(plan.plots.size())].id};
            edit.storey = random.between(0, 2);
            edit.colour = random.chance(0.5F) ? std::optional(rose) : std::nullopt;
            edits.emplace_back(edit);
            loaded.set_edits(edits);
            expect_as(*loaded.level);
        }
        expect_as(*loaded.recipe.generate(town_kit()));
        EXPECT_FALSE(*loaded.chunks.resident().at({}) == *before.at({}));

        loaded.set_edits({});
        expect_as(*recipe_for(generator, 4).generate(town_kit()));
    }
}

TEST(Town, RailingsAndWallsKeepTheWalkerOnTheStreetsAndStepsLetASwimmerOut) {
    const auto level = town(2);
    ThreadPool workers(1);
    ChunkStreamer chunks(level, workers);
    chunks.wait_for({});

    int climbed = 0;
    int flights = 0;
    for (const Instance& it : gather(*level, *level->extent()).instances) {
        const Module module = town_kit()->pieces[it.piece].module.value();
        const glm::vec2 out = glm::normalize(on_plan(it.place({0, 0, 1}) - it.position));
        if (module == Module::railing && it.id % 8 == 0) {
            Walker walker(it.place({0, 0, -0.6F}));
            walker.advance(chunks, out * 7.0F, 0.4);
            ASSERT_GT(walker.feet().y, -0.01);
        } else if (module == Module::steps) {
            Walker swimmer(it.place({0, -3, 2.3F}));
            swimmer.advance(chunks, -out * 3.0F, 1.8);
            climbed += swimmer.feet().y > -0.3 ? 1 : 0;
            ++flights;
        }
    }
    EXPECT_GT(flights, 3);
    EXPECT_GE(climbed, flights * 3 / 4);
}

TEST(City, AChunkIsTheSameWhateverWasBuiltBeforeAndNoWardsBorderShows) {
    for (const ChunkCoord corner : {ChunkCoord{2, 2}, {15'625'002, -15'624'998}}) {
        const ChunkRange across_wards{{corner.x - 1, corner.z - 1}, corner};
        const auto level = recipe_for("city", 5, R"({"relax": 20})").generate(town_kit());
        const Inspection subject = Inspection(*level, *town_kit(), across_wards);
        EXPECT_THAT(faults_of(subject), IsEmpty());

        // Enough other wards to push these out of the cache.
        for (int ward = 1; ward <= 26; ++ward) {
            std::ignore = level->build_chunk({corner.x + std::int64_t{4} * ward, corner.z});
        }
        std::vector<ChunkCoord> order = across_wards.chunks();
        std::reverse(order.begin(), order.end());
        for (const ChunkCoord chunk : order) {
            EXPECT_TRUE(*level->build_chunk(chunk) == *subject.built.chunks.at(chunk));
        }
        for (int row = 0; row <= ground_squares; ++row) {
            EXPECT_EQ(
                (subject.built.chunks.at(corner)->ground->heights[{0, row}]),
                (subject.built.chunks.at({corner.x - 1, corner.z})->ground->heights[{32, row}]));
        }
    }
}

TEST(City, BridgesJoinTheStreetsOfAllIslands) {
    for (int seed = 0; seed < 4; ++seed) {
        const auto level =
            recipe_for("city", seed,
                       fmt::format(R"({{"relax": 0, "canals": {}}})", 0.25 * (seed + 1)))
                .generate(town_kit());
        const TownPlan plan = plan_of<TownPlan>(*level, ChunkRange::around({}, 6));
        std::vector<int> group(plan.plots.size());
        std::iota(group.begin(), group.end(), 0);
        const auto root = [&](int vertex) {
            while (group[vertex] != vertex) {
                vertex = group[vertex] = group[group[vertex]];
            }
            return vertex;
        };
        for (const auto& quad : plan.quads) {
            for (std::size_t i = 0; i < 4; ++i) {
                if (plan.plots[quad[i]].is_walked && plan.plots[quad[(i + 1) % 4]].is_walked) {
                    group[root(quad[i])] = root(quad[(i + 1) % 4]);
                }
            }
        }

        std::set<int> networks;
        for (int vertex = 0; vertex < std::ssize(plan.plots); ++vertex) {
            const TownPlan::Vertex& it = plan.plots[vertex];
            if (it.is_walked && it.surface != Surface::square &&
                Rect{{160, 160}, {672, 672}}.contains(it.position)) {
                networks.insert(root(vertex));
            }
        }
        EXPECT_EQ(networks.size(), 1) << seed;
    }
}

class SpoiltTown : public testing::Test {
protected:
    Inspection subject = Inspection(*town(2, R"({"rings": 5})"), *town_kit());
    TownPlan& plan = dynamic_cast<TownPlan&>(*subject.plan);
    const std::array<int, 4> quad = plan.quads[plan.quads.size() / 2];
};

TEST_F(SpoiltTown, AFlatOrFoldedQuadIsFound) {
    ASSERT_THAT(faults_of(subject), IsEmpty());
    glm::vec2& corner = plan.plots[quad[0]].position;
    const glm::vec2 between = (plan.plots[quad[1]].position + plan.plots[quad[3]].position) / 2.0F;
    corner = glm::mix(corner, between, 0.95F);
    EXPECT_THAT(faults_of(subject), Contains(HasSubstr("exceeds 165")));
    corner = glm::mix(corner, between, 2.0F);
    EXPECT_THAT(faults_of(subject), Contains(HasSubstr("concave")));
}

TEST_F(SpoiltTown, AHoleOrADoubledQuadIsFound) {
    plan.quads.push_back(quad);
    EXPECT_THAT(faults_of(subject), Contains(HasSubstr("More than two")));
    std::erase(plan.quads, quad);
    EXPECT_THAT(faults_of(subject),
                AllOf(Contains(HasSubstr("only one quad")), Contains(HasSubstr("V - E + F is 0"))));
}

TEST_F(SpoiltTown, AWallThatThePlanLacksCutsOffStreets) {
    Scene scene = *subject.built.chunks.at({});
    scene.add_barrier(OrientedBox::from_bounds({{-99, -9, 0}, {99, 9, 0.2F}}));
    subject.built.chunks[{}] = std::make_shared<const Scene>(scene);
    EXPECT_THAT(faults_of(subject), Contains(HasSubstr("A street cannot be reached")));
}

}  // namespace
}  // namespace undercroft
