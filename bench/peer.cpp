#include "bench/peer.h"

#include <fmt/core.h>

#include <cstdio>

namespace undercroft {

std::int64_t time_peer(benchmark::State& state, const std::string& command) {
    std::int64_t total = 0;
    while (state.KeepRunning()) {
        const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
        long count = 0;
        double seconds = 0;
        if (!output || std::fscanf(output.get(), "%ld %lf", &count, &seconds) != 2) {
            state.SkipWithError("The peer did not run. bench/run installs it.");
            return 0;
        }
        state.SetIterationTime(seconds);
        total += count;
    }
    return total;
}

std::string node_command(const std::string& script, const std::string& arguments) {
    return fmt::format("node \"{}/peers/{}\" {}", UNDERCROFT_BENCH_FOLDER, script, arguments);
}

}  // namespace undercroft
