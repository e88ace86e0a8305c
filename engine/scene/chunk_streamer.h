#pragma once

#include <atomic>
#include <future>
#include <set>
#include <span>

#include "engine/core/progress.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

class ThreadPool;

/// Keeps the chunks around a viewer resident, or all those of a level that is loaded whole.
///
/// Workers build them, nearest first. Only a few jobs are queued at a time, so the order follows
/// the viewer, and a job that is no longer wanted is cancelled. Chunks are unloaded one ring beyond
/// where they are loaded, so that pacing on a border does not thrash. One streamer serves one
/// source: a new level gets a new streamer, which is why no stale result can reach it.
///
/// A source with details is built again as the viewer comes and goes, and the scene that is
/// resident stays until its successor is ready.
///
/// It is used from one thread at a time, and `workers` must outlive it.
class ChunkStreamer {
public:
    enum class State { absent, queued, building, resident, lingering };

    ChunkStreamer(std::shared_ptr<const ChunkSource> source, ThreadPool& workers);

    /// A streamer for another thread, which begins with the chunks that this one has.
    [[nodiscard]] ChunkStreamer fork(ThreadPool& workers) const;

    /// Takes in finished chunks, starts jobs and unloads. Never waits. Rethrows a job's exception.
    /// Of a source with details, it takes in about as much as can be uploaded in a twentieth of
    /// `frame_s`, so that fast frames stay even and slow ones are not kept waiting.
    void update(glm::dvec3 viewer, double frame_s = 1.0 / 60);

    /// What such a frame can spare for uploading: no limit unless the source has details.
    [[nodiscard]] double allowance_ms(double frame_s = 1.0 / 60) const;

    /// Updates until every chunk within `rings` of the viewer that is wanted is resident.
    void wait_for(glm::dvec3 viewer, int rings = std::numeric_limits<int>::max(),
                  const Progress& progress = ignore_progress);

    /// Waits until what is resident depends on where the viewer is, and not on where it has been.
    void settle(glm::dvec3 viewer, const Progress& progress = ignore_progress);

    /// Shows an earlier level's chunks wherever its own have not come yet. They are of the same
    /// drawables, and nothing waits on them or walks on them.
    void stand_in(const Chunks& earlier);

    /// Moves an actor of a resident chunk, until that chunk is unloaded or revised.
    void set_pose(ChunkCoord chunk, const Pose& pose);

    /// Takes up a source that differs from its own only in the `changed` chunks, and builds those
    /// of them that are resident before it returns.
    void revise(std::shared_ptr<const ChunkSource> source, std::span<const ChunkCoord> changed);

    [[nodiscard]] const ChunkSource& source() const { return *source_; }
    [[nodiscard]] const Chunks& resident() const { return resident_; }

    [[nodiscard]] const Poses& poses() const { return poses_; }
    [[nodiscard]] State state(ChunkCoord chunk) const;
    [[nodiscard]] std::size_t loaded_total() const { return loaded_total_; }

    /// Whether all that is wanted is resident, in the detail that is wanted, and no job is under
    /// way.
    [[nodiscard]] bool is_idle() const { return missing_.empty() && jobs_.empty(); }

    /// How far from the viewer, on the plan, there is sure to be something to show.
    [[nodiscard]] float loaded_m() const;

    /// Whether everything within `margin_m` of `point` is resident, or outside a finite level.
    [[nodiscard]] bool has_arrived(glm::dvec3 point, double margin_m) const;

private:
    /// A job holds a weak pointer to this. If it has expired when the job's turn comes, the job was
    /// cancelled.
    using Started = std::atomic<bool>;

    struct Job {
        std::shared_ptr<Started> started;
        ChunkDetail detail;
        std::shared_future<std::shared_ptr<const Scene>> result;
    };

    /// Returns whether that changed what is wanted.
    bool move_to(glm::dvec3 viewer);
    void list_missing();
    void collect_finished(double allowance);
    void start_jobs(std::size_t most, bool is_awaited);

    /// With `spare` rings more than are loaded.
    [[nodiscard]] bool is_within(ChunkCoord chunk, int spare) const;
    [[nodiscard]] ChunkDetail detail_for(ChunkCoord chunk) const;
    [[nodiscard]] bool will_do(ChunkCoord chunk, ChunkDetail detail) const;

    std::shared_ptr<const ChunkSource> source_;
    ThreadPool* workers_;
    std::optional<ChunkRange> wanted_;
    ChunkCoord centre_;
    bool is_underground_ = false;
    std::vector<ChunkCoord> missing_;  ///< Still to be built, nearest first.
    std::map<ChunkCoord, Job> jobs_;
    Chunks resident_;
    Poses poses_;
    std::set<ChunkCoord> stand_ins_;
    std::size_t loaded_total_ = 0;
};

}  // namespace undercroft
