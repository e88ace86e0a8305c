#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/level/users_kit.h"
#include "engine/core/text.h"
#include "engine/scene/importing/import_kit.h"
#include "engine/scene/loading/json.h"
#include "engine/scene/loading/manifest_edits.h"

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

}  // namespace

void run_kit_import(const Arguments& arguments, KitLibrary& /*kits*/) {
    UsersKit kit{arguments.source.value()};
    if (!std::filesystem::is_directory(kit.path) && !is_model_file(kit.path)) {
        throw InputError(kit.path.string() + ": there is no such folder. Name a folder of models.");
    }
    ImportedKit imported = import_kit(kit.path, *kit.store);
    kit.manifest = std::move(imported.manifest);

    for (const Value& entry : kit.manifest.document["pieces"].items()) {
        report(describe(entry));
    }
    report(kit.store->log.take_notices());
    report(imported.summary);
    if (arguments.output) {
        report("Saved " + kit.save(*arguments.output, true).string());
    } else {
        print_result(manifest_text(kit.manifest, {}));
    }
}

}  // namespace undercroft
