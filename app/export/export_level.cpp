#include "app/export/export_level.h"

#include <fmt/core.h>

#include "app/export/maps/map_page.h"
#include "app/export/maps/paint.h"
#include "app/export/maps/picture_size.h"
#include "app/export/maps/players_view.h"
#include "app/export/maps/svg_writer.h"
#include "app/export/maps/tabletop.h"
#include "app/export/models/glb_writer.h"
#include "app/export/models/obj_writer.h"
#include "app/export/pictures/height_map.h"
#include "app/viewer/recipe_file.h"
#include "generators/level/inspection.h"
#include "generators/levels/registry.h"
#include "generators/recipe/layout_json.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;
using Contents = OutputFiles::Contents;

/// A map is about this many pixels wide, unless that would leave a square too few to read.
constexpr float usual_map_pixels = 2400;
constexpr float least_square_pixels = 28;

std::string secrets_name_for(const std::string& stem) {
    return stem + "-secrets.txt";
}

/// Refuses what can be told to be wrong before anything is built.
void check_plan_options(const ExportOrder& order) {
    const ExportOptions& options = order.options;
    if (const int count = order.level->traits().floor_count; options.floor > count) {
        throw InputError(
            fmt::format("--floor: there is no floor {}. This level has {}.", options.floor, count));
    }

    // The picture of a whole level is cut down to where there is anything.
    check_region_size(order.region);
    if (order.region != order.level->extent()) {
        const glm::vec2 squares =
            glm::vec2(order.region.width(), order.region.depth()) * chunk_size_m / options.square_m;
        std::ignore = options.is_map() ? map_square_pixels(options, squares, 1)
                                       : tabletop_square_pixels(options, squares, order.region);
    }
}

/// A plan shows whatever reaches into its region, and the whole of each room that does.
Region region_for_map(const ExportOrder& order, ThreadPool& workers, const Progress& progress) {
    check_plan_options(order);
    const Edits& edits = order.blueprint.recipe.edits;
    const Edits shown = order.options.hides_secrets() ? without_spawns(edits) : edits;
    if (shown.size() == edits.size()) {
        return {order.blueprint, order.level, order.region, 1, {}, workers, progress};
    }
    Region region(order.blueprint, order.level->with_edits(shown), order.region, 1, {}, workers,
                  progress);
    // The game master still hears of them.
    region.indoors.markers = order.level->plan(order.region)->part<IndoorPlan>()->markers;
    return region;
}

Value export_heights(const ExportOrder& order, const Sink& sink) {
    const std::unique_ptr<const Plan> plan = order.level->plan(order.region);
    const auto* const land = plan->part<LandPlan>();
    if (land == nullptr) {
        throw InputError(fmt::format("{} has no land, so it has no height map. Export it as .json.",
                                     order.blueprint.recipe.generator));
    }
    const glm::vec2 own = land->range();
    const glm::vec2 range = order.options.height_range.value_or(own);
    if (range.x > own.x || range.y < own.y) {
        throw InputError(fmt::format(
            "--height-range: the land does not fit in it. It needs {},{} or a wider range.",
            std::floor(own.x), std::ceil(own.y)));
    }

    const HeightMap map(*land, range);
    if (order.options.format == ExportFormat::png_heights) {
        map.write_png(sink, order.blueprint.recipe);
    } else {
        map.write_raw(sink);
    }
    return map.describe();
}

void export_map(const Region& region, const ExportOptions& options, const Sink& sink,
                const Progress& progress) {
    progress("Drawing", 0, 0);
    const Drawing drawing = draw_map(region, options);
    const glm::vec2 squares = drawing.page.size() / options.square_m;
    const float usual = std::max(usual_map_pixels / squares.x,
                                 region.level->traits().has_roof ? least_square_pixels : 0);
    const float pixels_a_metre = map_square_pixels(options, squares, usual) / options.square_m;
    if (options.format == ExportFormat::svg_map) {
        write_svg(drawing, pixels_a_metre, sink);
    } else {
        write_painted(drawing, pixels_a_metre,
                      options.is_for_players ? "" : recipe_text(region.blueprint.recipe), sink,
                      progress);
    }
}

