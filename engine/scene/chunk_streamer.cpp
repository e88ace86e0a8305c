#include "engine/scene/chunk_streamer.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "engine/core/thread_pool.h"

namespace undercroft {
namespace {

/// The most jobs under way. It also bounds how many chunks arrive, and are uploaded, in one frame.
/// Coarse chunks are so light that a slow frame may have more.
constexpr std::size_t usual_jobs = 16;
constexpr std::size_t most_coarse_jobs = 256;

constexpr double upload_share = 0.05;
constexpr double unhurried_s = 1000;

/// Roughly how long a chunk takes to upload, with a software renderer.
double upload_ms(const Scene& scene) {
    return 0.04 + 0.0001 * static_cast<double>(scene.instances.size()) +
           0.015 * static_cast<double>(scene.lights.size());
}

std::int64_t square_distance(ChunkCoord a, ChunkCoord b) {
    return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

}  // namespace

ChunkStreamer::ChunkStreamer(std::shared_ptr<const ChunkSource> source, ThreadPool& workers)
    : source_(std::move(source)), workers_(&workers) {}

ChunkStreamer ChunkStreamer::fork(ThreadPool& workers) const {
    ChunkStreamer other(source_, workers);
    other.resident_ = resident_;
    other.poses_ = poses_;
    other.resident_.erase_if([&](const auto& entry) { return stand_ins_.contains(entry.first); });
    return other;
}

void ChunkStreamer::update(glm::dvec3 viewer, double frame_s) {
    const bool has_moved = move_to(viewer);
    if (!source_->has_details()) {
        collect_finished(allowance_ms());
        start_jobs(usual_jobs, true);
        return;
    }

    // Unloading a rim of the disc is work enough for one quick frame.
    constexpr double unloading_ms = 1;
    const double allowance = allowance_ms(frame_s);
    if (!has_moved || allowance > unloading_ms) {
        collect_finished(allowance);
    }
    start_jobs(std::clamp(static_cast<std::size_t>(allowance / upload_ms({})), usual_jobs,
                          most_coarse_jobs),
               frame_s >= unhurried_s);
}

double ChunkStreamer::allowance_ms(double frame_s) const {
    return source_->has_details() ? frame_s * 1000 * upload_share
                                  : std::numeric_limits<double>::max();
}

void ChunkStreamer::wait_for(glm::dvec3 viewer, int rings, const Progress& progress) {
    const ChunkCoord centre = ChunkCoord::containing(viewer);
    const auto is_awaited = [&](ChunkCoord chunk) {
        return source_->is_loaded_whole() || chunk.rings_from(centre) <= rings;
    };

    // Until it has what it waits for, nothing is queued that would be in the way of the next jump.
    const double frame_s = rings > source_->load_radius() ? unhurried_s : 1.0 / 60;
    update(viewer, frame_s);
    const auto count_awaited = [&] {
        return static_cast<std::size_t>(
            std::count_if(missing_.begin(), missing_.end(), is_awaited));
    };
    const std::size_t total = count_awaited();
    for (std::size_t left = total; left > 0; left = count_awaited()) {
        progress("Building", total - left, total);
        const auto nearest = jobs_.find(missing_.front());
        (nearest != jobs_.end() ? nearest : jobs_.begin())->second.result.wait();
        update(viewer, frame_s);
    }
}

void ChunkStreamer::settle(glm::dvec3 viewer, const Progress& progress) {
    move_to(viewer);
    resident_.erase_if([&](const auto& entry) {
        return !is_within(entry.first, 0) || entry.second->detail != detail_for(entry.first);
    });
    std::erase_if(
        jobs_, [&](const auto& entry) { return entry.second.detail != detail_for(entry.first); });
    list_missing();
    wait_for(viewer, std::numeric_limits<int>::max(), progress);
}

void ChunkStreamer::stand_in(const Chunks& earlier) {
    for (const auto& entry : earlier) {
        if (is_within(entry.first, 0) && resident_.emplace(entry.first, entry.second).second) {
            stand_ins_.insert(entry.first);
        }
    }
}

void ChunkStreamer::set_pose(ChunkCoord chunk, const Pose& pose) {
    std::vector<Pose>& own = poses_[chunk];
    const auto earlier = std::find_if(
        own.begin(), own.end(), [&](const Pose& it) { return it.instance.id == pose.instance.id; });
    (earlier != own.end() ? *earlier : own.emplace_back()) = pose;
}

void ChunkStreamer::revise(std::shared_ptr<const ChunkSource> source,
                           std::span<const ChunkCoord> changed) {
    source_ = std::move(source);
    for (const ChunkCoord chunk : changed) {
        jobs_.erase(chunk);
        poses_.erase(chunk);
        if (const auto found = resident_.find(chunk); found != resident_.end()) {
            std::shared_ptr<const Scene> scene = source_->build_chunk(chunk, found->second->detail);
            found->second = *scene == *found->second ? found->second : scene;
        }
    }
}

ChunkStreamer::State ChunkStreamer::state(ChunkCoord chunk) const {
    const bool is_wanted = is_within(chunk, 0);
    if (resident_.contains(chunk) && !stand_ins_.contains(chunk)) {
        return is_wanted ? State::resident : State::lingering;
    }
    if (const auto job = jobs_.find(chunk); job != jobs_.end() && *job->second.started) {
        return State::building;
    }
    return is_wanted ? State::queued : State::absent;
}

float ChunkStreamer::loaded_m() const {
    const int radius = source_->load_radius();
    if (!source_->has_details()) {
        return static_cast<float>(radius) * chunk_size_m;
    }

    // The rim is deep in haze, so a gap in it need not be hidden.
    constexpr float rim_chunks = 3;
    const auto gap = std::find_if(missing_.begin(), missing_.end(),
                                  [&](ChunkCoord it) { return !resident_.contains(it); });
    const auto full = static_cast<float>(radius);
    const float nearest = gap == missing_.end()
                              ? full
                              : std::sqrt(static_cast<float>(square_distance(*gap, centre_)));
    return std::max((nearest < full - rim_chunks ? nearest : full) - 1, 1.0F) * chunk_size_m;
}

bool ChunkStreamer::has_arrived(glm::dvec3 point, double margin_m) const {
    const std::optional<ChunkRange> extent = source_->extent();
    // A shaft is part of the surface, which leaves two storeys' time to load what it leads to.
    const ChunkDetail needed = detail_at(0, point.y < underground_m - 2 * storey_height_m - 1);
    const ChunkCoord first = ChunkCoord::containing(point - margin_m);
    const ChunkCoord last = ChunkCoord::containing(point + margin_m);
    for (ChunkCoord chunk = first; chunk.z <= last.z; ++chunk.z) {
        for (chunk.x = first.x; chunk.x <= last.x; ++chunk.x) {
            const auto found = resident_.find(chunk);
            const bool is_here = found != resident_.end() && found->second->detail <= needed &&
                                 !stand_ins_.contains(chunk);
            if (!is_here && (!extent || extent->contains(chunk))) {
                return false;
            }
        }
    }
    return true;
}

bool ChunkStreamer::move_to(glm::dvec3 viewer) {
    const ChunkCoord centre = ChunkCoord::containing(viewer);
    const bool is_underground = source_->has_details() && viewer.y < underground_m;
    const std::optional<ChunkRange> extent = source_->extent();
    ChunkRange wanted = ChunkRange::around(centre, source_->load_radius());
    if (extent) {
        wanted = source_->is_loaded_whole()
                     ? *extent
                     : ChunkRange::around(extent->nearest(centre), source_->load_radius())
                           .clipped(*extent);
    }
    if (wanted == wanted_ && is_underground == is_underground_) {
        return false;
    }
    wanted_ = wanted;
    centre_ = centre;
    is_underground_ = is_underground;

    // What a jump leaves behind in detail goes at once, or the lamps' table would have to span both
    // places.
    resident_.erase_if([&](const auto& entry) {
        return !is_within(entry.first, 1) ||
               (source_->has_details() && entry.second->detail != ChunkDetail::far &&
                entry.first.rings_from(centre) > middle_rings + 3);
    });
    std::erase_if(stand_ins_, [&](ChunkCoord chunk) { return !resident_.contains(chunk); });
    std::erase_if(poses_, [&](const auto& entry) { return !resident_.contains(entry.first); });
    list_missing();
    std::erase_if(jobs_, [&](const auto& entry) {
        return !will_do(entry.first, entry.second.detail) ||
               std::find(missing_.begin(), missing_.end(), entry.first) == missing_.end();
    });
    return true;
}

void ChunkStreamer::list_missing() {
    // Both run in the order of a chunk's coordinates, so one pass through each is enough.
    missing_.clear();
    auto held = resident_.begin();
    for (ChunkCoord chunk = wanted_->first; chunk.x <= wanted_->last.x; ++chunk.x) {
        for (chunk.z = wanted_->first.z; chunk.z <= wanted_->last.z; ++chunk.z) {
            while (held != resident_.end() && held->first < chunk) {
                ++held;
            }
            const bool is_held = held != resident_.end() && held->first == chunk &&
                                 will_do(chunk, held->second->detail) &&
                                 !stand_ins_.contains(chunk);
            if (!is_held && is_within(chunk, 0)) {
                missing_.push_back(chunk);
            }
        }
    }
    std::sort(missing_.begin(), missing_.end(), [&](ChunkCoord a, ChunkCoord b) {
        return std::tuple(square_distance(a, centre_), a.z, a.x) <
               std::tuple(square_distance(b, centre_), b.z, b.x);
    });
}

void ChunkStreamer::collect_finished(double allowance) {
    double spent_ms = 0;
    std::size_t unseen = jobs_.size();
    for (std::size_t i = 0; i < missing_.size() && unseen > 0;) {
        const ChunkCoord chunk = missing_[i];
        const auto job = jobs_.find(chunk);
        unseen -= job != jobs_.end() ? 1 : 0;
        if (job == jobs_.end() || !is_ready(job->second.result)) {
            ++i;
            continue;
        }

        // It is struck off first, so that a chunk that failed is not tried again.
        auto finished = jobs_.extract(job);
        const auto place = missing_.erase(missing_.begin() + static_cast<std::ptrdiff_t>(i));
        const std::shared_ptr<const Scene> scene = finished.mapped().result.get();
        if (spent_ms > 0 && spent_ms + upload_ms(*scene) > allowance) {
            missing_.insert(place, chunk);
            jobs_.insert(std::move(finished));
            return;
        }
        spent_ms += upload_ms(*scene);
        resident_[chunk] = scene;
        stand_ins_.erase(chunk);
        ++loaded_total_;
    }
}

void ChunkStreamer::start_jobs(std::size_t most, bool is_awaited) {
    // The ground under the viewer never waits for a place among jobs that were started elsewhere.
    const auto is_urgent = [&](ChunkCoord chunk) {
        return source_->has_details() && chunk.rings_from(centre_) <= whole_rings;
    };
    for (std::size_t i = 0; i < missing_.size() && (jobs_.size() < most || is_urgent(missing_[i]));
         ++i) {
        const ChunkCoord chunk = missing_[i];
        if (jobs_.contains(chunk)) {
            continue;
        }

        // Ground that can be walked on already is only to gain its depths, a ring ahead of the
        // viewer.
        const bool is_needed =
            is_awaited || chunk == centre_ ||
            (is_urgent(chunk) && !has_arrived(chunk.corner() + glm::dvec3(1, 0, 1), 0));
        const auto priority = is_needed ? ThreadPool::Priority::needed : ThreadPool::Priority::low;
        Job& job = jobs_[chunk];
        job.started = std::make_shared<Started>(false);
        job.detail = detail_for(chunk);
        job.result = workers_->submit(
            [chunk, detail = job.detail, source = source_, ticket = std::weak_ptr(job.started)] {
                const std::shared_ptr<Started> started = ticket.lock();
                if (!started) {
                    return std::shared_ptr<const Scene>();
                }
                *started = true;
                return source->build_chunk(chunk, detail);
            },
            priority);
    }
}

bool ChunkStreamer::is_within(ChunkCoord chunk, int spare) const {
    if (!wanted_ || !wanted_->padded(spare).contains(chunk)) {
        return false;
    }
    const std::int64_t radius = source_->load_radius() + spare;
    return !source_->has_details() || square_distance(chunk, centre_) <= radius * (radius + 1);
}

ChunkDetail ChunkStreamer::detail_for(ChunkCoord chunk) const {
    return source_->has_details() ? detail_at(chunk.rings_from(centre_), is_underground_)
                                  : ChunkDetail::whole;
}

/// Detail lingers for a ring, as chunks do.
bool ChunkStreamer::will_do(ChunkCoord chunk, ChunkDetail detail) const {
    return !source_->has_details() || (detail <= detail_for(chunk) &&
                                       detail >= detail_at(chunk.rings_from(centre_) - 1, true));
}

}  // namespace undercroft
