#include "app/level/users_kit.h"

#include "app/level/recipe_file.h"
#include "engine/core/text.h"
#include "engine/platform/atomic_file.h"
#include "engine/scene/importing/import_kit.h"
#include "engine/scene/loading/manifest_edits.h"

namespace undercroft {

namespace fs = std::filesystem;

namespace {

/// An import leaves out what it cannot read. A model that was in use must not go that way.
void check_models_in_use(const Manifest& imported, ModelStore& store) {
    for (const Value& entry : imported.document["pieces"].items()) {
        for (const Value& file : entry["files"].items()) {
            if (entry["role"].text() != unused_role && fs::exists(imported.base / file.text())) {
                store.model(imported.base / file.text());
            }
        }
    }
}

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

}  // namespace

Kit UsersKit::read(Notices& notices) {
    store = std::make_unique<ModelStore>();
    ++readings;
    is_guessed = fs::is_directory(path) || is_model_file(path);
    Manifest next = manifest;
    if (has_unsaved_changes) {
        notices.emplace_back(
            "The kit keeps its unsaved corrections. Revert, on the Kit tab, drops them.");
    } else if (is_guessed) {
        ImportedKit imported = import_kit(path, *store);
        check_models_in_use({as_read, imported.manifest.base}, *store);
        next = std::move(imported.manifest);
        notices.push_back(imported.summary +
                          " The Kit tab and 'undercroft kit import' give the reasons.");
    } else {
        next = read_manifest(path, store->log);
    }
    Kit kit = build_kit(next, *store, notices);
    manifest = std::move(next);
    as_read = has_unsaved_changes ? as_read : manifest.document;
    return kit;
}

fs::path UsersKit::save(fs::path target, bool may_replace) {
    if (target.empty()) {
        target = is_guessed ? manifest.base : path;
    }
    if (fs::is_directory(target)) {
        target /= manifest_name;
        may_replace = false;
    }
    if (lower_case(target.extension().string()) != ".json") {
        throw InputError(target.string() + ": a kit's manifest is a .json file.");
    }
    if (fs::exists(target) && !is_kit_file(target)) {
        throw InputError(
            target.string() +
            ": this is not a kit's manifest, so it is not replaced. Choose another name.");
    }
    AtomicFile file(target, may_replace || is_as_read(target, *this)
                                ? AtomicFile::IfPresent::replace
                                : AtomicFile::IfPresent::renumber);
    file.write(manifest_text(manifest, fs::absolute(target).parent_path()));
    const fs::path saved = file.commit();
    has_unsaved_changes = false;
    return fs::absolute(saved).lexically_normal();
}

}  // namespace undercroft
