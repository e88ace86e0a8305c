#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/viewer/kit_file.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "generators/kit/import/import_kit.h"
#include "generators/kit/manifest/manifest_edits.h"
#include "generators/kit/users_kit.h"

namespace undercroft {
namespace {

std::string describe(const Value& entry) {
    std::string guesses;
    for (const char* const key : {"turn", "scale", "size", "offset"}) {
        if (entry[key].kind() != Value::Kind::null && entry["role"].text() != unused_role) {
            guesses += fmt::format("{}{} {}", guesses.empty() ? " Given " : ", ", key,
                                   compact_json(entry[key]));
        }
    }
    const std::string& role = entry["role"].text();
    return fmt::format("  {:<9}{:<28} {}{}{}", role == unused_role ? "left out" : role,
                       quote(entry["name"].text()), entry["note"].text(), guesses,
                       guesses.empty() ? "" : ".");
}

/// The manifest at `output`, if there is one there for that folder.
std::optional<Manifest> earlier_manifest(const std::filesystem::path& output,
                                         const std::filesystem::path& folder) {
    try {
        FileLog unwatched;
        Manifest manifest = read_manifest(std::filesystem::absolute(output), unwatched);
        return is_kit_file(output) &&
                       std::filesystem::equivalent(read_conventions(manifest).folder, folder)
                   ? std::optional(std::move(manifest))
                   : std::nullopt;
    } catch (const InputError& mistake) {
        if (is_kit_file(output) && std::filesystem::file_size(output) > 0) {
            report(fmt::format("{} It is left as it is.", mistake.what()));
        }
        return std::nullopt;
    }
}

}  // namespace

void run_kit_import(const Arguments& arguments, KitLibrary& /*kits*/) {
    UsersKit kit{arguments.source.value()};
    if (!std::filesystem::is_directory(kit.path) && !is_model_file(kit.path)) {
        throw InputError(kit.path.string() + ": there is no such folder. Name a folder of models.");
    }
    kit.store->log.progress = show_progress;
    ImportedKit imported = import_kit(kit.path, *kit.store);
    kit.manifest = std::move(imported.manifest);

    for (const Value& entry : kit.manifest.document["pieces"].items()) {
        report(describe(entry));
    }
    report(kit.store->log.take_notices());
    report(imported.summary);
    if (arguments.output) {
        std::optional<Manifest> earlier = earlier_manifest(*arguments.output, kit.manifest.base);
        if (earlier) {
            earlier->document = with_new_models(*earlier, kit.manifest.document);
            kit.manifest = std::move(*earlier);
            report("The pieces that " + *arguments.output +
                   " had are kept as they were. Delete it to take the new guesses for them too.");
            for (const Value& aside : kit.manifest.document["missing"].items()) {
                report(fmt::format(
                    "The model of {} is missing. The piece is set aside in the manifest, and "
                    "importing again brings it back with its model.",
                    quote(read_piece_name(Setting(aside["piece"], *arguments.output)))));
            }
        }

        // A manifest that is another folder's, or has a mistake in it, is still someone's work.
        std::error_code absent;
        const bool may_replace =
            earlier || std::filesystem::file_size(*arguments.output, absent) == 0;
        report("Saved " + save_kit(kit, *arguments.output, may_replace).string());
    } else {
        print_result(manifest_text(kit.manifest, {}));
    }
}

}  // namespace undercroft
