#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/export/layout_json.h"
#include "engine/core/workers.h"
#include "engine/platform/atomic_file.h"

namespace undercroft {

void run_export(const Arguments& arguments, KitLibrary& kits) {
    const std::string& target = arguments.output.value();
    check_extension(target, ".json");

    const Request request = read_request(arguments, kits);
    if (std::error_code absent;
        std::filesystem::equivalent(target, request.blueprint.recipe.kit, absent)) {
        throw InputError(target + ": this is the level's kit manifest. Export to another file.");
    }
    const std::shared_ptr<const Level> level =
        request.blueprint.recipe.generate(request.blueprint.kit);
    const ChunkRange region = choose_region(arguments, *level, "export");
    AtomicFile file(target);
    report(level->notices());

    Workers workers(request.threads);
    write_layout_json(request.blueprint, level, region, workers,
                      [&](std::string_view text) { file.write(text); });
    report("Saved " + file.commit().string());
}

}  // namespace undercroft
