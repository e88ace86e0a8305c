#include "engine/scene/chunk_streamer.h"

#include <algorithm>

#include "engine/core/workers.h"

namespace undercroft {
namespace {

/// The most jobs under way. It also bounds how many chunks arrive, and are uploaded, in one frame.
constexpr std::size_t max_jobs = 16;

}  // namespace

ChunkStreamer::ChunkStreamer(std::shared_ptr<const ChunkSource> source, Workers& workers)
    : source_(std::move(source)), workers_(&workers) {}

void ChunkStreamer::update(glm::dvec3 viewer) {
    move_to(ChunkCoord::containing(viewer));
    collect_finished();
    start_jobs();
}

void ChunkStreamer::wait_for(glm::dvec3 viewer, int rings) {
    const ChunkCoord centre = ChunkCoord::containing(viewer);
    const auto is_awaited = [&](ChunkCoord chunk) {
        return source_->is_loaded_whole() || chunk.rings_from(centre) <= rings;
    };

    update(viewer);
    while (std::any_of(missing_.begin(), missing_.end(), is_awaited)) {
        const auto nearest = jobs_.find(missing_.front());
        (nearest != jobs_.end() ? nearest : jobs_.begin())->second.result.wait();
        update(viewer);
    }
}

void ChunkStreamer::drop_lingering() {
    std::erase_if(resident_,
                  [&](const auto& entry) { return state(entry.first) == State::lingering; });
}

void ChunkStreamer::revise(std::shared_ptr<const ChunkSource> source,
                           std::span<const ChunkCoord> changed) {
    source_ = std::move(source);
    for (const ChunkCoord chunk : changed) {
        jobs_.erase(chunk);
        if (const auto found = resident_.find(chunk); found != resident_.end()) {
            std::shared_ptr<const Scene> scene = source_->build_chunk(chunk);
            found->second = *scene == *found->second ? found->second : scene;
        }
    }
}

ChunkStreamer::State ChunkStreamer::state(ChunkCoord chunk) const {
    const bool is_wanted = wanted_ && wanted_->contains(chunk);
    if (resident_.contains(chunk)) {
        return is_wanted ? State::resident : State::lingering;
    }
    if (const auto job = jobs_.find(chunk); job != jobs_.end() && *job->second.started) {
        return State::building;
    }
    return is_wanted ? State::queued : State::absent;
}

bool ChunkStreamer::has_arrived(glm::dvec3 point, double margin_m) const {
    const std::optional<ChunkRange> extent = source_->extent();
    const ChunkCoord first = ChunkCoord::containing(point - margin_m);
    const ChunkCoord last = ChunkCoord::containing(point + margin_m);
    for (ChunkCoord chunk = first; chunk.z <= last.z; ++chunk.z) {
        for (chunk.x = first.x; chunk.x <= last.x; ++chunk.x) {
            if (!resident_.contains(chunk) && (!extent || extent->contains(chunk))) {
                return false;
            }
        }
    }
    return true;
}

void ChunkStreamer::move_to(ChunkCoord centre) {
    const std::optional<ChunkRange> extent = source_->extent();
    ChunkRange wanted = ChunkRange::around(centre, source_->load_radius());
    if (extent) {
        wanted = source_->is_loaded_whole()
                     ? *extent
                     : ChunkRange::around(extent->nearest(centre), source_->load_radius())
                           .clipped(*extent);
    }
    if (wanted == wanted_) {
        return;
    }
    wanted_ = wanted;

    std::erase_if(resident_, [&](const auto& entry) { return !kept().contains(entry.first); });
    std::erase_if(jobs_, [&](const auto& entry) { return !wanted.contains(entry.first); });

    missing_ = wanted.chunks();
    std::erase_if(missing_, [&](ChunkCoord chunk) { return resident_.contains(chunk); });
    std::stable_sort(missing_.begin(), missing_.end(), [&](ChunkCoord a, ChunkCoord b) {
        return glm::length(a.offset_from(centre)) < glm::length(b.offset_from(centre));
    });
}

void ChunkStreamer::collect_finished() {
    for (auto next = jobs_.begin(); next != jobs_.end();) {
        const auto job = next++;
        if (is_ready(job->second.result)) {
            auto finished = jobs_.extract(job);
            std::erase(missing_, finished.key());  // First, so that a failed chunk is not retried.
            resident_.emplace(finished.key(), finished.mapped().result.get());
            ++loaded_total_;
        }
    }
}

void ChunkStreamer::start_jobs() {
    for (std::size_t i = 0; i < missing_.size() && jobs_.size() < max_jobs; ++i) {
        const ChunkCoord chunk = missing_[i];
        if (jobs_.contains(chunk)) {
            continue;
        }

        Job& job = jobs_[chunk];
        job.started = std::make_shared<Started>(false);
        job.result =
            workers_->submit([chunk, source = source_, ticket = std::weak_ptr(job.started)] {
                const std::shared_ptr<Started> started = ticket.lock();
                if (!started) {
                    return std::shared_ptr<const Scene>();
                }
                *started = true;
                return source->build_chunk(chunk);
            });
    }
}

}  // namespace undercroft
