#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/export/export_level.h"
#include "app/export/maps/picture_size.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"

namespace undercroft {
namespace {

ExportOptions choose_format(const Arguments& arguments) {
    const std::string& target = arguments.output.value();
    ExportOptions options{static_cast<ExportFormat>(
        check_extension(target, {export_extensions.begin(), export_extensions.end() - 1}))};
    if (!arguments.as) {
        return options;
    }

    const std::size_t kind =
        Setting(*arguments.as, "--as").choice({"map", "player-map", "heightmap"});
    const bool is_heights = kind == 2;
    options.is_for_players = kind == 1;
    options.shows_secrets = kind == 0;
    options.format = is_heights && options.format == ExportFormat::png_map
                         ? ExportFormat::png_heights
                         : options.format;
    if (is_heights ? !options.is_height_map() : !options.is_plan()) {
        throw InputError(fmt::format("--as: {} file, not {}.",
                                     is_heights ? "a height map is a .png or an .r16"
                                                : "besides a .dd2vtt, a map is a .png or an .svg",
                                     target));
    }
    return options;
}

ExportOptions read_options(const Arguments& arguments) {
    ExportOptions options = choose_format(arguments);
    const auto is_given = [&](const char* flag, bool given, bool applies, const char* use) {
        if (given && !applies) {
            throw InputError(
                fmt::format("{}: it is for {}, not for {}.", flag, use, arguments.output.value()));
        }
        return given;
    };
    const bool is_glb = options.format == ExportFormat::glb;
    const char* const plans = "a map or a .dd2vtt file";

    options.has_instancing = is_given("--instancing", arguments.instancing, is_glb, "a .glb file");
    options.has_collision = is_given("--collision", arguments.collision, is_glb, "a .glb file");
    options.has_grid = !is_given("--no-grid", arguments.no_grid, options.is_map(), "a map");
    if (is_given("--floor", arguments.floor.has_value(), options.is_plan(), plans)) {
        options.floor = Setting(arguments.floor.value(), "--floor").integer(1, max_floors);
    }
    if (is_given("--square", arguments.square.has_value(), options.is_plan(), plans)) {
        options.square_m =
            Setting(arguments.square.value(), "--square").real(min_square_m, max_square_m);
    }
    if (is_given("--square-pixels", arguments.pixels.has_value(), options.is_plan(), plans)) {
        options.square_pixels =
            Setting(arguments.pixels.value(), "--square-pixels").integer(1, max_square_pixels);
    }
    if (is_given("--height-range", arguments.height_range.has_value(), options.is_height_map(),
                 "a height map")) {
        const std::vector<double> ends =
            read_numbers("--height-range", arguments.height_range.value(), "MIN,MAX");
        options.height_range = {ends[0], ends[1]};
    }
    return options;
}

}  // namespace

void run_export(const Arguments& arguments, KitLibrary& kits) {
    const ExportOptions options = read_options(arguments);
    const Request request = read_request(arguments, kits);
    const Blueprint& blueprint = request.blueprint;
    const std::shared_ptr<const EditedLevel> level = blueprint.recipe.generate(blueprint.kit);
    const ExportOrder order{shareable(blueprint, kits), level,
                            choose_region(arguments, *level, "export"), options,
                            request.destination};
    report(level->traits().notices);

    ThreadPool workers(request.threads);
    const Exported exported = export_level(order, workers, show_progress);
    report(exported.message);
    if (!exported.secrets.empty()) {
        report(trim(exported.secrets));
    }
    if (options.format == ExportFormat::tabletop && arguments.pixels &&
        options.square_pixels < least_tabletop_pixels) {
        report(fmt::format("Some tabletops refuse squares of fewer than {} pixels.",
                           least_tabletop_pixels));
    }
    if (options.is_height_map()) {
        print_result(pretty_json(exported.facts));
    }
    report(check_export(order, show_progress).lines);
}

}  // namespace undercroft
