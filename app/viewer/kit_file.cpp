#include "app/viewer/kit_file.h"

#include <fmt/core.h>

#include "app/viewer/recipe_file.h"
#include "engine/core/text.h"
#include "engine/platform/atomic_file.h"
#include "engine/platform/user_folders.h"
#include "generators/kit/kit_registry.h"
#include "generators/kit/manifest/manifest_edits.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

bool is_as_read(const fs::path& file, const UsersKit& kit) {
    try {
        FileLog unwatched;
        std::error_code absent;
        return fs::equivalent(file, kit.path, absent) &&
               read_manifest(file, unwatched).document == kit.as_read;
    } catch (const InputError&) {
        return false;
    }
}

/// A manifest that cannot be read is refused for its mistake, and not for being something else.
void check_is_kit(const fs::path& file) {
    try {
        if (!open_level_file(file).recipe) {
            return;
        }
    } catch (const InputError& mistake) {
        throw InputError(fmt::format("{} The file is not replaced.", mistake.what()));
    }
    throw InputError(file.string() +
                     ": this is not a kit's manifest, so it is not replaced. Choose another name.");
}

}  // namespace

fs::path save_kit(UsersKit& kit, fs::path target, bool may_replace) {
    if (target.empty()) {
        // The registry's copy of a manifest is for the files that were shared with it, and stays
        // so.
        const fs::path registry = kit_registry_folder();
        const bool is_copy = !registry.empty() && kit.path.string().starts_with(registry.string());
        target = kit.is_guessed || is_copy ? read_conventions(kit.manifest).folder : kit.path;
    }
    if (fs::is_directory(target)) {
        target /= manifest_name;
        may_replace = false;
    }
    if (lower_case(target.extension().string()) != ".json") {
        throw InputError(target.string() + ": a kit's manifest is a .json file.");
    }
    if (fs::exists(target) && fs::file_size(target) > 0) {
        check_is_kit(target);
    }

    const bool replaces = may_replace || is_as_read(target, kit);
    AtomicFile file(target,
                    replaces ? AtomicFile::IfPresent::replace : AtomicFile::IfPresent::renumber);
    file.write(manifest_text(kit.manifest, fs::absolute(target).parent_path(),
                             json_text_of(replaces ? target : kit.path)));
    const fs::path saved = file.commit();
    kit.has_unsaved_changes = false;
    return fs::absolute(saved).lexically_normal();
}

}  // namespace undercroft
