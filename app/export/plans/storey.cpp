#include "app/export/plans/storey.h"

#include <fmt/core.h>

#include <set>

namespace undercroft {
namespace {

constexpr float cut_height_m = 1.1F;

/// Streets and bridges are this far over the sea.
constexpr float quay_m = 1.8F;

Storey::Wall wall_of(const Instance& instance, const Piece& piece) {
    const auto at = [&](float x, float forward = 0) {
        return on_plan(instance.place(glm::vec3(x, 0, piece.centre_line + forward)));
    };
    Storey::Wall wall{at(piece.bounds.min.x), at(piece.bounds.max.x),
                      glm::normalize(at(0, 1) - at(0))};
    if (piece.role == Role::doorway) {
        wall.gap = {at(piece.opening.min.x), at(piece.opening.max.x)};
    }
    return wall;
}

Rect area_of(const Storey& storey) {
    const Excerpt& excerpt = storey.excerpt;
    const Rect region = excerpt.area();
    if (!excerpt.level->extent()) {
        return region;
    }
    Rect used;
    if (const auto& field = excerpt.layout.heightfield) {
        used = {field->corner(), glm::vec2(field->heights.area().max - 1) * ground_spacing_m};
    } else if (const auto& town = excerpt.layout.town) {
        for (const TownPlan::Vertex& plot : town->plots) {
            used.include(Rect{plot.position, plot.position}.grown(cell_size_m));
        }
    } else {
        for (const Storey::Wall& wall : storey.walls) {
            used.include(Rect{glm::min(wall.from, wall.to), glm::max(wall.from, wall.to)}.grown(
                cell_size_m));
        }
    }
    const Rect clip = excerpt.region == excerpt.level->extent() ? used : region;
    return !used.empty() && used.meets(clip) ? Rect{clip.nearest(used.min), clip.nearest(used.max)}
                                             : region;
}

}  // namespace

Storey::Storey(const Excerpt& from, std::optional<int> of_floor) : excerpt(from), floor(of_floor) {
    std::set<std::uint64_t> secrets;
    for (const auto& [chunk, scene] : excerpt.chunks) {
        for (Door door : scene->doors) {
            door.box = door.box.moved(excerpt.offset_of(chunk));
            if (cuts(door.box)) {
                secrets.insert(door.is_secret ? door.shut.id : 0);
                doors.push_back(std::move(door));
            }
        }
    }
    excerpt.for_each_instance([&](const Instance& instance, const Piece& piece) {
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
    const auto& field = excerpt.layout.heightfield;
    if (floor) {
        return excerpt.layout.top_floor_m + height_of_floor(*floor);
    }
    return field ? std::max(surface_at(field->heights, point).height, field->sea_level + quay_m)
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

std::vector<std::optional<int>> floors_to_show(const Excerpt& excerpt,
                                               const ExportOptions& options) {
    const int count = excerpt.layout.floor_count();

    if (count == 0 || (options.floor == 0 && !excerpt.level->has_roof())) {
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
