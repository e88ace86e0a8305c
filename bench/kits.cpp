// What reading a kit costs.

#include <fmt/core.h>
#include <unistd.h>

#include "app/viewer/kit_file.h"
#include "bench/support.h"
#include "engine/platform/data_folder.h"
#include "generators/kit/users_kit.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

struct ScratchFolder {
    fs::path path = fs::temp_directory_path() / fmt::format("undercroft-bench-{}", getpid());

    ScratchFolder() { fs::create_directory(path); }
    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
};

/// Copies the finest meshes of the built-in dungeon kit, over and over, until that many are in use.
void write_kit(const fs::path& folder, int pieces) {
    const fs::path source = data_folder() / "assets/kits/dungeon";
    for (const char* const name : {"dungeon.mtl", "stone.png"}) {
        fs::copy(source / name, folder);
    }
    Notices notices;
    const Kit kit = load_kit(source / manifest_name, notices);
    for (int copies = 0, used = 0; used < pieces;) {
        for (const int last = copies + pieces - used; copies < last; ++copies) {
            const std::string& name = kit.pieces[copies % kit.pieces.size()].source.files.front();
            fs::copy(source / name, folder / fmt::format("{}_{}", copies, name));
        }
        used = static_cast<int>(UsersKit{folder}.read(notices).pieces.size());
    }
}

/// From files that the system has cached to a kit with coarser meshes and its gaps filled.
void load(benchmark::State& state, bool has_manifest) {
    const ScratchFolder folder;
    write_kit(folder.path, 200);
    Notices notices;
    UsersKit imported{folder.path};
    const Kit kit = imported.read(notices);
    const fs::path name = has_manifest ? save_kit(imported, {}) : folder.path;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(
            KitLibrary(data_folder() / "assets").load(name, "dungeon", notices));
    }

    state.counters["models"] =
        static_cast<double>(imported.manifest.document["pieces"].items().size());
    for (const Piece& piece : kit.pieces) {
        state.counters["triangles"] += static_cast<double>(piece.mesh().triangle_count());
    }
}

const bool has_kits = [] {
    add_benchmark("kit_200/folder", load, false);
    add_benchmark("kit_200/manifest", load, true);
    return true;
}();

}  // namespace
}  // namespace undercroft
