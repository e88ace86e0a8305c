// Noise and Poisson-disk sampling on one thread, beside what a user might pick instead.

#include <fmt/core.h>
#include <hwy/targets.h>

// Compiled here, with our own flags and open to inlining, rather than called in a shared library.
#define STB_PERLIN_IMPLEMENTATION
#include <libtcod/noise.h>
#include <stb_perlin.h>

#include "bench/peer.h"
#include "generators/algorithms/noise/noise.h"
#include "generators/algorithms/poisson_disk.h"

namespace undercroft {
namespace {

constexpr GridRect tile{{0, 0}, {128, 128}};
constexpr Fractal five_octaves{NoiseKind::perlin, 0.013F, 5, 2, 0.5F};

constexpr float square_side = 1000;
constexpr float radius = 2;

void noise_tiles(benchmark::State& state, std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    const Noise noise(five_octaves, Seed(1));
    for (SampleCoord origin(0); state.KeepRunning(); origin.x += tile.max.x) {
        benchmark::DoNotOptimize(noise.fill({origin, tile}));
    }
    state.SetItemsProcessed(state.iterations() * tile.area());
    hwy::SetSupportedTargetsForTest(0);
}

/// It has only three dimensions, so it blends eight corners where ours blends four.
void stb_tiles(benchmark::State& state) {
    for (int origin = 0; state.KeepRunning(); origin += tile.max.x) {
        Grid<float> values(tile, 0);
        for (const GridPoint point : tile) {
            const glm::vec2 at = glm::vec2(point.x + origin, point.y) * five_octaves.frequency;
            values[point] = stb_perlin_fbm_noise3(at.x, 0, at.y, five_octaves.lacunarity,
                                                  five_octaves.gain, five_octaves.octaves);
        }
        benchmark::DoNotOptimize(values);
    }
    state.SetItemsProcessed(state.iterations() * tile.area());
}

void libtcod_tiles(benchmark::State& state) {
    const std::unique_ptr<TCOD_Noise, void (*)(TCOD_Noise*)> noise(
        TCOD_noise_new(2, TCOD_NOISE_DEFAULT_HURST, five_octaves.lacunarity, nullptr),
        TCOD_noise_delete);
    TCOD_noise_set_type(noise.get(), TCOD_NOISE_PERLIN);
    for (int origin = 0; state.KeepRunning(); origin += tile.max.x) {
        Grid<float> values(tile, 0);
        for (const GridPoint point : tile) {
            glm::vec2 at = glm::vec2(point.x + origin, point.y) * five_octaves.frequency;
            values[point] = TCOD_noise_get_fbm(noise.get(), &at.x, five_octaves.octaves);
        }
        benchmark::DoNotOptimize(values);
    }
    state.SetItemsProcessed(state.iterations() * tile.area());
}

/// Density is in points to a square of the radius.
void count_points(benchmark::State& state, std::int64_t points) {
    state.SetItemsProcessed(points);
    state.counters["density"] = static_cast<double>(points) /
                                static_cast<double>(state.iterations()) * radius * radius /
                                (square_side * square_side);
}

void our_points(benchmark::State& state) {
    std::int64_t points = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        points += std::ssize(poisson_disk({{0, 0}, glm::vec2(square_side)}, radius, Seed(seed)));
    }
    count_points(state, points);
}

void npm_points(benchmark::State& state) {
    count_points(state, time_peer(state, node_command("poisson.js",
                                                      fmt::format("{} {}", square_side, radius))));
}

const bool has_sampling = [] {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        add_benchmark(fmt::format("perlin/{}", hwy::TargetName(target)), noise_tiles, target);
    }
    add_benchmark("perlin/stb_perlin_fbm_noise3", stb_tiles);
    add_benchmark("perlin/libtcod", libtcod_tiles);
    add_benchmark("perlin/undercroft", noise_tiles, 0);
    add_benchmark("poisson/undercroft", our_points);
    add_peer("poisson/fast-2d-poisson-disk-sampling", npm_points);
    return true;
}();

}  // namespace
}  // namespace undercroft
