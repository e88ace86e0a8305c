#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/export/height_map.h"
#include "app/export/layout_json.h"
#include "engine/core/text.h"
#include "engine/core/workers.h"
#include "engine/platform/atomic_file.h"
#include "engine/scene/loading/json.h"

namespace undercroft {
namespace {

enum class Format { layout, raw_heights, png_heights };

Format choose_format(const Arguments& arguments) {
    const std::string& target = arguments.output.value();
    const auto format = static_cast<Format>(check_extension(target, {".json", ".r16", ".png"}));
    if (arguments.as) {
        const Value kind = *arguments.as;
        std::ignore = Setting(kind, "--as").choice({"heightmap"});
        if (format == Format::layout) {
            throw InputError("--as: a height map is a .png or an .r16 file, not " + target + ".");
        }
    } else if (format == Format::png_heights) {
        throw InputError(target +
                         ": say what the picture holds. Add: --as heightmap. For a screenshot, use "
                         "the shot command.");
    }
    if (arguments.height_range && format == Format::layout) {
        throw InputError("--height-range: it is for a height map, not for " + target + ".");
    }
    return format;
}

glm::vec2 choose_range(const Arguments& arguments, const Heightfield& field) {
    const glm::vec2 own = field.range();
    if (!arguments.height_range) {
        return own;
    }
    const std::vector<double> ends =
        read_numbers("--height-range", *arguments.height_range, "MIN,MAX");
    if (ends[0] > own.x || ends[1] < own.y) {
        throw InputError(fmt::format(
            "--height-range: the land does not fit in it. It needs {},{} or a wider range.",
            std::floor(own.x), std::ceil(own.y)));
    }
    return {ends[0], ends[1]};
}

void export_heights(const Layout& layout, const Recipe& recipe, const Arguments& arguments,
                    Format format, AtomicFile& file) {
    if (!layout.heightfield) {
        throw InputError(fmt::format("{} has no land, so it has no height map. Export it as .json.",
                                     recipe.generator));
    }
    const HeightMap map(layout, choose_range(arguments, *layout.heightfield));
    if (format == Format::png_heights) {
        map.write_png(file, recipe);
    } else {
        map.write_raw(file);
    }

    const Value facts = map.describe();
    report(fmt::format("Saved {}: {} x {} samples, where 0 is {} m and 65535 is {} m.",
                       file.commit().string(), facts["columns"].number(), facts["rows"].number(),
                       facts["min_height"].number(), facts["max_height"].number()));
    print_result(pretty_json(facts));
}

}  // namespace

void run_export(const Arguments& arguments, KitLibrary& kits) {
    const std::string& target = arguments.output.value();
    const Format format = choose_format(arguments);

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

    if (format != Format::layout) {
        export_heights(level->layout(region), request.blueprint.recipe, arguments, format, file);
        return;
    }
    Workers workers(request.threads);
    write_layout_json(request.blueprint, level, region, workers,
                      [&](std::string_view text) { file.write(text); });
    report("Saved " + file.commit().string());
}

}  // namespace undercroft
