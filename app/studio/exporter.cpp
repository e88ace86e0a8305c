#include "app/studio/exporter.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/export/models/obj_writer.h"
#include "app/level/recipe_file.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

struct Cancelled : std::exception {};

fs::path free_path(const fs::path& given, const Recipe& recipe, const ExportOptions& options) {
    const std::string extension = export_extensions.at(static_cast<std::size_t>(options.format));
    const bool has_extension =
        std::find(export_extensions.begin(), export_extensions.end(),
                  lower_case(given.extension().string())) != export_extensions.end();
    std::error_code ignored;
    const std::string stem = given.empty() || fs::is_directory(given, ignored)
                                 ? given / (options.is_for_players && options.is_map()
                                                ? recipe.generator + "-for-players"
                                                : suggested_file_name(recipe, ""))
                             : has_extension ? given.parent_path() / given.stem()
                                             : given;
    const auto is_taken = [&](const fs::path& name) {
        const fs::path mtl = name.parent_path() / mtl_name_for(name.filename());
        return fs::exists(name.string() + extension, ignored) ||
               (options.format == ExportFormat::obj && fs::exists(mtl, ignored));
    };
    std::string name = stem;
    for (int number = 2; is_taken(name); ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name + extension;
}

}  // namespace

Exporter::~Exporter() {
    const std::scoped_lock lock(mutex_);
    is_cancelled_ = true;
    picture_ = {};
}

ChunkRange Exporter::region() const {
    const double before = (region_chunks - 1) * double{chunk_size_m} / 2;
    const ChunkCoord first = ChunkCoord::containing(studio_.rig().camera().focus() - before);
    return studio_.shown().level->extent().value_or(
        ChunkRange{first, {first.x + region_chunks - 1, first.z + region_chunks - 1}});
}

void Exporter::start(const fs::path& path) {
    if (result_.valid()) {
        return;
    }
    const LoadedLevel& shown = studio_.shown();
    ExportOrder order{{shown.recipe, shown.kit},
                      shown.level,
                      region(),
                      options,
                      free_path(path, shown.recipe, options),
                      kits_.files_of(shown.recipe.kit),
                      AtomicFile::IfPresent::renumber};
    order.blueprint.recipe.view = studio_.rig().camera().view;
    order.blueprint.recipe.camera = studio_.rig().camera();
    order.options.floor = std::min(options.floor, shown.level->floor_count());
    is_cancelled_ = false;
    status_ = {"Starting"};
    result_ =
        std::async(std::launch::async, [this, order = std::move(order)] { return run(order); });
}

std::string Exporter::run(const ExportOrder& order) {
    const auto note = [&](const char* stage, std::size_t done, std::size_t total) {
        const std::scoped_lock lock(mutex_);
        if (is_cancelled_) {
            throw Cancelled();
        }
        status_ = {stage, static_cast<float>(done) / static_cast<float>(total)};
    };
    const auto on_main_thread = [&](const std::function<void(Renderer&)>& job) {
        std::unique_lock lock(mutex_);
        if (is_cancelled_) {
            throw Cancelled();
        }
        picture_ = std::packaged_task<void(Renderer&)>(job);
        std::future<void> done = picture_.get_future();
        status_ = {"Rendering", 0.5F};
        is_picture_announced_ = false;
        lock.unlock();
        done.get();
        note("Writing", 1, 1);
    };
    try {
        Workers workers;
        return export_level(order, workers, note, on_main_thread).message;
    } catch (const Cancelled&) {
        return "The export was stopped, and wrote nothing.";
    }
}

std::optional<Exporter::Status> Exporter::status() const {
    const std::scoped_lock lock(mutex_);
    return result_.valid() ? std::optional(status_) : std::nullopt;
}

void Exporter::update(const WithRenderer& with_renderer) {
    std::unique_lock lock(mutex_);
    std::packaged_task<void(Renderer&)> picture;
    if (picture_.valid() && std::exchange(is_picture_announced_, true)) {
        picture = std::move(picture_);
    }
    lock.unlock();
    if (picture.valid()) {
        with_renderer([&](Renderer& renderer) { picture(renderer); });
    }
    if (result_.valid() && is_ready(result_)) {
        studio_.attempt([&] { studio_.messages().tell(result_.get()); });
    }
}

}  // namespace undercroft
