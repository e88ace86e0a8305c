#pragma once

#include "app/level/blueprint.h"
#include "engine/core/stopwatch.h"
#include "engine/render/frame.h"
#include "engine/scene/chunk_streamer.h"

namespace undercroft {

/// A generated level with the chunks around its viewer.
struct LiveLevel {
    /// Generates the level, and waits for the chunks near the recipe's camera, or else near the
    /// start. `workers` must outlive it. Throws `InputError`.
    LiveLevel(Blueprint from, Workers& workers)
        : LiveLevel(std::move(from), workers, Stopwatch()) {}

    /// A camera that frames the level, or as much of an endless one as is loaded round `centre`.
    /// It keeps the view and direction of `camera`.
    [[nodiscard]] Camera framed(Camera camera, glm::dvec3 centre, float aspect) const;

    /// The nearest place to `feet` where the walker can stand, or failing that, the start.
    glm::dvec3 standing_place(glm::dvec3 feet);

    /// The recipe's camera, or the one that its view begins with.
    Camera first_camera(float aspect);

    [[nodiscard]] Frame frame(const Camera& camera, const Look& look, Quality quality,
                              glm::ivec2 size) const;

    Recipe recipe;
    std::shared_ptr<const Kit> kit;
    std::shared_ptr<const Level> level;
    ChunkStreamer chunks;
    double build_ms = 0;

private:
    LiveLevel(Blueprint from, Workers& workers, const Stopwatch& started);
};

inline float aspect_of(glm::ivec2 size) {
    return static_cast<float>(size.x) / static_cast<float>(size.y);
}

}  // namespace undercroft
