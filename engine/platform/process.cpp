#include "engine/platform/process.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

#include "engine/core/error.h"

namespace undercroft {

std::filesystem::path data_folder() {
    std::filesystem::path folder =
        std::filesystem::read_symlink("/proc/self/exe").parent_path() / "data";
    if (!std::filesystem::exists(folder / "shaders")) {
        throw RunError(folder.string() + " is missing. Keep the program beside its data folder.");
    }
    return folder;
}

double resident_memory_mb() {
    double total_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> total_pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void work_in_background() {
    // On Linux both apply to the thread alone. If either is refused, frames are only less even.
    constexpr int niceness = 4;
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
}

}  // namespace undercroft
