#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/export/layout_json.h"
#include "engine/core/workers.h"
#include "engine/platform/atomic_file.h"

namespace undercroft {
namespace {

constexpr std::int64_t max_region_chunks = 1024;

/// Every chunk that overlaps the half-open rectangle.
ChunkRange read_region(const std::string& text) {
    const std::vector<double> edges = read_numbers("--region", text, "X0,Z0,X1,Z1");
    if (edges[0] >= edges[2] || edges[1] >= edges[3]) {
        throw InputError("--region: it is empty. X1 must be more than X0, and Z1 more than Z0.");
    }
    const auto last = [](double edge) {
        return static_cast<std::int64_t>(std::ceil(edge / chunk_size_m)) - 1;
    };
    const ChunkCoord first = ChunkCoord::containing({edges[0], 0, edges[1]});
    return ChunkRange{first, first}.including({last(edges[2]), last(edges[3])});
}

ChunkRange choose_region(const Arguments& arguments, const Level& level) {
    const std::optional<ChunkRange> extent = level.extent();
    if (!arguments.region) {
        if (!extent) {
            throw InputError(
                "An endless level needs a region to export, in metres. Add: --region 0,0,128,128");
        }
        return *extent;
    }

    const ChunkRange region = read_region(*arguments.region);
    if (extent) {
        const ChunkRange part{
            {std::max(region.first.x, extent->first.x), std::max(region.first.z, extent->first.z)},
            {std::min(region.last.x, extent->last.x), std::min(region.last.z, extent->last.z)}};
        if (part.width() <= 0 || part.depth() <= 0) {
            throw InputError(
                "--region: it lies outside this level. Leave it out to export the whole level.");
        }
        return part;
    }
    if (region.width() * region.depth() > max_region_chunks) {
        throw InputError(
            fmt::format("--region: it covers {} x {} chunks of 64 m, and the limit is {} in all. "
                        "Export it in parts.",
                        region.width(), region.depth(), max_region_chunks));
    }
    return region;
}

}  // namespace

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
    const ChunkRange region = choose_region(arguments, *level);
    AtomicFile file(target);
    report(level->notices());

    Workers workers(request.threads);
    write_layout_json(request.blueprint, level, region, workers,
                      [&](std::string_view text) { file.write(text); });
    report("Saved " + file.commit().string());
}

}  // namespace undercroft
