// What a level's size costs a frame, and what a second thread buys.

#include <fmt/core.h>

#include "app/export/headless.h"
#include "app/viewer/viewpoints.h"
#include "bench/heap.h"
#include "bench/support.h"
#include "engine/core/thread_pool.h"

namespace undercroft {
namespace {

/// The time is our own, for keeping the scene in step, culling it and listing what is left. The
/// driver's is left out. With no camera, it is seen from eye level.
void million(benchmark::State& state, const std::optional<Camera>& camera, float turn_degrees) {
    Blueprint blueprint = blueprint_for("maze", Value::record({{"width", 561}, {"depth", 561}}));
    blueprint.recipe.view = View::eye;
    ThreadPool workers;
    LoadedLevel loaded(blueprint, workers);
    const Chunks chunks = all_chunks(*loaded.level);
    Frame frame = loaded.frame_from(first_camera(loaded, 16.0F / 9), Quality::low, {160, 90});
    frame.camera = camera.value_or(frame.camera);
    Headless gl;
    gl.renderer.set_scene(loaded.kit, chunks);

    // The same frames are drawn once before, so that shaders are compiled and lists have grown.
    for (int frames = 0; frames < state.max_iterations; ++frames) {
        gl.renderer.draw(frame);
        frame.camera.yaw += turn_degrees;
    }
    gl.renderer.draw(frame);

    FrameStats stats;
    std::size_t allocations = 0;
    while (state.KeepRunning()) {
        finish_drawing();
        frame.camera.yaw -= turn_degrees;
        const HeapWatch heap;
        const Stopwatch stopwatch;
        gl.renderer.set_scene(loaded.kit, chunks);
        const double scene_ms = stopwatch.elapsed_ms();
        stats = gl.renderer.draw(frame);
        allocations += heap.allocations();
        state.SetIterationTime((scene_ms + stats.culling_ms) / 1000);
    }
    const auto total = static_cast<double>(stats.instances_total);
    state.counters["instances"] = total;
    state.counters["drawn"] = static_cast<double>(stats.instances_drawn);
    state.counters["uploaded"] = static_cast<double>(stats.instances_listed);
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["gpu_bytes_each"] = static_cast<double>(gl.renderer.pool_stats().bytes) / total;
}

/// One view of a dungeon of 256 x 256 cells, with all of it there or only the nearest tenth.
void indoors(benchmark::State& state, std::size_t divisor) {
    Blueprint blueprint =
        blueprint_for("dungeon", Value::record({{"width", 256}, {"depth", 256}, {"rooms", 300}}));
    blueprint.recipe.view = View::eye;
    ThreadPool workers;
    LoadedLevel loaded(blueprint, workers);
    Frame frame = loaded.frame_from(first_camera(loaded, 16.0F / 9), Quality::low, {1280, 720});

    std::vector<ChunkCoord> nearest = loaded.level->extent().value().chunks();
    const auto distance = [&](ChunkCoord it) {
        return glm::distance(it.corner() + double{chunk_size_m / 2}, frame.camera.position);
    };
    std::sort(nearest.begin(), nearest.end(),
              [&](ChunkCoord a, ChunkCoord b) { return distance(a) < distance(b); });
    Chunks chunks;
    for (const ChunkCoord chunk : std::span(nearest).first(nearest.size() / divisor)) {
        chunks[chunk] = loaded.level->build_chunk(chunk);
    }
    Headless gl;
    gl.renderer.set_scene(loaded.kit, chunks);
    do {
        frame.camera.position.x += 1e-4;
        gl.renderer.draw(frame);
        finish_drawing();
    } while (state.KeepRunning());
}

/// Where a frame's time goes, looking all round from the start. Each pass is waited for, so their
/// sum is more than a frame takes.
void passes(benchmark::State& state, const char* generator, const char* seed) {
    Blueprint blueprint = blueprint_for(generator, Value::record());
    blueprint.recipe.view = View::eye;
    blueprint.recipe.seed = seed;
    ThreadPool workers;
    LoadedLevel loaded(blueprint, workers);
    loaded.chunks.wait_for(loaded.level->start().feet);
    Frame frame = loaded.frame_from(first_camera(loaded, 16.0F / 9), Quality::low, {640, 360});
    frame.method.is_timed = true;

    Headless gl;
    gl.renderer.set_scene(loaded);
    const auto turn = [&] {
        frame.camera.yaw += 15;
        return gl.renderer.draw(frame).triangles;
    };
    const auto add = [&](const char* name, double amount) {
        state.counters[name].value += amount;
        state.counters[name].flags = benchmark::Counter::kAvgIterations;
    };
    for (int warming = 0; warming < state.max_iterations; ++warming) {
        turn();
    }
    while (state.KeepRunning()) {
        const HeapWatch heap;
        const std::size_t triangles = turn();
        add("allocations", static_cast<double>(heap.allocations()));
        add("triangles", static_cast<double>(triangles));
        for (std::size_t pass = 0; pass < pass_names.size(); ++pass) {
            const PassTime& time = gl.renderer.pass_times().at(pass);
            add(pass_names.at(pass), time.cpu_ms + time.gpu_ms);
        }
    }
}

/// The chunks of `depths` round one far place after another.
void streamed(benchmark::State& state, int threads) {
    const Blueprint blueprint = blueprint_for("depths", Value::record());
    const auto level = blueprint.recipe.generate(blueprint.kit);
    ThreadPool workers(threads);
    for (std::int64_t place = 0; state.KeepRunning(); place += 100) {
        std::vector<std::future<std::shared_ptr<const Scene>>> jobs;
        for (const ChunkCoord chunk : ChunkRange::around({place, 0}, 3).chunks()) {
            jobs.push_back(workers.submit([&level, chunk] { return level->build_chunk(chunk); }));
        }
        for (auto& job : jobs) {
            job.get();
        }
    }
}

const bool has_budgets = [] {
    const auto add_million = [](const char* name, const std::optional<Camera>& camera,
                                float turn_degrees) {
        benchmark::RegisterBenchmark(fmt::format("million/{}", name).c_str(), million, camera,
                                     turn_degrees)
            ->UseManualTime()
            ->Iterations(camera ? 5 : 50)
            ->Unit(benchmark::kMillisecond);
    };
    const Camera above{View::fly, {1122, 1500, 1122}, 0, -89};
    add_million("eye/turning", std::nullopt, 2);
    add_million("above/still", above, 0);
    add_million("above/turning", above, 2);
    add_million("across/turning", Camera{View::fly, {0, 80, 0}, 40, -15}, 2);
    for (const char* generator : {"depths", "world"}) {
        for (const char* seed : {"1", "2", "3"}) {
            add_benchmark(fmt::format("passes/{}/{}", generator, seed), passes, generator, seed)
                ->Iterations(24);
        }
    }
    add_benchmark("indoors/whole", indoors, 1);
    add_benchmark("indoors/a_tenth", indoors, 10);
    add_benchmark("threads/1", streamed, 1);
    add_benchmark("threads/2", streamed, 2);
    return true;
}();

}  // namespace
}  // namespace undercroft
