#include "app/export/excerpt.h"

#include <fmt/core.h>

#include <deque>

#include "engine/core/workers.h"

namespace undercroft {

void check_region_size(const ChunkRange& region) {
    if (region.width() * region.depth() > max_region_chunks) {
        throw InputError(
            fmt::format("--region: it covers {} x {} chunks of 64 m, and the limit is {} in all. "
                        "Do it in parts.",
                        region.width(), region.depth(), max_region_chunks));
    }
}

void build_in_order(const std::shared_ptr<const Level>& level,
                    const std::vector<ChunkCoord>& chunks, Workers& workers,
                    const Progress& progress,
                    const std::function<void(ChunkCoord, std::shared_ptr<const Scene>)>& take) {
    std::deque<std::future<std::shared_ptr<const Scene>>> coming;
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        while (coming.size() < 4 * workers.size() && i + coming.size() < chunks.size()) {
            coming.push_back(workers.submit(
                [level, chunk = chunks[i + coming.size()]] { return level->build_chunk(chunk); }));
        }
        take(chunks[i], coming.front().get());
        coming.pop_front();
        progress("Building", i + 1, chunks.size());
    }
}

void add_use(Value& record, const Instance& instance, const Scene& scene) {
    for (const Door& door : scene.doors) {
        if (door.shut.id == instance.id) {
            record.set("opens", door.is_secret ? "secret" : door.key.empty() ? "plain" : "locked");
            if (!door.key.empty()) {
                record.set("key", door.key);
            }
        }
    }
    for (const DoorKey& key : scene.keys) {
        if (key.instance == instance.id) {
            record.set("key", key.name);
        }
    }
}

std::vector<Room> rooms_in_reading_order(const Layout& layout) {
    constexpr float band_m = 28;
    const auto order = [](const Room& it) {
        return std::tuple(it.floor, std::floor(it.middle().z / band_m), it.middle().x,
                          it.middle().z);
    };
    std::vector<Room> rooms = layout.rooms;
    std::stable_sort(rooms.begin(), rooms.end(),
                     [&](const Room& a, const Room& b) { return order(a) < order(b); });
    return rooms;
}

Excerpt::Excerpt(Blueprint from, std::shared_ptr<const Level> of, const ChunkRange& wanted,
                 int rings, Workers& workers, const Progress& progress)
    : blueprint(std::move(from)), level(std::move(of)), region(wanted) {
    check_region_size(region);
    const ChunkRange built =
        region.padded(rings).clipped(level->extent().value_or(region.padded(rings)));
    std::vector<ChunkCoord> all = built.chunks();
    std::sort(all.begin(), all.end());

    std::size_t instances = 0;
    build_in_order(
        level, all, workers, progress, [&](ChunkCoord chunk, std::shared_ptr<const Scene> scene) {
            if ((instances += scene->instances.size()) > max_export_instances) {
                throw InputError(fmt::format(
                    "--region: it holds more than the limit of {} pieces. Do it in parts.",
                    max_export_instances));
            }
            chunks.emplace(chunk, std::move(scene));
        });
    layout = level->layout(built);
}

}  // namespace undercroft
