#include "app/studio/map_tiles.h"

#include "engine/scene/ground.h"

namespace undercroft {
namespace {

constexpr std::size_t most_tiles = 400;
constexpr std::size_t most_jobs = 12;

MapTiles::Tile draw_tile(const Atlas& atlas, const MapTiles::Key& key) {
    // Half a metre in, so that a site on an edge is on one tile.
    const WideRect area = key.area().moved(glm::dvec2(0.5));
    MapTiles::Tile tile;
    if (key.is_below) {
        tile.image =
            atlas.chart_depths({ChunkCoord::containing(wide_at_height(area.min, 0)),
                                ChunkCoord::containing(wide_at_height(area.max - 1.0, 0))});
    } else {
        // Each pixel is sampled in its middle.
        const int stride = 1 << key.zoom;
        const SampleCoord first =
            SampleCoord(key.x, key.z) * std::int64_t{MapTiles::side_pixels} * std::int64_t{stride};
        tile.image = atlas.chart(
            {first + std::int64_t{stride / 2}, {{0, 0}, GridPoint(MapTiles::side_pixels)}, stride});
    }

    if (key.zoom <= MapTiles::coarsest_with_sites) {
        tile.sites = atlas.sites_in(area);
    }
    if (key.zoom <= MapTiles::coarsest_with_roads && !key.is_below) {
        tile.roads = atlas.roads_in(area);
    }
    return tile;
}

}  // namespace

double MapTiles::Key::side_m() const {
    return double{ground_spacing_m} * (side_pixels << zoom);
}

WideRect MapTiles::Key::area() const {
    return {glm::dvec2(x, z) * side_m(), glm::dvec2(x + 1, z + 1) * side_m()};
}

std::vector<MapTiles::Key> MapTiles::covering(const WideRect& area, int zoom, bool is_below) {
    const double side = Key{.zoom = zoom}.side_m();
    const SampleCoord first = glm::floor(area.min / side);
    const SampleCoord last = glm::floor(area.max / side);
    std::vector<Key> keys;
    for (const ChunkCoord tile : ChunkRange{{first.x, first.y}, {last.x, last.y}}.chunks()) {
        keys.push_back({is_below, zoom, tile.x, tile.z});
    }
    std::stable_sort(keys.begin(), keys.end(), [&](const Key& a, const Key& b) {
        return glm::distance(a.area().centre(), area.centre()) <
               glm::distance(b.area().centre(), area.centre());
    });
    return keys;
}

void MapTiles::update(const std::shared_ptr<const EditedLevel>& level,
                      std::span<const Key> wanted) {
    ++updates_;
    if (level_.lock() != level) {
        level_ = level;
        ++edition_;
    }

    for (auto next = jobs_.begin(); next != jobs_.end();) {
        const auto job = next++;
        if (is_ready(job->second.tile)) {
            auto done = jobs_.extract(job);
            tiles_[done.key()] = {std::make_shared<const Tile>(done.mapped().tile.get()),
                                  done.mapped().edition, updates_};
        }
    }

    for (const Key& key : wanted) {
        const auto found = tiles_.find(key);
        if (found != tiles_.end()) {
            found->second.last_wanted = updates_;
        }
        if ((found == tiles_.end() || found->second.edition != edition_) &&
            jobs_.size() < most_jobs && !jobs_.contains(key)) {
            jobs_[key] = {
                thread_.submit([level, key] { return draw_tile(*level->as<Atlas>(), key); }),
                edition_};
        }
    }

    // An earlier level's tile is kept only while it holds a place on screen.
    std::erase_if(tiles_, [&](const auto& entry) {
        return entry.second.edition != edition_ && entry.second.last_wanted != updates_;
    });
    while (tiles_.size() > std::max(most_tiles, wanted.size())) {
        tiles_.erase(
            std::min_element(tiles_.begin(), tiles_.end(), [](const auto& a, const auto& b) {
                return a.second.last_wanted < b.second.last_wanted;
            }));
    }
}

std::shared_ptr<const MapTiles::Tile> MapTiles::find(const Key& key) const {
    const auto found = tiles_.find(key);
    return found != tiles_.end() ? found->second.tile : nullptr;
}

}  // namespace undercroft
