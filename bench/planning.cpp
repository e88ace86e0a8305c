// Planning and furnishing dungeons and mazes on one thread, at sizes ten times apart in cells.

#include <benchmark/benchmark.h>

#include "bench/heap.h"
#include "bench/peer.h"
#include "engine/platform/data_folder.h"
#include "generators/kit/kit_library.h"
#include "generators/levels/dungeon/dungeon.h"
#include "generators/levels/maze/maze.h"
#include "generators/levels/maze/passages.h"
#include "generators/recipe/recipe.h"

namespace undercroft {
namespace {

/// Runs `work` on one seed after another.
template <typename Work>
void measure(benchmark::State& state, Work work) {
    const HeapWatch heap;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        benchmark::DoNotOptimize(work(Seed(seed)));
    }
    state.counters["peak_mb"] = heap.peak_mb();
}

DungeonParameters dungeon_of(const benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    return {.width = side, .depth = side, .rooms = static_cast<int>(state.range(1))};
}

MazeParameters maze_of(const benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    return {.width = side, .depth = side};
}

std::shared_ptr<const Kit> built_in_kit() {
    Notices notices;
    return KitLibrary(data_folder() / "assets").load("dungeon", "dungeon", notices);
}

void dungeon_laid_out(benchmark::State& state) {
    measure(state, [&](Seed seed) {
        Notices notices;
        IndoorPlan layout = plan_dungeon(dungeon_of(state), seed, notices);
        if (std::ssize(layout.rooms) != state.range(1)) {
            state.SkipWithError("Not all the rooms fit.");
        }
        return layout;
    });
}

/// Laying out is included.
void dungeon_furnished(benchmark::State& state) {
    const auto kit = built_in_kit();
    measure(state,
            [&](Seed seed) { return all_chunks(*generate_dungeon(dungeon_of(state), seed, kit)); });
}

void maze_dug(benchmark::State& state) {
    const GridPoint size(static_cast<int>(state.range(0)));
    measure(state, [&](Seed seed) { return dig_maze(size, 0, seed, nullptr); });
}

void maze_laid_out(benchmark::State& state) {
    measure(state, [&](Seed seed) { return plan_maze(maze_of(state), seed); });
}

void maze_furnished(benchmark::State& state) {
    const auto kit = built_in_kit();
    measure(state,
            [&](Seed seed) { return all_chunks(*generate_maze(maze_of(state), seed, kit)); });
}

void dungeon_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Args({81, 30})
        ->Args({256, 300})
        ->Args({810, 3000})
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

void maze_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(101)->Arg(317)->Arg(1001)->Unit(benchmark::kMillisecond)->UseRealTime();
}

void rot_js(benchmark::State& state, const std::string& arguments) {
    state.counters["count"] =
        static_cast<double>(time_peer(state, node_command("rot.js", arguments)));
}

const bool has_planning = [] {
    for (const std::string maker : {"EllerMaze", "IceyMaze", "DividedMaze"}) {
        add_peer("rot-js/" + maker, rot_js, maker + " 1001");
    }
    add_peer("rot-js/Digger", rot_js, "Digger 256");
    return true;
}();

BENCHMARK(dungeon_laid_out)->Apply(dungeon_sizes);
BENCHMARK(dungeon_furnished)->Apply(dungeon_sizes);
BENCHMARK(maze_dug)->Apply(maze_sizes);
BENCHMARK(maze_laid_out)->Apply(maze_sizes);
BENCHMARK(maze_furnished)->Apply(maze_sizes);

}  // namespace
}  // namespace undercroft
