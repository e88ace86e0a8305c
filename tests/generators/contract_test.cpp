#include "engine/core/json.h"
#include "generators/levels/registry.h"
#include "generators/recipe/recipe_format.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

/// What every generator in the registry must do.
class EveryGenerator : public testing::TestWithParam<std::string> {
protected:
    static std::shared_ptr<const Kit> kit() { return own_kit(GetParam()); }
    static Recipe recipe(const std::string& seed = "42") {
        return make_recipe(GetParam(), seed, "{}", *kit());
    }
};

INSTANTIATE_TEST_SUITE_P(Registry, EveryGenerator, testing::ValuesIn(generator_names()),
                         [](const auto& test) { return test.param; });

TEST_P(EveryGenerator, SavesEveryParameterAndReadsItBack) {
    Recipe saved = recipe("a \"text\" seed é");
    saved.look.props = false;
    saved.camera = Camera{View::orbit, {1e9 + 0.1, 20.3, -7}, 33.3F, -41.7F, 55.5F};

    const Value json = parse_json(pretty_json(write_recipe(saved)), "test");
    EXPECT_EQ(json["parameters"].keys(), keys_of(find_generator(GetParam()).parameters));
    EXPECT_TRUE(read_recipe(Setting(json, "test")) == saved);
}

TEST_P(EveryGenerator, WorksOrRefusesWithEverySliderAtOneEndOrTheOther) {
    int built = 0;
    for (int trial = 0; trial < 8; ++trial) {
        Random random{Seed(trial)};
        Value ends = Value::record();
        for (const Parameter& it : find_generator(GetParam()).parameters) {
            const bool is_high = trial < 2 ? trial == 1 : random.chance(0.5F);
            if (it.type == ParameterType::real || it.type == ParameterType::integer) {
                ends.set(it.key, is_high ? it.max : it.min);
            } else if (it.type == ParameterType::flag) {
                ends.set(it.key, is_high);
            }
        }
        SCOPED_TRACE(compact_json(ends));
        Recipe changed = recipe();
        changed.set_parameters(Setting(ends, "test"));
        try {
            const auto level = changed.generate(kit());
            const auto scene = level->build_chunk(ChunkCoord::containing(level->start().feet));
            EXPECT_TRUE(std::isfinite(glm::length(level->start().feet)));
            for (const Instance& it : scene->instances) {
                ASSERT_LT(glm::length(it.position) + glm::length(it.scale), 1e4F);
            }
            built += scene->bounds.empty() ? 0 : 1;
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), testing::ContainsRegex("limit|at most|above 0"));
        }
    }
    EXPECT_GE(built, 4);
}

TEST_P(EveryGenerator, WorksAtEachEndOfEachSliderAndRefusesBeyondIt) {
    for (const Parameter& parameter : find_generator(GetParam()).parameters) {
        SCOPED_TRACE(parameter.key);
        EXPECT_TRUE(parameter.help.ends_with('.'));
        if (parameter.type != ParameterType::real && parameter.type != ParameterType::integer) {
            continue;
        }
        for (const auto& [end, beyond] :
             {std::pair(parameter.min, parameter.min - 1), {parameter.max, parameter.max + 1}}) {
            Recipe changed = recipe();
            const Value outside = Value::record({{parameter.key, beyond}});
            EXPECT_THAT(refusal_of([&] { changed.set_parameters(Setting(outside, "test")); }),
                        HasSubstr("out of range"));

            changed.set_parameters(Setting(Value::record({{parameter.key, end}}), "test"));
            const auto level = changed.generate(kit());
            // A lone room may be too small to stand in.
            if (GetParam() != "room") {
                EXPECT_THAT(faults_of(Inspection(*level, *kit(), ChunkRange{})), IsEmpty());
            }
            const Scene scene =
                gather(*level, level->extent().value_or(ChunkRange{{-1, 0}, {0, 0}}));
            EXPECT_TRUE(!scene.instances.empty() || level->plan({})->part<LandPlan>() != nullptr);
            for (const Instance& instance : scene.instances) {
                ASSERT_TRUE(std::isfinite(glm::length(instance.position) +
                                          glm::length(instance.scale) + instance.yaw));
            }
        }
    }
}

}  // namespace
}  // namespace undercroft