Exported export_tabletop(const ExportOrder& order, ThreadPool& workers, const Progress& progress) {
    OutputFiles files(order.destination, Contents::no_recipe, secrets_name_for);
    const std::string secrets = write_tabletop(region_for_map(order, workers, progress),
                                               order.options, workers, files.sink(), progress);

    // An earlier scene's secrets must not be taken for this one's.
    const std::string name = secrets_name_for(files.target().stem().string());
    if (!secrets.empty() || fs::exists(files.target().parent_path() / name)) {
        files.add_beside(
            name, files.with_signature(secrets.empty() ? "This scene has no secrets.\n" : secrets));
    }

    std::string message = "Saved " + files.commit().string();
    if (const int count = order.level->traits().floor_count; count > 1) {
        message += fmt::format(" (floor {} of {})", std::max(order.options.floor, 1), count);
    }
    if (!secrets.empty()) {
        message += fmt::format(
            ". Its secret doors, locks and keys are listed in {}, for the game master.", name);
    }
    return {message, {}, secrets};
}

Exported export_model(const ExportOrder& order, ThreadPool& workers, const Progress& progress) {
    const ExportOptions& options = order.options;
    const bool is_obj = options.format == ExportFormat::obj;
    OutputFiles files(order.destination, Contents::no_recipe, is_obj ? mtl_name_for : nullptr);
    const Region region(order.blueprint, order.level, order.region, 0,
                        {triangle_quota(*order.blueprint.kit, options)}, workers, progress);
    const Assembly assembly = assemble(region, options.has_collision && !is_obj, progress);
    if (is_obj) {
        write_obj(assembly, files, progress);
    } else {
        progress("Writing", 0, 0);
        write_glb(assembly, options.has_instancing, files.sink());
    }
    progress("Writing", 1, 1);
    return {files.commit_and_describe()};
}

}  // namespace

Exported export_level(const ExportOrder& order, ThreadPool& workers, const Progress& progress) {
    const ExportOptions& options = order.options;
    if (options.format == ExportFormat::tabletop) {
        return export_tabletop(order, workers, progress);
    }
    if (options.format == ExportFormat::glb || options.format == ExportFormat::obj) {
        return export_model(order, workers, progress);
    }

    OutputFiles files(order.destination,
                      options.holds_recipe() ? Contents::recipe : Contents::no_recipe);
    if (options.is_height_map()) {
        const Value facts = export_heights(order, files.sink());
        progress("Writing", 1, 1);
        return {fmt::format("{}: {} x {} samples, where 0 is {} m and 65535 is {} m.",
                            files.commit_and_describe(), facts["columns"].number(),
                            facts["rows"].number(), facts["min_height"].number(),
                            facts["max_height"].number()),
                facts};
    }
    if (options.is_map()) {
        export_map(region_for_map(order, workers, progress), options, files.sink(), progress);
    } else {
        write_layout_json(order.blueprint, order.level, order.region, workers, progress,
                          files.sink());
    }
    progress("Writing", 1, 1);
    return {files.commit_and_describe()};
}

ExportCheck check_export(const ExportOrder& order, const Progress& progress) {
    const Recipe& recipe = order.blueprint.recipe;
    if (order.options.is_height_map() ||
        (recipe.edits.empty() && recipe.kit == find_generator(recipe.generator).own_kit)) {
        return {};
    }

    const Faults faults =
        Inspection(*order.level, *order.blueprint.kit, order.region, progress).faults();
    if (faults.count() == 0) {
        return {true, {"The level passes 'undercroft check'."}};
    }
    ExportCheck result{false,
                       {fmt::format("The level fails 'undercroft check', with {} fault{}:",
                                    faults.count(), faults.count() > 1 ? "s" : "")}};
    for (const Faults::Fault& fault : faults.listed()) {
        result.lines.push_back(fault.message);
    }
    return result;
}

}  // namespace undercroft
