#include "app/studio/tools/picking.h"

#include "engine/collision/ground_hit.h"

namespace undercroft {
namespace {

constexpr float farthest_pick_m = 30'000;

using Takes = std::function<bool(const Instance&, const Piece&, const Bounds&)>;

/// The slab test.
bool meets_within(const Bounds& box, glm::vec3 origin, glm::vec3 direction, float reach) {
    float enters = 0;
    for (const int axis : {0, 1, 2}) {
        const float step = std::abs(direction[axis]) > 1e-9F ? direction[axis] : 1e-9F;
        const float low = (box.min[axis] - origin[axis]) / step;
        const float high = (box.max[axis] - origin[axis]) / step;
        enters = std::max(enters, std::min(low, high));
        reach = std::min(reach, std::max(low, high));
    }
    return enters <= reach;
}

/// Moller and Trumbore's test. The corners are from the ray's origin.
std::optional<float> distance_to_triangle(glm::vec3 direction, glm::vec3 a, glm::vec3 b,
                                          glm::vec3 c) {
    const glm::vec3 across = glm::cross(direction, c - a);
    const float determinant = glm::dot(b - a, across);
    if (determinant == 0) {
        return std::nullopt;
    }
    const glm::vec3 upward = glm::cross(-a, b - a);
    const glm::vec3 found =
        glm::vec3(glm::dot(-a, across), glm::dot(direction, upward), glm::dot(c - a, upward)) /
        determinant;
    return found.x >= 0 && found.y >= 0 && found.x + found.y <= 1 && found.z > 0
               ? std::optional(found.z)
               : std::nullopt;
}

/// Floors count as their boxes, so that no ray slips between two paving stones.
float distance_to_piece(const Instance& instance, const Piece& piece, glm::vec3 origin,
                        glm::vec3 direction, float reach) {
    const auto meet = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        reach = std::min(
            reach, distance_to_triangle(direction, instance.place(a) - origin,
                                        instance.place(b) - origin, instance.place(c) - origin)
                       .value_or(reach));
    };
    if (piece.role == Role::floor) {
        const auto corner = [&](const glm::vec3& x, const glm::vec3& z) {
            return glm::vec3(x.x, piece.floor().surface, z.z);
        };
        const auto& [low, high] = piece.bounds;
        meet(corner(low, low), corner(high, low), corner(high, high));
        meet(corner(low, low), corner(high, high), corner(low, high));
    } else {
        piece.mesh().for_each_triangle(meet);
    }
    return reach;
}

std::optional<RayHit> first_object(const LoadedLevel& loaded, const Ray& ray, float reach,
                                   const Takes& takes) {
    std::optional<RayHit> first;
    for (const auto& [chunk, scene] : loaded.chunks.resident()) {
        const glm::vec3 origin(ray.origin - chunk.corner());
        if (scene->bounds.empty() ||
            !meets_within(scene->bounds.grown(cell_size_m), origin, ray.direction, reach)) {
            continue;
        }
        const std::span<const Pose> poses = poses_in(loaded.chunks.poses(), chunk);
        for (const Instance& rest : scene->instances) {
            const Pose* const pose = find_pose(poses, rest.id);
            if (pose != nullptr && pose->is_gone) {
                continue;
            }
            const Instance& instance = pose != nullptr ? pose->instance : rest;
            const Piece& piece = loaded.kit->pieces[instance.piece];
            const Bounds box = instance.place(piece.bounds).bounds();
            if (!meets_within(box.grown(piece.module || is_wild(piece.role) ? 1.5F : 0.05F), origin,
                              ray.direction, reach) ||
                !takes(instance, piece, box)) {
                continue;
            }
            if (const float distance =
                    distance_to_piece(instance, piece, origin, ray.direction, reach);
                distance < reach) {
                reach = distance;
                first = {ray.origin + glm::dvec3(ray.direction * reach), reach,
                         Object::find(chunk, *scene, instance.id)};
            }
        }
    }
    return first;
}

std::optional<RayHit> first_land(const Chunks& chunks, const Ray& ray) {
    constexpr float least_step_m = 0.05F;
    constexpr float step_off_land_m = 4;
    if (chunks.empty() || !chunks.begin()->second->ground) {
        return std::nullopt;
    }
    for (float distance = 0; distance < farthest_pick_m;) {
        const glm::dvec3 point = ray.origin + glm::dvec3(ray.direction * distance);
        const std::optional<GroundHit> land = solid_land_at(chunks, point);
        const float gap = land ? static_cast<float>(point.y) - land->ground.height : 0;
        if (land && gap <= 0) {
            return RayHit{point - glm::dvec3(0, gap, 0), distance};
        }
        distance += land ? std::clamp(gap / 3, least_step_m, step_off_land_m) : step_off_land_m;
    }
    return std::nullopt;
}

}  // namespace

std::optional<RayHit> pick(LoadedLevel& loaded, const Camera& camera, const Ray& ray) {
    const Frame frame = loaded.frame_from(camera, Quality::low, {1, 1});
    const bool lifts_ceilings = frame.outside() > 0 && loaded.level->traits().has_roof;
    const std::optional<RayHit> land =
        frame.buried_m > 0 ? std::nullopt : first_land(loaded.chunks.resident(), ray);
    const std::optional<RayHit> object =
        first_object(loaded, ray, land ? land->distance : farthest_pick_m,
                     [&](const Instance&, const Piece& piece, const Bounds& box) {
                         return loaded.recipe.look.shows(piece.role) &&
                                !(piece.role == Role::ceiling && lifts_ceilings) &&
                                box.centre().y >= frame.lowest && box.centre().y <= frame.highest;
                     });
    return object ? object : land;
}

std::optional<RayHit> first_wall(const LoadedLevel& loaded, const Ray& ray, float reach) {
    const std::optional<RayHit> touch =
        first_object(loaded, ray, reach, [](const Instance&, const Piece& piece, const Bounds&) {
            return piece.role != Role::prop && piece.role != Role::pillar;
        });
    const bool is_wall = touch && touch->object &&
                         loaded.kit->pieces[touch->object->instance.piece].role == Role::wall;
    return is_wall ? touch : std::nullopt;
}

std::optional<Object> floor_under(const LoadedLevel& loaded, glm::dvec3 place) {
    constexpr float lift_m = 0.3F;
    const auto is_made_by_edit = [&](std::uint64_t id) {
        return std::any_of(loaded.recipe.edits.begin(), loaded.recipe.edits.end(),
                           [&](const Edit& it) {
                               const auto* const edit = std::get_if<ObjectEdit>(&it);
                               return edit != nullptr && edit->is_new() && edit->id == id;
                           });
    };
    const std::optional<RayHit> touch =
        first_object(loaded, {place + glm::dvec3(0, lift_m, 0), {0, -1, 0}}, 2 * storey_height_m,
                     [&](const Instance& instance, const Piece& piece, const Bounds&) {
                         return (piece.role == Role::floor || piece.role == Role::stairs) &&
                                !is_made_by_edit(instance.id);
                     });
    return touch ? touch->object : std::nullopt;
}

std::optional<glm::dvec3> at_level(const Ray& ray, double height) {
    const double distance = ray.direction.y != 0 ? (height - ray.origin.y) / ray.direction.y : -1;
    return distance > 0 && distance < farthest_pick_m
               ? std::optional(ray.origin + glm::dvec3(ray.direction) * distance)
               : std::nullopt;
}

}  // namespace undercroft
