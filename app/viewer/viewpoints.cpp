#include "app/viewer/viewpoints.h"

#include "engine/collision/body.h"
#include "engine/collision/ground_hit.h"
#include "engine/collision/walk_grid.h"
#include "engine/scene/bedrock.h"
#include "generators/levels/world/atlas.h"

namespace undercroft {
namespace {

constexpr float first_person_pitch = -3;

/// With more chunks than this, a level's outline is told well enough by theirs.
constexpr std::size_t most_chunks_outlined = 64;

/// Room for the top of the bedrock round the walls.
constexpr float apron_m = 1.2F;

/// Room for the trees on the land, and the shallows round it.
constexpr float shore_m = 10;

constexpr float world_pitch = -15;
constexpr float outlook_m = 130;  ///< About how far ahead of the start its sight is.
constexpr float world_distance_m = 420;
constexpr float depths_distance_m = 170;

/// Boxes that hold the dry land, or else what stands in the sea, or else all of it.
std::vector<Bounds> outline_of_land(const Chunks& chunks) {
    const int step = chunks.size() <= most_chunks_outlined * 4 ? 8 : ground_squares;
    std::vector<Bounds> dry;
    Bounds all;
    for (const auto& [chunk, scene] : chunks) {
        const Ground& ground = scene->ground.value();
        for (const GridPoint index : GridRect{{0, 0}, GridPoint(ground_squares / step + 1)}) {
            const GridPoint sample = glm::min(index * step, ground.heights.area().max - 1);
            const glm::vec3 foot =
                chunk.offset_from({}) +
                at_height(glm::vec2(sample) * ground_spacing_m, ground.sea_level);
            all.include(foot);
            if (const float altitude = ground.heights[sample] - ground.sea_level; altitude > 0) {
                dry.push_back(Bounds{foot, foot + glm::vec3(0, altitude, 0)}.grown(shore_m));
            }
        }
    }
    if (dry.empty()) {
        for (const auto& [chunk, scene] : chunks) {
            for (const OrientedBox& collider : scene->colliders) {
                const glm::vec3 top =
                    chunk.offset_from({}) + at_height(collider.centre, collider.top);
                dry.push_back(Bounds{top, top}.grown(cell_size_m));
            }
        }
    }
    return dry.empty() ? std::vector{all} : dry;
}

/// Boxes that hold all of a level that is seen from above.
std::vector<Bounds> outline_of(const LoadedLevel& loaded, bool with_bedrock) {
    const Chunks& chunks = loaded.chunks.resident();
    std::vector<Bounds> parts;
    for (const auto& [chunk, scene] : chunks) {
        const auto add = [&, offset = chunk.offset_from({})](Bounds part) {
            // What is higher is cut away.
            part.max.y = std::min(part.max.y, loaded.level->traits().roof_height + 1);
            part.min.y = std::min(part.min.y, part.max.y);
            part.min.y -= with_bedrock ? bedrock_depth_m : 0;
            const glm::vec3 apron = glm::vec3(1, 0, 1) * (with_bedrock ? bedrock_reach_m : apron_m);
            parts.push_back({part.min + offset - apron, part.max + offset + apron});
        };
        if (chunks.size() <= most_chunks_outlined) {
            for (const OrientedBox& collider : scene->colliders) {
                add(collider.bounds());
            }
        } else if (!scene->bounds.empty()) {
            add(scene->bounds);
        }
    }
    return parts;
}

/// Backs a camera off until no part is in that corner.
void clear_corner(Camera& camera, std::span<const Bounds> parts, float aspect, float covered) {
    // In half heights from the middle, to the right and down.
    const glm::vec2 corner = glm::max(glm::vec2(aspect, 1) - 2 * covered, 0.3F);
    const glm::dvec3 target = camera.focus();
    const glm::vec3 right = camera.right();
    const glm::vec3 down = -camera.up();
    const glm::vec3 ahead = camera.is_orthographic() ? glm::vec3(0) : camera.forward();

    const glm::vec2 slope = corner * camera.half_height();
    for (const Bounds& part : parts) {
        for (int index = 0; index < 8; ++index) {
            const glm::vec3 point =
                glm::mix(part.min, part.max, glm::vec3(index & 1, index >> 1 & 1, index >> 2));
            const glm::vec3 offset = point - glm::vec3(target);
            const float needed =
                std::min(glm::dot(offset, right) / slope.x, glm::dot(offset, down) / slope.y);
            camera.distance = std::max(camera.distance, needed - glm::dot(offset, ahead));
        }
    }
    camera.distance = std::min(camera.distance, max_orbit_distance_m);
    camera.aim_at(target);
}

}  // namespace

Camera fit_to_level(const LoadedLevel& loaded, Camera camera, glm::dvec3 centre, float aspect,
                    bool with_bedrock, float covered_corner) {
    if (loaded.level->as<Atlas>() != nullptr) {
        const std::optional<GroundHit> land = land_at(loaded.chunks.resident(), centre);
        const bool is_below = land && land->is_beneath;
        centre.y = is_below ? storey_height_m * std::floor(centre.y / storey_height_m + 0.1)
                   : land   ? std::max(land->ground.height, land->sea_level)
                            : centre.y;
        camera.distance = is_below ? depths_distance_m : world_distance_m;
        camera.aim_at(centre);
        return camera;
    }
    if (loaded.level->is_loaded_whole()) {
        const std::vector<Bounds> outline = loaded.level->traits().has_roof
                                                ? outline_of(loaded, with_bedrock)
                                                : outline_of_land(loaded.chunks.resident());
        camera.frame(outline, {}, aspect);
        if (covered_corner > 0) {
            clear_corner(camera, outline, aspect, covered_corner);
        }
        return camera;
    }

    // In perspective, let the level run off the picture, as an endless one should. Under the sky,
    // where haze hides its edge, do so in any view.
    const float rings = static_cast<float>(loaded.level->load_radius()) + 0.5F;
    const float share = !loaded.level->traits().has_roof
                            ? (camera.view == View::top ? 0.27F : 0.15F)
                        : camera.is_orthographic() ? 1
                                                   : 0.34F;
    const float reach = chunk_size_m * rings * share;
    camera.frame(Bounds{{-reach, 0, -reach}, {reach, loaded.level->traits().roof_height, reach}},
                 {}, aspect);
    camera.aim_at(ChunkCoord::containing(centre).corner() +
                  glm::dvec3(chunk_size_m / 2, 0, chunk_size_m / 2));
    return camera;
}

Camera world_camera(float yaw, bool is_below) {
    return {.yaw = yaw, .pitch = is_below ? overview_camera(View::orbit).pitch : world_pitch};
}

glm::dvec3 standing_place(LoadedLevel& loaded, glm::dvec3 feet) {
    const auto near = [&](glm::dvec3 wish) {
        loaded.chunks.wait_for(wish, 1);

        // In an open world the sea is a place like any other, so a rising one moves nobody.
        const std::optional<GroundHit> land = solid_land_at(loaded.chunks.resident(), wish);
        if (loaded.level->as<Atlas>() != nullptr && land && land->water_depth() > 0 &&
            !WalkGrid(loaded.chunks.resident())
                 .nearest(wide_at_height(wide_on_plan(wish), 0), cell_size_m)) {
            return std::optional(wide_at_height(wide_on_plan(wish), land->sea_level));
        }
        return nearest_standing_place(loaded.chunks.resident(), wish, loaded.chunks.poses());
    };
    if (const std::optional<glm::dvec3> place = near(feet)) {
        return *place;
    }

    // Even that fails if the room is smaller than the walker.
    return near(loaded.level->start().feet).value_or(loaded.level->start().feet);
}

WaypointQueue tour_from(const LoadedLevel& loaded, glm::dvec3 feet, float bearing) {
    const Atlas* const atlas = loaded.level->as<Atlas>();
    if (atlas == nullptr) {
        return WaypointQueue([] { return Leg{}; });
    }

    // It keeps the level alive, since it plans ahead on another thread.
    return WaypointQueue(
        [level = loaded.level, tour = atlas->tour(feet, bearing)] { return tour(); });
}

Camera first_camera(LoadedLevel& loaded, float aspect, bool with_bedrock) {
    if (loaded.recipe.camera) {
        return above_the_land(loaded.chunks.resident(), *loaded.recipe.camera);
    }
    const Level::Start start = loaded.level->start();
    if (Camera overview = overview_camera(loaded.recipe.view); overview.orbits()) {
        glm::dvec3 centre = start.feet;
        if (loaded.level->as<Atlas>() != nullptr) {
            centre = loaded.level->as<Atlas>()->surface_near(
                wide_on_plan(centre) +
                glm::dvec2(Heading::from_yaw(start.yaw).forward() * outlook_m));
            overview = overview.view == View::orbit ? world_camera(start.yaw, false) : overview;
        }
        return fit_to_level(loaded, overview, centre, aspect, with_bedrock);
    }
    return {loaded.recipe.view, standing_place(loaded, start.feet) + glm::dvec3(0, eye_height_m, 0),
            start.yaw, first_person_pitch};
}

}  // namespace undercroft
