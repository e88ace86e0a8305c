#include "app/export/export_level.h"

#include <fmt/core.h>

#include <list>

#include "app/export/height_map.h"
#include "app/export/models/glb_writer.h"
#include "app/export/models/obj_writer.h"
#include "app/export/plans/map_page.h"
#include "app/export/plans/paint.h"
#include "app/export/plans/picture_size.h"
#include "app/export/plans/svg_writer.h"
#include "app/level/recipe_file.h"
#include "engine/platform/atomic_file.h"
#include "library/layout_json.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// A map is about this many pixels wide, unless that would leave a square too few to read.
constexpr float usual_map_pixels = 2400;
constexpr float least_square_pixels = 28;

/// Files that all appear, or none.
class FileSet {
public:
    explicit FileSet(const std::vector<fs::path>& kit_files) : kit_files_(kit_files) {}

    AtomicFile& open(const fs::path& path,
                     AtomicFile::IfPresent if_present = AtomicFile::IfPresent::replace) {
        for (const fs::path& input : kit_files_) {
            if (std::error_code absent;
                fs::equivalent(path, input, absent) && !fs::is_directory(path)) {
                throw InputError(path.string() +
                                 ": this is a file of the level's kit. Export to another name.");
            }
        }
        return files_.emplace_front(path, if_present);
    }

    /// The first that was opened comes last, so that it never names a file that is not there yet.
    std::string commit() {
        for (AtomicFile& file : files_) {
            file.seal();
        }
        fs::path saved;
        for (AtomicFile& file : files_) {
            saved = file.commit();
        }
        return "Saved " + fs::absolute(saved).lexically_normal().string() +
               (files_.size() > 1 ? fmt::format(", with {} files beside it", files_.size() - 1)
                                  : "");
    }

private:
    const std::vector<fs::path>& kit_files_;
    std::list<AtomicFile> files_;
};

Value export_heights(const ExportOrder& order, AtomicFile& file) {
    const Layout layout = order.level->layout(order.region);
    if (!layout.heightfield) {
        throw InputError(fmt::format("{} has no land, so it has no height map. Export it as .json.",
                                     order.blueprint.recipe.generator));
    }
    const glm::vec2 own = layout.heightfield->range();
    const glm::vec2 range = order.options.height_range.value_or(own);
    if (range.x > own.x || range.y < own.y) {
        throw InputError(fmt::format(
            "--height-range: the land does not fit in it. It needs {},{} or a wider range.",
            std::floor(own.x), std::ceil(own.y)));
    }

    const HeightMap map(layout, range);
    if (order.options.format == ExportFormat::png_heights) {
        map.write_png(file, order.blueprint.recipe);
    } else {
        map.write_raw(file);
    }
    return map.describe();
}

void export_map(const Excerpt& excerpt, const ExportOptions& options, const Sink& sink,
                const Progress& progress) {
    const Drawing drawing = draw_map(excerpt, options);
    const glm::vec2 squares = drawing.page.size() / options.square_m;
    const float usual =
        std::max(usual_map_pixels / squares.x, excerpt.level->has_roof() ? least_square_pixels : 0);
    const float pixels_a_metre = pixels_a_square(options, squares, usual) / options.square_m;
    if (options.format == ExportFormat::svg_map) {
        write_svg(drawing, pixels_a_metre, sink);
    } else {
        write_painted(drawing, pixels_a_metre,
                      options.is_for_players ? "" : recipe_text(excerpt.blueprint.recipe), sink,
                      progress);
    }
}

}  // namespace

Exported export_level(const ExportOrder& order, Workers& workers, const Progress& progress,
                      const WithRenderer& with_renderer) {
    const ExportOptions& options = order.options;
    FileSet files(order.kit_files);
    AtomicFile& file = files.open(order.target, order.if_present);

    if (options.is_height_map()) {
        const Value facts = export_heights(order, file);
        return {fmt::format("{}: {} x {} samples, where 0 is {} m and 65535 is {} m.",
                            files.commit(), facts["columns"].number(), facts["rows"].number(),
                            facts["min_height"].number(), facts["max_height"].number()),
                facts};
    }
    if (options.format == ExportFormat::layout) {
        write_layout_json(order.blueprint, order.level, order.region, workers, progress,
                          file.sink());
        return {files.commit()};
    }

    // A plan shows whatever reaches into its region, and the whole of each room that does.
    const Excerpt excerpt(order.blueprint, order.level, order.region, options.is_plan() ? 1 : 0,
                          workers, progress);
    if (options.format == ExportFormat::glb) {
        write_glb(assemble(excerpt, options.has_collision, progress), options.has_instancing,
                  file.sink());
    } else if (options.format == ExportFormat::obj) {
        write_obj(
            assemble(excerpt, false, progress), order.target.stem().string(), file.sink(),
            [&](const std::string& name) {
                return files.open(order.target.parent_path() / name).sink();
            },
            progress);
    } else if (options.is_map()) {
        export_map(excerpt, options, file.sink(), progress);
    } else {
        write_tabletop(excerpt, options, workers, with_renderer, file.sink());
    }
    return {files.commit()};
}

}  // namespace undercroft
