#include "generators/kit/round_floor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/grid.h"
#include "engine/scene/mesh_edits.h"

namespace undercroft {
namespace {

constexpr std::size_t max_triangles = 300'000;
constexpr float rim_m = 0.3F;
constexpr int side_degrees = 15;

/// The part of a convex polygon that lies within `reach` along `outward`.
std::vector<Vertex> clipped(const std::vector<Vertex>& polygon, glm::vec2 outward, float reach) {
    std::vector<Vertex> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vertex& from = polygon[i];
        const Vertex& to = polygon[(i + 1) % polygon.size()];
        const float from_beyond = glm::dot(on_plan(from.position), outward) - reach;
        const float to_beyond = glm::dot(on_plan(to.position), outward) - reach;
        if (from_beyond <= 0) {
            kept.push_back(from);
        }
        if ((from_beyond <= 0) != (to_beyond <= 0)) {
            const float share = from_beyond / (from_beyond - to_beyond);
            kept.push_back({glm::mix(from.position, to.position, share),
                            (share < 0.5F ? from : to).normal, glm::mix(from.uv, to.uv, share),
                            glm::mix(from.colour, to.colour, share)});
        }
    }
    return kept;
}

void cut_to_disc(Mesh& mesh, float radius) {
    const auto is_within = [&](std::uint32_t index) {
        return glm::length(on_plan(mesh.vertices[index].position)) <= radius;
    };
    for (Mesh::Part& part : mesh.parts) {
        const std::vector<std::uint32_t> whole = std::exchange(part.indices, {});
        for (auto corner = whole.begin(); corner != whole.end(); corner += 3) {
            if (std::all_of(corner, corner + 3, is_within)) {
                part.indices.insert(part.indices.end(), corner, corner + 3);
                continue;
            }
            std::vector polygon{mesh.vertices[corner[0]], mesh.vertices[corner[1]],
                                mesh.vertices[corner[2]]};
            for (int yaw = 0; yaw < 360 && !polygon.empty(); yaw += side_degrees) {
                polygon =
                    clipped(polygon, Heading::from_yaw(static_cast<float>(yaw)).forward(), radius);
            }
            const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.insert(mesh.vertices.end(), polygon.begin(), polygon.end());
            for (std::uint32_t i = 2; i < polygon.size(); ++i) {
                part.indices.insert(part.indices.end(), {first, first + i - 1, first + i});
            }
        }
    }
    tidy(mesh);
}

}  // namespace

std::optional<Piece> cut_round_floor(const Piece& tile, float side_m) {
    const glm::vec2 natural = on_plan(tile.bounds.size());
    const GridPoint count = glm::max(glm::round(side_m / natural), 1.0F);
    if (tile.mesh().triangle_count() * count.x * count.y > max_triangles) {
        return std::nullopt;
    }
    const glm::vec2 pitch = side_m / glm::vec2(count);
    const glm::vec2 stretch = pitch / natural;

    Piece disc = tile;
    disc.name = fmt::format("{}_round_{}", tile.name, side_m);
    disc.tags = {std::string(round_tag)};
    disc.light.reset();
    disc.source.tiles = count;
    disc.bounds = {{-side_m / 2, tile.bounds.min.y, -side_m / 2},
                   {side_m / 2, tile.bounds.max.y, side_m / 2}};
    for (Lod& detail : disc.details) {
        const Mesh one = std::exchange(detail.mesh, {});
        for (const GridPoint place : GridRect{{0, 0}, count}) {
            Mesh laid = one;
            stretch_and_move(
                laid, at_height(stretch, 1),
                at_height(
                    glm::vec2(place) * pitch - side_m / 2 - on_plan(tile.bounds.min) * stretch, 0));
            detail.mesh.append(laid);
        }
        cut_to_disc(detail.mesh, side_m / 2 + rim_m);
        detail.below_pixels *= static_cast<float>(count.x);
    }
    return disc;
}

}  // namespace undercroft
