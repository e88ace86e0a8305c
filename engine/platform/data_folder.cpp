#include "engine/platform/data_folder.h"

#include <dlfcn.h>
#include <link.h>

#include "engine/core/error.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

fs::path own_file() noexcept {
    static const char marker = 0;
    Dl_info info{};
    void* found = nullptr;
    dladdr1(&marker, &info, &found, RTLD_DL_LINKMAP);

    // Only a library has a name here.
    const auto* const object = static_cast<const link_map*>(found);
    std::error_code ignored;
    return fs::canonical(
        object != nullptr && *object->l_name != 0 ? object->l_name : "/proc/self/exe", ignored);
}

/// A library's name may be relative, so it is resolved before the working directory can change.
const fs::path binary_folder = own_file().parent_path();

}  // namespace

fs::path data_folder() {
    // The last is for a library in a folder such as lib/x86_64-linux-gnu.
    for (const char* const way : {"data", "../share/undercroft", "../../share/undercroft"}) {
        std::error_code ignored;
        if (fs::exists(binary_folder / way / "assets", ignored)) {
            return (binary_folder / way).lexically_normal();
        }
    }
    throw RunError("Undercroft's assets and shaders are not in " +
                   (binary_folder.parent_path() / "share/undercroft").string() +
                   ". Move its bin, lib and share folders together.");
}

}  // namespace undercroft
