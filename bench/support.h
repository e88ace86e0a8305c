#pragma once

#include <benchmark/benchmark.h>

#include "engine/core/setting.h"
#include "engine/platform/data_folder.h"
#include "generators/recipe/blueprint.h"

namespace undercroft {

/// With the built-in kit, and seed 0.
inline Blueprint blueprint_for(const std::string& generator, const Value& parameters) {
    KitLibrary kits(data_folder() / "assets");
    Notices notices;
    Recipe recipe{.generator = generator, .seed = "0"};
    recipe.set_parameters(Setting(parameters, "benchmark"));
    return prepare_blueprint(recipe, {}, {}, kits, notices);
}

/// Every chunk of a finite level, however large.
inline Chunks all_chunks(const Level& level) {
    Chunks chunks;
    for (const ChunkCoord chunk : level.extent().value().chunks()) {
        chunks[chunk] = level.build_chunk(chunk);
    }
    return chunks;
}

/// Timed by the clock on the wall, in milliseconds.
template <typename... Arguments>
auto* add_benchmark(const std::string& name, Arguments... arguments) {
    return benchmark::RegisterBenchmark(name.c_str(), arguments...)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

}  // namespace undercroft
