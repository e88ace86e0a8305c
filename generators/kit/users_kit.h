#pragma once

#include "generators/kit/manifest/kit_loader.h"

namespace undercroft {

constexpr const char* manifest_name = "kit.json";

/// A kit that is not built in: its manifest, read or guessed, and the files that it has read.
struct UsersKit {
    std::filesystem::path path;  ///< Of the manifest, or of the folder or model that was imported.
    Manifest manifest;
    std::unique_ptr<ModelStore> store = std::make_unique<ModelStore>();
    Value as_read;  ///< The manifest, before any unsaved changes.
    bool is_guessed = false;
    bool has_unsaved_changes = false;
    int readings = 0;

    /// All but what it has read, for another thread to read it afresh.
    [[nodiscard]] UsersKit unread_copy() const {
        return {path, manifest, nullptr, as_read, is_guessed, has_unsaved_changes, readings};
    }

    /// Reads or guesses the manifest, unless it has unsaved changes, and builds the kit from files
    /// that are read afresh. If that throws an `InputError`, the manifest stays as it was, and the
    /// store watches what was tried.
    /// If it `is_lenient`, a manifest's pieces that cannot be read are left out, then and from then
    /// on.
    Kit read(Notices& notices, bool is_lenient = false, const Progress& progress = ignore_progress);

    /// Builds a manifest from the store, and marks it as lenient if it had to be.
    Kit build(Manifest& next, bool is_lenient, Notices& notices);
};

}  // namespace undercroft
