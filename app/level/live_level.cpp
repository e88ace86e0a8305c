#include "app/level/live_level.h"

#include "engine/scene/walking/body.h"
#include "engine/scene/walking/walk_map.h"

namespace undercroft {
namespace {

/// The rings that are there from the first frame. Any beyond them stream in.
constexpr int first_rings = 2;

constexpr float first_person_pitch = -3;

}  // namespace

LiveLevel::LiveLevel(Blueprint from, Workers& workers, const Stopwatch& started)
    : recipe(std::move(from.recipe)),
      kit(std::move(from.kit)),
      level(recipe.generate(kit)),
      chunks(level, workers) {
    chunks.wait_for(recipe.camera ? recipe.camera->focus() : level->start().feet, first_rings);
    build_ms = started.elapsed_ms();
}

Camera LiveLevel::framed(Camera camera, glm::dvec3 centre, float aspect) const {
    if (level->extent()) {
        Bounds whole;
        for (const auto& [chunk, scene] : chunks.resident()) {
            if (!scene->bounds.empty()) {
                whole.include(scene->bounds.moved(chunk.offset_from({})));
            }
        }
        camera.frame(whole, {}, aspect);
        return camera;
    }

    // In perspective, let the level run off the picture, as an endless one should.
    const float rings = static_cast<float>(level->load_radius()) + 0.5F;
    const float reach = chunk_size_m * rings * (camera.is_orthographic() ? 1 : 0.45F);
    camera.frame({{-reach, 0, -reach}, {reach, level->roof_height(), reach}}, {}, aspect);
    camera.aim_at(ChunkCoord::containing(centre).corner() +
                  glm::dvec3(chunk_size_m / 2, 0, chunk_size_m / 2));
    return camera;
}

glm::dvec3 LiveLevel::standing_place(glm::dvec3 feet) {
    for (const glm::dvec3 wish : {feet, level->start().feet}) {
        chunks.wait_for(wish, 1);
        if (const auto place = nearest_standing_place(chunks.resident(), wish)) {
            return *place;
        }
    }
    return level->start().feet;  // The room is smaller than the walker.
}

Camera LiveLevel::first_camera(float aspect) {
    if (recipe.camera) {
        return *recipe.camera;
    }
    const Level::Start start = level->start();
    if (const Camera overview = overview_camera(recipe.view); overview.orbits()) {
        return framed(overview, start.feet, aspect);
    }
    return {recipe.view, standing_place(start.feet) + glm::dvec3(0, eye_height_m, 0), start.yaw,
            first_person_pitch};
}

Frame LiveLevel::frame(const Camera& camera, const Look& look, Quality quality,
                       glm::ivec2 size) const {
    return {.camera = camera,
            .look = look,
            .quality = quality,
            .roof_height = level->roof_height(),
            .size = size,
            .lines = trace_outlines(chunks, look, camera.focus(),
                                    ChunkCoord::containing(camera.position))};
}

}  // namespace undercroft
