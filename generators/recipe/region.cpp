#include "generators/recipe/region.h"

#include <fmt/core.h>

#include "engine/core/thread_pool.h"

namespace undercroft {

namespace {

std::map<std::uint64_t, int> number_rooms(const Region& region) {
    constexpr float band_m = 28;
    const std::optional<ChunkRange> extent = region.level->extent();
    const bool is_part = extent && region.range != extent && !region.indoors.floors.empty();
    std::vector<Room> rooms =
        is_part ? region.level->plan(*extent)->part<IndoorPlan>()->rooms : region.indoors.rooms;
    std::erase_if(rooms, [&](const Room& it) {
        return !extent && !region.area().grown(-cell_size_m / 2).meets(it.area());
    });

    const auto order = [&](const Room& it) {
        return std::tuple(it.floor, extent && it.theme != "entrance",
                          std::floor(it.middle().z / band_m), it.middle().x, it.middle().z);
    };
    std::stable_sort(rooms.begin(), rooms.end(),
                     [&](const Room& a, const Room& b) { return order(a) < order(b); });
    std::map<std::uint64_t, int> numbers;
    for (const Room& room : rooms) {
        numbers.emplace(room.id.bits(), numbers.size() + 1);
    }
    return numbers;
}

}  // namespace

void check_region_size(const ChunkRange& range) {
    if (range.width() * range.depth() > max_region_chunks) {
        throw InputError(
            fmt::format("That is {} x {} chunks of 64 m, and the limit is {} in all. Do it in "
                        "parts, with --region.",
                        range.width(), range.depth(), max_region_chunks));
    }
}

void build_in_order(const std::shared_ptr<const EditedLevel>& level,
                    const std::vector<ChunkCoord>& chunks, ThreadPool& workers,
                    const Progress& progress,
                    const std::function<void(ChunkCoord, std::shared_ptr<const Scene>)>& take) {
    workers.in_order(
        chunks.size(),
        [&](std::size_t i) {
            return [level, chunk = chunks[i]] { return level->build_chunk(chunk); };
        },
        [&](std::size_t i, auto& scene) {
            take(chunks[i], scene.get());
            progress("Building", i + 1, chunks.size());
        });
}

Region::Region(Blueprint from, std::shared_ptr<const EditedLevel> of, const ChunkRange& wanted,
               int rings, std::vector<Quota> quotas, ThreadPool& workers, const Progress& progress)
    : blueprint(std::move(from)), level(std::move(of)), range(wanted) {
    check_region_size(range);
    const ChunkRange built =
        range.padded(rings).clipped(level->extent().value_or(range.padded(rings)));
    std::vector<ChunkCoord> all = built.chunks();
    // In this order, the first few are a fair sample of them all.
    std::sort(all.begin(), all.end(), [](ChunkCoord a, ChunkCoord b) {
        return Seed().derive(a.x, a.z).bits() < Seed().derive(b.x, b.z).bits();
    });
    quotas.emplace_back(max_export_instances, "instances", "Do it in parts, with --region.",
                        [](const Scene& scene) { return scene.instances.size(); });

    build_in_order(level, all, workers, progress,
                   [&](ChunkCoord chunk, std::shared_ptr<const Scene> scene) {
                       for (Quota& quota : quotas) {
                           quota.add(*scene, all.size());
                       }
                       chunks.emplace(chunk, std::move(scene));
                   });
    plan = level->plan(built);
    if (const auto* const own = plan->part<IndoorPlan>()) {
        indoors = *own;
    }
    room_numbers = number_rooms(*this);
}

}  // namespace undercroft
