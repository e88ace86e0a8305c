// What a slider's step and a streamed chunk cost.

#include <benchmark/benchmark.h>

#include "app/export/headless.h"
#include "app/viewer/loaded_level.h"
#include "bench/support.h"
#include "engine/core/thread_pool.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

/// From a new seed to its instances on the GPU, by the same calls as the window makes.
void regenerate_and_upload(benchmark::State& state, const std::string& generator,
                           const Value& parameters) {
    Blueprint blueprint = blueprint_for(generator, parameters);
    Headless gl;
    ThreadPool workers;
    gl.renderer.set_scene(blueprint.kit, {});

    int seed = 0;
    while (state.KeepRunning()) {
        blueprint.recipe.seed = std::to_string(++seed);
        const LoadedLevel loaded(blueprint, workers);
        gl.renderer.set_scene(loaded.kit, loaded.chunks.resident());
        finish_drawing();
    }
}

void build_chunk(benchmark::State& state, const std::string& generator) {
    const Blueprint blueprint = blueprint_for(generator, Value::record());
    const auto level = blueprint.recipe.generate(blueprint.kit);
    for (ChunkCoord chunk; state.KeepRunning(); ++chunk.x) {
        benchmark::DoNotOptimize(level->build_chunk(chunk));
    }
}

const bool has_generation = [] {
    add_benchmark("regenerate_and_upload/room_40x40", regenerate_and_upload, "room",
                  Value::record({{"width", 40}, {"depth", 40}}));
    add_benchmark("regenerate_and_upload/terrain_no_undergrowth", regenerate_and_upload, "terrain",
                  Value::record({{"undergrowth", 0}}));
    for (const Generator& generator : generators()) {
        add_benchmark("regenerate_and_upload/" + generator.name, regenerate_and_upload,
                      generator.name, Value::record());
        if (generator.endless) {
            add_benchmark("build_chunk/" + generator.name, build_chunk, generator.name);
        }
    }
    return true;
}();

}  // namespace
}  // namespace undercroft
