#pragma once

#include <map>
#include <span>

#include "engine/core/thread_pool.h"
#include "generators/levels/world/atlas.h"

namespace undercroft {

/// The squares that a world's maps are made of, drawn in the background from its atlas. It has no
/// OpenGL or ImGui.
class MapTiles {
public:
    static constexpr int side_pixels = 128;

    /// At zoom 0 a pixel is a sample, and each step up doubles that. Roads and sites are left off
    /// the coarser tiles, where they would be too many to plan or to read.
    static constexpr int coarsest_zoom = 6;
    static constexpr int coarsest_with_roads = 3;
    static constexpr int coarsest_with_sites = 4;

    /// A pixel of the depths is a cell.
    static constexpr int depths_zoom = 1;

    struct Key {
        bool is_below = false;
        int zoom = 0;
        std::int64_t x = 0;
        std::int64_t z = 0;

        [[nodiscard]] double side_m() const;
        [[nodiscard]] WideRect area() const;

        /// The tile of the next zoom out that holds it.
        [[nodiscard]] Key parent() const {
            return {is_below, zoom + 1, floor_divide(x, 2), floor_divide(z, 2)};
        }

        auto operator<=>(const Key&) const = default;
    };

    struct Tile {
        Image image;
        std::vector<Site> sites;
        std::vector<std::shared_ptr<const Road>> roads;
    };

    /// Those that cover an area, from its middle outward.
    static std::vector<Key> covering(const WideRect& area, int zoom, bool is_below);

    /// Takes in finished tiles, starts on the first of `wanted` that are not of this level, and
    /// forgets those that were wanted longest ago once there are too many. The level has an atlas.
    /// Never waits.
    void update(const std::shared_ptr<const EditedLevel>& level, std::span<const Key> wanted);

    /// Null until it has been drawn. It may be an earlier level's, until this one's is ready.
    [[nodiscard]] std::shared_ptr<const Tile> find(const Key& key) const;

    [[nodiscard]] std::size_t size() const { return tiles_.size(); }
    [[nodiscard]] bool is_busy() const { return !jobs_.empty(); }

private:
    struct Entry {
        std::shared_ptr<const Tile> tile;
        std::uint64_t edition = 0;
        std::uint64_t last_wanted = 0;
    };

    struct Job {
        std::future<Tile> tile;
        std::uint64_t edition = 0;
    };

    std::weak_ptr<const EditedLevel> level_;
    std::uint64_t edition_ = 0;  ///< Counts the levels.
    std::uint64_t updates_ = 0;
    std::map<Key, Entry> tiles_;
    std::map<Key, Job> jobs_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
