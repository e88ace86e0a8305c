#include "app/studio/exporter.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/export/headless.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const ExportOptions& options) {
    return export_extensions.at(static_cast<std::size_t>(options.format));
}

fs::path with_extension(const fs::path& given, const ExportOptions& options) {
    const bool has_one =
        std::find(export_extensions.begin(), export_extensions.end(),
                  lower_case(given.extension().string())) != export_extensions.end();
    return (has_one ? given.parent_path() / given.stem() : given).string() + extension_of(options);
}

}  // namespace

ChunkRange Exporter::region() const {
    const std::optional<ChunkRange> extent = studio_.shown().level->extent();
    if (extent && !is_part) {
        return *extent;
    }
    const double before = (region_chunks - 1) * double{chunk_size_m} / 2;
    const ChunkCoord first = ChunkCoord::containing(studio_.rig().camera().focus() - before);
    const ChunkCoord last{first.x + region_chunks - 1, first.z + region_chunks - 1};
    return extent ? ChunkRange{extent->nearest(first), extent->nearest(last)}
                  : ChunkRange{first, last};
}

std::string Exporter::suggested_name() const {
    const Recipe& recipe = studio_.shown().recipe;
    return options.hides_secrets() ? recipe.generator + "-for-players" + extension_of(options)
                                   : suggested_file_name(recipe, extension_of(options));
}

void Exporter::start(const fs::path& path) {
    const LoadedLevel& shown = studio_.shown();
    std::error_code ignored;
    const fs::path target = path.empty() || fs::is_directory(path, ignored)
                                ? path / suggested_name()
                                : with_extension(path, options);
    ExportOrder order{{studio_.document.shareable(shown.recipe), shown.kit},
                      shown.level,
                      region(),
                      options,
                      {target, Destination::IfPresent::renumber, kits_.files_of(shown.recipe.kit)}};
    order.blueprint.recipe.view = studio_.rig().camera().view;
    order.blueprint.recipe.camera = studio_.rig().camera();
    order.options.floor = std::min(options.floor, shown.level->traits().floor_count);

    enqueue("Export", [this, order](const Progress& progress) -> Continuation {
        return [this, order, message = export_level(order, chunk_workers_, progress).message] {
            studio_.messages().tell(message);
            check(order);
        };
    });
}

void Exporter::start_screenshot(ShotSettings settings, const fs::path& folder, OnSaved on_saved) {
    const Recipe recipe = studio_.shown().recipe;
    const auto level = std::make_shared<LoadedLevel>(studio_.shown(), chunk_workers_);
    level->recipe = studio_.document.shareable(recipe);
    settings.holds_work = recipe.has_handiwork();

    enqueue(
        "Screenshot",
        [this, level, recipe, settings, folder, on_saved = std::move(on_saved),
         camera = studio_.rig().camera()](const Progress& progress) -> Continuation {
            OutputFiles files(
                {folder / suggested_file_name(recipe, ".png"), Destination::IfPresent::renumber},
                OutputFiles::Contents::screenshot);
            Headless headless;
            write_screenshot(*level, camera, settings, headless.renderer, files.sink(), progress);
            return [this, recipe, on_saved, file = files.commit()] {
                studio_.messages().tell("Saved " + file.string());
                on_saved(file, recipe);
            };
        });
}

void Exporter::cancel() {
    for (const Job& job : jobs_) {
        job.meter->stop();
    }
}

std::optional<ProgressMeter::Reading> Exporter::status() const {
    if (jobs_.empty()) {
        return std::nullopt;
    }
    ProgressMeter::Reading reading = jobs_.front().meter->read();
    reading.waiting = jobs_.size() - 1;
    return reading;
}

void Exporter::update() {
    if (jobs_.empty() || !is_ready(jobs_.front().continuation)) {
        return;
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    studio_.document.attempt([&] {
        try {
            job.continuation.get()();
        } catch (const ProgressMeter::Stopped&) {
            studio_.messages().tell(fmt::format("The {} was stopped, and wrote nothing.",
                                                lower_case(job.meter->read().title)));
        }
    });
}

void Exporter::enqueue(const char* title, std::function<Continuation(const Progress&)> work) {
    const auto meter = std::make_shared<ProgressMeter>(title);
    jobs_.push_back({meter, thread_.submit([meter, work = std::move(work)] {
                         return work(meter->progress());
                     })});
}

void Exporter::check(const ExportOrder& order) {
    enqueue("Check", [this, order](const Progress& progress) -> Continuation {
        return [this, found = check_export(order, progress)] {
            constexpr std::size_t most_lines = 3;
            if (found.passes) {
                studio_.messages().tell(found.lines);
            } else {
                studio_.messages().warn(join(
                    std::span(found.lines).first(std::min(found.lines.size(), most_lines)), " "));
            }
        };
    });
}

}  // namespace undercroft
