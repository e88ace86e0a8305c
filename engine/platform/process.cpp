#include "engine/platform/process.h"

#include <unistd.h>

#include <fstream>

namespace undercroft {

double resident_memory_mb() {
    double total_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> total_pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace undercroft
