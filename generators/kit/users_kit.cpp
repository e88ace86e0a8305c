#include "generators/kit/users_kit.h"

#include "generators/kit/import/import_kit.h"
#include "generators/kit/manifest/manifest_edits.h"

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

}  // namespace

Kit UsersKit::read(Notices& notices, bool is_lenient, const Progress& progress) {
    store = std::make_unique<ModelStore>();
    store->log.progress = progress;
    ++readings;
    is_guessed = fs::is_directory(path) || is_model_file(path);
    Manifest next = manifest;
    if (has_unsaved_changes) {
        notices.emplace_back(
            "The kit keeps its unsaved corrections. Revert, on the Kit tab, drops them.");
    } else if (is_guessed) {
        ImportedKit imported = import_kit(path, *store);
        if (!is_lenient) {
            check_models_in_use({as_read, imported.manifest.base}, *store);
        }
        next = std::move(imported.manifest);
        notices.push_back(imported.summary +
                          " The Kit tab and 'undercroft kit import' give the reasons.");
    } else {
        next = read_manifest(path, store->log);
    }
    Kit kit = build(next, is_lenient, notices);
    manifest = std::move(next);
    as_read = has_unsaved_changes ? as_read : manifest.document;
    return kit;
}

Kit UsersKit::build(Manifest& next, bool is_lenient, Notices& notices) {
    try {
        next.is_lenient = false;
        return build_kit(next, *store, notices);
    } catch (const InputError&) {
        if (!is_lenient && !manifest.is_lenient) {
            throw;
        }
        next.is_lenient = true;
        return build_kit(next, *store, notices);
    }
}

}  // namespace undercroft
