#include "app/export/maps/storey.h"

#include <fmt/core.h>

#include <set>

namespace undercroft {
namespace {

constexpr float cut_height_m = 1.1F;

/// Streets and bridges are this far over the sea.
constexpr float quay_m = 1.8F;

Storey::Wall wall_of(const Instance& instance, const Piece& piece) {
    const auto at = [&](float x, float forward = 0) {
        return on_plan(instance.place(glm::vec3(x, 0, piece.wall().centre_line + forward)));
    };
    Storey::Wall wall{at(piece.bounds.min.x), at(piece.bounds.max.x),
                      glm::normalize(at(0, 1) - at(0))};
    if (piece.role == Role::doorway) {
        wall.gap = {at(piece.wall().opening.min.x), at(piece.wall().opening.max.x)};
    }
    return wall;
}

Rect area_of(const Storey& storey) {
    const Region& region = storey.region;
    const Rect whole = region.area();
    if (!region.level->extent()) {
        return whole;
    }
    Rect used = region.plan->map_area();
    if (used.empty()) {
        for (const Storey::Wall& wall : storey.walls) {
            used.include(Rect{glm::min(wall.from, wall.to), glm::max(wall.from, wall.to)}.grown(
                cell_size_m));
        }
    }
    const Rect clip = region.range == region.level->extent() ? used : whole;
    const bool is_any = !used.empty() && used.meets(clip);
    return is_any ? Rect{clip.nearest(used.min), clip.nearest(used.max)} : whole;
}

}  // namespace

Storey::Storey(const Region& from, std::optional<int> of_floor)
    : region(from), land(from.plan->part<LandPlan>()), floor(of_floor) {
    std::set<std::uint64_t> secrets;
    for (const auto& [chunk, scene] : region.chunks) {
        for (Actor door : scene->actors) {
            door.box = door.box.moved(region.offset_of(chunk));
            if (is_door(door) && cuts(door.box)) {
                secrets.insert(is_secret_door(door) ? door.rest.id : 0);
                doors.push_back(std::move(door));
            }
        }
    }
    region.for_each_instance([&](const Instance& instance, const Piece& piece) {
        const bool is_wall = piece.module ? is_facade(*piece.module)
                                          : piece.role == Role::wall || piece.role == Role::doorway;
        if (is_wall && cuts(instance.place(piece.bounds))) {
            walls.push_back(wall_of(instance, piece));
            walls.back().is_secret = secrets.contains(instance.id);
        } else if (!piece.module && (piece.role == Role::prop || piece.role == Role::pillar) &&
                   holds(instance.place(piece.bounds.centre()))) {
            things.emplace_back(instance, &piece);
        }
    });
    area = area_of(*this);
}

float Storey::base_at(glm::vec2 point) const {
    if (floor) {
        return region.indoors.top_floor_m + height_of_floor(*floor);
    }
    return land != nullptr
               ? std::max(surface_at(land->heights, point).height, land->sea_level + quay_m)
               : 0;
}

bool Storey::holds(glm::vec3 point) const {
    const float height = point.y - base_at(on_plan(point));
    return height > -0.05F && height < storey_height_m - 0.05F;
}

bool Storey::cuts(const OrientedBox& box) const {
    const float cut = base_at(box.centre) + cut_height_m;
    return box.bottom <= cut && box.top > cut;
}

std::vector<std::optional<int>> floors_to_show(const Region& region, const ExportOptions& options) {
    const int count = region.indoors.floor_count();

    if (count == 0 || (options.floor == 0 && !region.level->traits().has_roof)) {
        return {std::nullopt};
    }
    std::vector<std::optional<int>> floors;
    for (int floor = 0; floor < count; ++floor) {
        if (options.floor == 0 || options.floor == floor + 1) {
            floors.emplace_back(floor);
        }
    }
    return floors;
}

}  // namespace undercroft
