#include "app/level/loaded_level.h"

#include <algorithm>

#include "engine/scene/outlines.h"
#include "engine/scene/walking/underfoot.h"

namespace undercroft {

namespace {

/// Whether there is anything solid under a point, or close beside it.
bool is_over_level(const Chunks& chunks, glm::dvec3 point) {
    constexpr float beside_m = 0.3F;
    return std::any_of(chunks.begin(), chunks.end(), [&](const auto& entry) {
        const glm::vec3 local(point - entry.first.corner());
        const Scene& scene = *entry.second;
        return on_plan(scene.bounds).grown(beside_m).contains(on_plan(local)) &&
               std::any_of(
                   scene.colliders.begin(), scene.colliders.end(), [&](const OrientedBox& box) {
                       return box.bottom < local.y && box.distance_to(on_plan(local)) < beside_m;
                   });
    });
}

}  // namespace

LoadedLevel::LoadedLevel(Blueprint from, Workers& workers, const Stopwatch& started)
    : recipe(std::move(from.recipe)),
      kit(std::move(from.kit)),
      level(recipe.generate(kit)),
      chunks(level, workers),
      guides(*level) {
    chunks.wait_for(recipe.camera ? recipe.camera->focus() : level->start().feet);
    build_ms = started.elapsed_ms();
}

const Chunks& LoadedLevel::visible_chunks() {
    const Chunks* const draft = guides.draft(recipe.look.timeline);
    return draft != nullptr ? *draft : chunks.resident();
}

Frame LoadedLevel::frame_from(const Camera& camera, Quality quality, glm::ivec2 size) {
    Frame frame{
        .camera = above_the_land(visible_chunks(), camera),
        .look = recipe.look,
        .quality = quality,
        .roof_height = level->roof_height(),
        .has_roof = level->has_roof() &&
                    (camera.view != View::fly || is_over_level(chunks.resident(), camera.position)),
        .size = size};
    if (!chunks.resident().empty()) {
        guides.apply(frame, range_of(chunks.resident()));
    }
    trace_outlines(chunks, recipe.look, camera.focus(), ChunkCoord::containing(camera.position),
                   frame.sketch);
    return frame;
}

}  // namespace undercroft
