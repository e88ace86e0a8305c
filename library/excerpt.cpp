#include "library/excerpt.h"

#include <fmt/core.h>

#include "engine/core/workers.h"

namespace undercroft {

namespace {

std::map<std::uint64_t, int> number_rooms(const Excerpt& excerpt) {
    constexpr float band_m = 28;
    const std::optional<ChunkRange> extent = excerpt.level->extent();
    const bool is_part = extent && excerpt.region != extent && !excerpt.layout.floors.empty();
    std::vector<Room> rooms = is_part ? excerpt.level->layout(*extent).rooms : excerpt.layout.rooms;
    std::erase_if(rooms, [&](const Room& it) {
        return !extent && !excerpt.area().grown(-cell_size_m / 2).meets(it.area());
    });

    const auto order = [&](const Room& it) {
        return std::tuple(it.floor, extent && it.theme != Theme::entrance,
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

/// A world's plan has only their cells.
void add_stairs_from_land(Layout& layout) {
    for (const GridPoint foot : layout.area()) {
        for (const GridPoint down : grid_steps) {
            if (layout.at(0, foot) == Cell::stairs && layout.at(0, foot - down) == Cell::stairs &&
                layout.is_open(0, foot + down)) {
                layout.stairs.push_back({-1, foot - down, down});
            }
        }
    }
}

}  // namespace

void check_region_size(const ChunkRange& region) {
    if (region.width() * region.depth() > max_region_chunks) {
        throw InputError(
            fmt::format("That is {} x {} chunks of 64 m, and the limit is {} in all. Do it in "
                        "parts, with --region.",
                        region.width(), region.depth(), max_region_chunks));
    }
}

void build_in_order(const std::shared_ptr<const Level>& level,
                    const std::vector<ChunkCoord>& chunks, Workers& workers,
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

Excerpt::Excerpt(Blueprint from, std::shared_ptr<const Level> of, const ChunkRange& wanted,
                 int rings, std::vector<Quota> quotas, Workers& workers, const Progress& progress)
    : blueprint(std::move(from)), level(std::move(of)), region(wanted) {
    check_region_size(region);
    const ChunkRange built =
        region.padded(rings).clipped(level->extent().value_or(region.padded(rings)));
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
    layout = level->layout(built);
    if (!layout.sites.empty() && !layout.floors.empty()) {
        add_stairs_from_land(layout);
    }
    room_numbers = number_rooms(*this);
}

}  // namespace undercroft
