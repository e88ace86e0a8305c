#include "app/level/viewpoints.h"

#include "engine/scene/walking/body.h"
#include "engine/scene/walking/footing.h"

namespace undercroft {
namespace {

constexpr float first_person_pitch = -3;

}  // namespace

Camera fit_to_level(const LoadedLevel& loaded, Camera camera, glm::dvec3 centre, float aspect) {
    if (loaded.level->is_loaded_whole()) {
        std::vector<Bounds> parts;
        for (const auto& [chunk, scene] : loaded.chunks.resident()) {
            if (!scene->bounds.empty()) {
                // What is higher is cut away.
                Bounds& part = parts.emplace_back(scene->bounds.moved(chunk.offset_from({})));
                part.max.y = std::min(part.max.y, loaded.level->roof_height() + 1);
            }
        }
        camera.frame(parts, {}, aspect);
        return camera;
    }

    // In perspective, let the level run off the picture, as an endless one should.
    const float rings = static_cast<float>(loaded.level->load_radius()) + 0.5F;
    const float reach = chunk_size_m * rings * (camera.is_orthographic() ? 1 : 0.45F);
    camera.frame(Bounds{{-reach, 0, -reach}, {reach, loaded.level->roof_height(), reach}}, {},
                 aspect);
    camera.aim_at(ChunkCoord::containing(centre).corner() +
                  glm::dvec3(chunk_size_m / 2, 0, chunk_size_m / 2));
    return camera;
}

glm::dvec3 standing_place(LoadedLevel& loaded, glm::dvec3 feet) {
    for (const glm::dvec3 wish : {feet, loaded.level->start().feet}) {
        loaded.chunks.wait_for(wish, 1);
        if (const auto place = nearest_standing_place(loaded.chunks.resident(), wish)) {
            return *place;
        }
    }
    return loaded.level->start().feet;  // The room is smaller than the walker.
}

Camera first_camera(LoadedLevel& loaded, float aspect) {
    if (loaded.recipe.camera) {
        return *loaded.recipe.camera;
    }
    const Level::Start start = loaded.level->start();
    if (const Camera overview = overview_camera(loaded.recipe.view); overview.orbits()) {
        return fit_to_level(loaded, overview, start.feet, aspect);
    }
    return {loaded.recipe.view, standing_place(loaded, start.feet) + glm::dvec3(0, eye_height_m, 0),
            start.yaw, first_person_pitch};
}

}  // namespace undercroft
