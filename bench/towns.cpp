// What a town's grid costs, and a click on it.

#include "app/export/headless.h"
#include "app/viewer/viewpoints.h"
#include "bench/support.h"
#include "engine/core/thread_pool.h"
#include "generators/levels/town/town.h"
#include "generators/settlement/block_building.h"

namespace undercroft {
namespace {

void grid(benchmark::State& state, int rings) {
    std::int64_t quads = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        quads += std::ssize(make_town_grid({.rings = rings}, Seed(seed)).quads());
    }
    state.SetItemsProcessed(quads);
}

/// The plan and every chunk, on one thread.
void whole_town(benchmark::State& state, int rings) {
    Blueprint blueprint = blueprint_for("town", Value::record({{"rings", rings}}));
    for (int seed = 0; state.KeepRunning(); ++seed) {
        blueprint.recipe.seed = std::to_string(seed);
        const auto level = blueprint.recipe.generate(blueprint.kit);
        for (const ChunkCoord chunk : level->extent().value().chunks()) {
            benchmark::DoNotOptimize(level->build_chunk(chunk));
        }
    }
}

/// From a random place in the first view to new instances and lamps on the GPU, by the same calls
/// as the window makes. Every third click removes a block.
void click(benchmark::State& state, const char* generator, const Value& parameters) {
    Headless gl;
    ThreadPool workers;
    LoadedLevel loaded(blueprint_for(generator, parameters), workers);
    gl.renderer.set_scene(loaded.kit, loaded.chunks.resident());
    const Camera camera = first_camera(loaded, 16.0F / 9);

    Random random(Seed(1));
    std::vector<Edit> edits;
    std::vector<double> times_ms;
    while (state.KeepRunning()) {
        const Stopwatch stopwatch;
        const float x = random.uniform(-0.8F, 0.8F);
        const Aim aim = loaded.level->as<BlockBuilding>()->aim(
            camera.ray_through({x, random.uniform(-0.6F, 0.6F)}),
            range_of(loaded.chunks.resident()));
        if (edits.size() % 3 == 2 && aim.remove) {
            edits.emplace_back(BlockEdit{aim.remove->plot, aim.remove->storey});
        } else if (aim.add) {
            edits.emplace_back(BlockEdit{aim.add->plot, aim.add->storey, Colour{0xEE9484}});
        }
        loaded.set_edits(edits);
        gl.renderer.set_scene(loaded.kit, loaded.chunks.resident());
        finish_drawing();
        times_ms.push_back(stopwatch.elapsed_ms());
    }
    std::sort(times_ms.begin(), times_ms.end());
    state.counters["p95_ms"] = times_ms[times_ms.size() * 95 / 100];
}

const bool has_towns = [] {
    for (const int rings : {5, 10, 20}) {
        add_benchmark("town_grid/" + std::to_string(rings), grid, rings);
        add_benchmark("town_whole/" + std::to_string(rings), whole_town, rings);
    }
    constexpr int clicks = 300;
    add_benchmark("town_click/8", click, "town", Value::record())->Iterations(clicks);
    add_benchmark("town_click/20", click, "town", Value::record({{"rings", 20}}))
        ->Iterations(clicks);
    add_benchmark("town_click/city", click, "city", Value::record())->Iterations(clicks);
    return true;
}();

}  // namespace
}  // namespace undercroft
