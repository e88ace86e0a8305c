#pragma once

#include "app/export/export_options.h"
#include "generators/land/land_plan.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// One floor of a region, or its land, as it is cut at chest height: what maps and tabletops
/// show. Everything is from the region's origin.
struct Storey {
    /// A wall piece's centre line.
    struct Wall {
        glm::vec2 from{};
        glm::vec2 to{};
        glm::vec2 facing{};
        bool is_secret = false;
        std::optional<std::pair<glm::vec2, glm::vec2>> gap;  ///< If it is a doorway.

        [[nodiscard]] glm::vec2 middle() const { return (from + to) / 2.0F; }
    };

    /// `of_floor` counts from 0. Without one, it is the land, or all of a level that has no grid.
    Storey(const Region& from, std::optional<int> of_floor);

    /// The height that is walked on.
    [[nodiscard]] float base_at(glm::vec2 point) const;

    /// Whether a point lies between that and the storey above.
    [[nodiscard]] bool holds(glm::vec3 point) const;
    [[nodiscard]] bool cuts(const OrientedBox& box) const;

    [[nodiscard]] bool is_outdoors() const { return !floor && !region.level->traits().has_roof; }

    /// A corner of a square: that of the cells, or of a room that has none.
    [[nodiscard]] glm::vec2 grid_origin() const {
        return floor || is_outdoors() ? glm::vec2(0) : area.min + cell_size_m;
    }

    const Region& region;
    const LandPlan* land;  ///< Null if the level has none.
    std::optional<int> floor;
    std::vector<Wall> walls;
    std::vector<Actor> doors;
    std::vector<std::pair<Instance, const Piece*>> things;  ///< Props and pillars.
    Rect area;  ///< Where there is anything, within the region.
};

/// The floors that the options ask for, as `Storey` takes them. The level must have them.
std::vector<std::optional<int>> floors_to_show(const Region& region, const ExportOptions& options);

}  // namespace undercroft
