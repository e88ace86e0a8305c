#include "engine/platform/process.h"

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

}  // namespace undercroft
