#pragma once

#include "bench/support.h"

namespace undercroft {

/// Runs a peer's shell command for each iteration. It prints a count and its own seconds, so that
/// starting it is left out. Returns the sum of the counts.
std::int64_t time_peer(benchmark::State& state, const std::string& command);

/// The command for a script in `bench/peers`.
std::string node_command(const std::string& script, const std::string& arguments);

template <typename... Arguments>
void add_peer(const std::string& name, Arguments... arguments) {
    benchmark::RegisterBenchmark(name.c_str(), arguments...)
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

}  // namespace undercroft
