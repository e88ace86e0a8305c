#include "app/level/loaded_level.h"

#include "engine/scene/outlines.h"

namespace undercroft {

LoadedLevel::LoadedLevel(Blueprint from, Workers& workers, const Stopwatch& started)
    : recipe(std::move(from.recipe)),
      kit(std::move(from.kit)),
      level(recipe.generate(kit)),
      chunks(level, workers),
      guides(*level) {
    chunks.wait_for(recipe.camera ? recipe.camera->focus() : level->start().feet);
    build_ms = started.elapsed_ms();
}

Frame LoadedLevel::frame_from(const Camera& camera, Quality quality, glm::ivec2 size) {
    Frame frame{.camera = camera,
                .look = recipe.look,
                .quality = quality,
                .roof_height = level->roof_height(),
                .size = size};
    if (!chunks.resident().empty()) {
        guides.apply(frame, range_of(chunks.resident()));
    }
    trace_outlines(chunks, recipe.look, camera.focus(), ChunkCoord::containing(camera.position),
                   frame.sketch);
    return frame;
}

}  // namespace undercroft
