// What a frame of 1280 x 720 costs: at each quality, without instancing, and with few torches or
// many.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "app/export/headless.h"
#include "app/viewer/viewpoints.h"
#include "bench/support.h"
#include "engine/core/thread_pool.h"

namespace undercroft {
namespace {

constexpr glm::ivec2 picture_size{1280, 720};

/// The first frame, which compiles the shaders and draws the shadow maps, is not counted. `turn` is
/// in degrees a frame.
void measure(benchmark::State& state, LoadedLevel& loaded, const Chunks& chunks, Quality quality,
             float turn, const DrawMethod& method = {}) {
    Headless gl;
    state.SetLabel(gl.driver.name);
    gl.renderer.set_scene(loaded.kit, chunks);
    Frame frame =
        loaded.frame_from(first_camera(loaded, aspect_of(picture_size)), quality, picture_size);
    frame.method = method;
    gl.renderer.draw(frame);
    finish_drawing();

    while (state.KeepRunning()) {
        frame.camera.yaw += turn;
        frame.environment.animation_time += 0.016F;
        const FrameStats stats = gl.renderer.draw(frame);
        state.counters["triangles"] = static_cast<double>(stats.triangles);
        state.counters["calls"] = static_cast<double>(stats.draw_calls);
        finish_drawing();
    }
}

void default_level(benchmark::State& state, const char* generator, View view, Quality quality,
                   const DrawMethod& method) {
    Blueprint blueprint = blueprint_for(generator, Value::record());
    blueprint.recipe.view = view;
    ThreadPool workers;
    LoadedLevel loaded(blueprint, workers);
    measure(state, loaded, loaded.chunks.resident(), quality, 0, method);
}

/// The level with no lamp but `count` of its torches: the nearest to the start, or else some spread
/// evenly from the nearest to the furthest.
Chunks with_torches(const LoadedLevel& loaded, std::size_t count, bool is_spread) {
    const PieceIndex torch = loaded.kit->find_prop("torch").value();
    std::map<ChunkCoord, Scene> scenes;
    std::vector<std::tuple<double, ChunkCoord, const Instance*>> torches;
    for (const auto& [chunk, scene] : loaded.chunks.resident()) {
        Scene& bare = scenes[chunk];
        for (const Instance& instance : scene->instances) {
            const glm::dvec3 place = chunk.corner() + glm::dvec3(instance.position);
            if (instance.piece == torch) {
                torches.emplace_back(glm::distance(place, loaded.level->start().feet), chunk,
                                     &instance);
            } else {
                bare.instances.push_back(instance);
            }
        }
    }
    std::sort(torches.begin(), torches.end());
    for (std::size_t i = 0; i < count; ++i) {
        const auto [distance, chunk, instance] =
            torches.at(is_spread ? i * torches.size() / count : i);
        add_piece(scenes[chunk], *instance, *loaded.kit);
    }

    Chunks chunks;
    for (const auto& [chunk, scene] : scenes) {
        chunks[chunk] = std::make_shared<const Scene>(scene);
    }
    return chunks;
}

void torches(benchmark::State& state, std::size_t count, bool is_spread, Quality quality,
             float turn) {
    Blueprint blueprint =
        blueprint_for("dungeon", Value::record({{"width", 80}, {"depth", 70}, {"rooms", 70}}));
    blueprint.recipe.view = View::eye;
    ThreadPool workers;
    LoadedLevel loaded(blueprint, workers);
    measure(state, loaded, with_torches(loaded, count, is_spread), quality, turn);
}

const bool has_drawing = [] {
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        const std::string& name = quality_names()[static_cast<std::size_t>(quality)];
        for (const char* const generator : {"dungeon", "terrain", "town"}) {
            add_benchmark(fmt::format("frame/{}/above/{}", generator, name), default_level,
                          generator, View::orbit, quality, DrawMethod{});
            add_benchmark(fmt::format("frame/{}/eye/{}", generator, name), default_level, generator,
                          View::eye, quality, DrawMethod{});
        }
        if (quality != Quality::medium) {
            add_benchmark("torches/20_nearest/" + name, torches, 20, false, quality, 0);
            add_benchmark("torches/20_spread/" + name, torches, 20, true, quality, 0);
            add_benchmark("torches/500/" + name, torches, 500, false, quality, 0);
        }
    }
    for (const char* const generator : {"dungeon", "terrain"}) {
        add_benchmark(fmt::format("frame/{}/above/low_without_instancing", generator),
                      default_level, generator, View::orbit, Quality::low,
                      DrawMethod{.is_instanced = false});
    }
    for (const std::size_t count : {20, 500}) {
        add_benchmark("torches_turning/" + std::to_string(count) + "/high", torches, count, false,
                      Quality::high, 60)
            ->Iterations(6);
    }
    return true;
}();

}  // namespace
}  // namespace undercroft
