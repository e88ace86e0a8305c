#pragma once

#include <atomic>
#include <future>
#include <span>

#include "engine/scene/chunk_source.h"

namespace undercroft {

class Workers;

/// Keeps the chunks around a viewer resident, or all those of a level that is loaded whole.
///
/// Workers build them, nearest first. Only a few jobs are queued at a time, so the order follows
/// the viewer, and a job that is no longer wanted is cancelled. Chunks are unloaded one ring beyond
/// where they are loaded, so that pacing on a border does not thrash. One streamer serves one
/// source: a new level gets a new streamer, which is why no stale result can reach it.
///
/// It is used from one thread at a time, and `workers` must outlive it.
class ChunkStreamer {
public:
    enum class State { absent, queued, building, resident, lingering };

    ChunkStreamer(std::shared_ptr<const ChunkSource> source, Workers& workers);

    /// Takes in finished chunks, starts jobs and unloads. Never waits. Rethrows a job's exception.
    void update(glm::dvec3 viewer);

    /// Updates until every chunk within `rings` of the viewer that is wanted is resident.
    void wait_for(glm::dvec3 viewer, int rings = std::numeric_limits<int>::max());

    /// Unloads the chunks that are resident only because the viewer was near them a moment ago.
    void drop_lingering();

    /// Swaps a resident chunk's scene for another, until that chunk is unloaded.
    void replace(ChunkCoord chunk, std::shared_ptr<const Scene> scene) {
        resident_.at(chunk) = std::move(scene);
    }

    /// Takes up a source that differs from its own only in the `changed` chunks, and builds those
    /// of them that are resident before it returns.
    void revise(std::shared_ptr<const ChunkSource> source, std::span<const ChunkCoord> changed);

    [[nodiscard]] const ChunkSource& source() const { return *source_; }
    [[nodiscard]] const Chunks& resident() const { return resident_; }

    /// No chunk outside this is resident or being built.
    [[nodiscard]] ChunkRange kept() const { return wanted_.value_or(ChunkRange{}).padded(1); }

    [[nodiscard]] State state(ChunkCoord chunk) const;
    [[nodiscard]] std::size_t loaded_total() const { return loaded_total_; }

    /// Whether everything within `margin_m` of `point` is resident, or outside a finite level.
    [[nodiscard]] bool has_arrived(glm::dvec3 point, double margin_m) const;

private:
    /// A job holds a weak pointer to this. If it has expired when the job's turn comes, the job was
    /// cancelled.
    using Started = std::atomic<bool>;

    struct Job {
        std::shared_ptr<Started> started;
        std::future<std::shared_ptr<const Scene>> result;
    };

    void move_to(ChunkCoord centre);
    void collect_finished();
    void start_jobs();

    std::shared_ptr<const ChunkSource> source_;
    Workers* workers_;
    std::optional<ChunkRange> wanted_;
    std::vector<ChunkCoord> missing_;  ///< Wanted and not resident, nearest first.
    std::map<ChunkCoord, Job> jobs_;
    Chunks resident_;
    std::size_t loaded_total_ = 0;
};

}  // namespace undercroft
