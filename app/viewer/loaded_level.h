#pragma once

#include "app/viewer/guides.h"
#include "engine/core/stopwatch.h"
#include "engine/render/frame.h"
#include "engine/scene/chunk_streamer.h"
#include "generators/levels/world/atlas.h"
#include "generators/recipe/blueprint.h"

namespace undercroft {

/// A generated level with the chunks around its viewer.
struct LoadedLevel {
    /// Generates the level, and waits for the chunks round the recipe's camera, or else round the
    /// start. Of a level with details, those are the nearest few. `workers` must outlive it. Throws
    /// `InputError`.
    LoadedLevel(Blueprint from, ThreadPool& workers, const Progress& progress = ignore_progress)
        : LoadedLevel(std::move(from), workers, progress, Stopwatch()) {}

    /// A copy of the level as it is now, open doors and all, for another thread to use.
    LoadedLevel(const LoadedLevel& other, ThreadPool& workers)
        : recipe(other.recipe),
          kit(other.kit),
          level(other.level),
          chunks(other.chunks.fork(workers)),
          guides(*level) {}

    /// Builds again just the chunks that the difference touches.
    /// If the edit at `must_apply` does not, it throws an `InputError` with the cause, and changes
    /// nothing.
    void set_edits(const Edits& edits, std::optional<std::size_t> must_apply = std::nullopt);

    /// Those that are resident, unless the timeline is showing a draft of them.
    [[nodiscard]] const Chunks& visible_chunks();

    /// What the renderer needs to show it, with the recipe's look.
    [[nodiscard]] Frame frame_from(const Camera& camera, Quality quality, glm::ivec2 size);

    Recipe recipe;
    std::shared_ptr<const Kit> kit;
    std::shared_ptr<const EditedLevel> level;
    ChunkStreamer chunks;
    Guides guides;
    double build_ms = 0;

private:
    LoadedLevel(Blueprint from, ThreadPool& workers, const Progress& progress,
                const Stopwatch& started);
};

}  // namespace undercroft
