// What the open world costs the main thread as it streams, and the workers for each chunk.

#include <thread>

#include "app/export/headless.h"
#include "app/viewer/loaded_level.h"
#include "bench/support.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/memory_trimmer.h"
#include "generators/levels/world/parameters.h"

namespace undercroft {
namespace {

constexpr int crossings = 1000;
constexpr double stride_m = 1;

/// The viewer goes east, at eight times a sprint if frames came 60 to a second. Drawing is left
/// out, and a short pause stands for it, during which the workers have the cores to themselves.
void stream(benchmark::State& state, glm::dvec3 viewer) {
    constexpr std::chrono::milliseconds pause{2};
    Headless gl;
    const MemoryTrimmer trimmer;
    ThreadPool workers;
    LoadedLevel loaded(blueprint_for("world", Value::record()), workers);
    loaded.chunks.settle(viewer);
    gl.renderer.set_scene(loaded.kit, loaded.chunks.resident());

    std::vector<double> times_ms;
    double late = 0;
    while (state.KeepRunning()) {
        viewer.x += stride_m;
        const Stopwatch stopwatch;
        loaded.chunks.update(viewer);
        gl.renderer.set_scene(loaded.kit, loaded.chunks.resident(), {},
                              loaded.chunks.allowance_ms());
        times_ms.push_back(stopwatch.elapsed_ms());
        state.SetIterationTime(times_ms.back() / 1000);
        late += loaded.chunks.has_arrived(viewer, 1) ? 0 : 1;
        std::this_thread::sleep_for(pause);
    }
    std::sort(times_ms.begin(), times_ms.end());
    state.counters["p99_ms"] = times_ms[times_ms.size() * 99 / 100];
    state.counters["worst_ms"] = times_ms.back();
    state.counters["frames_without_ground"] = late;
    state.counters["chunks"] = static_cast<double>(loaded.chunks.loaded_total());
}

/// On one thread, row by row over 2 km, so that sites and roads are shared as they really are.
void build_one(benchmark::State& state, ChunkDetail detail) {
    constexpr std::int64_t row = 32;
    const Blueprint blueprint = blueprint_for("world", Value::record());
    const auto level = blueprint.recipe.generate(blueprint.kit);
    for (std::int64_t index = 0; state.KeepRunning(); ++index) {
        benchmark::DoNotOptimize(level->build_chunk({index % row, index / row}, detail));
    }
}

const bool has_world = [] {
    for (const auto& [name, viewer] : {std::pair("surface", glm::dvec3(0, 10, 20)),
                                       {"depths", {0, depths_floor_m, 20}},
                                       {"far_out", {-1e9, 10, 1e9}}}) {
        benchmark::RegisterBenchmark((std::string("long_world_stream/") + name).c_str(), stream,
                                     viewer)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond)
            ->Repetitions(1)
            ->Iterations(static_cast<std::int64_t>(crossings * chunk_size_m / stride_m));
    }
    for (const auto& [name, detail] : {std::pair("whole", ChunkDetail::whole),
                                       {"surface", ChunkDetail::surface},
                                       {"middle", ChunkDetail::middle},
                                       {"far", ChunkDetail::far}}) {
        add_benchmark(std::string("world_chunk/") + name, build_one, detail);
    }
    return true;
}();

}  // namespace
}  // namespace undercroft
