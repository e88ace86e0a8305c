#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/export/headless.h"
#include "app/export/pictures/screenshot.h"
#include "app/viewer/viewpoints.h"
#include "engine/core/figures.h"
#include "engine/core/json.h"
#include "engine/core/stopwatch.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/memory_trimmer.h"
#include "engine/platform/process.h"
#include "generators/play/autopilot.h"

namespace undercroft {
namespace {

constexpr double max_distance_m = 1e6;
constexpr double memory_interval_m = 500;
constexpr double close_enough_m = 1e-3;

/// After this many frames in a row without progress, each with every chunk present, give up.
constexpr int max_stalled_frames = 30;

double percentile_99(std::vector<double> samples) {
    if (samples.empty()) {
        return 0;
    }
    std::sort(samples.begin(), samples.end());
    return to_hundredths(samples[(samples.size() * 99 + 99) / 100 - 1]);
}

double mean(const std::vector<double>& samples) {
    const auto count = static_cast<double>(std::max<std::size_t>(samples.size(), 1));
    return to_hundredths(std::accumulate(samples.begin(), samples.end(), 0.0) / count);
}

struct WalkLog {
    double first_frame_ms = 0;
    double distance_m = 0;
    std::size_t resident_max = 0;
    std::vector<double> stream_ms;
    std::vector<double> frame_ms;
    Value memory_mb = Value::list();

    void add_stride(double metres, std::size_t resident) {
        distance_m += metres;
        resident_max = std::max(resident_max, resident);
        if (distance_m + close_enough_m >=
            memory_interval_m * static_cast<double>(memory_mb.items().size() + 1)) {
            memory_mb.append(to_hundredths(resident_memory_mb()));
        }
    }

    [[nodiscard]] Value stats(const LoadedLevel& loaded, const Walker& walker,
                              const Driver& driver) const {
        return Value::record({{"renderer", driver.name},
                              {"distance_m", to_hundredths(distance_m)},
                              {"first_frame_ms", to_hundredths(first_frame_ms)},
                              {"frames", frame_ms.size()},
                              {"chunks_loaded", loaded.chunks.loaded_total()},
                              {"chunks_resident_max", resident_max},
                              {"falls", walker.falls()},
                              {"stream_ms_p99", percentile_99(stream_ms)},
                              {"frame_ms_mean", mean(frame_ms)},
                              {"frame_ms_p99", percentile_99(frame_ms)},
                              {"rss_mb", to_hundredths(resident_memory_mb())},
                              {"rss_mb_every_500_m", memory_mb},
                              {"position", walker.feet()}});
    }
};

/// An orbiting view keeps its direction and follows the walker.
void follow(Camera& camera, const Walker& walker, float yaw) {
    if (camera.orbits()) {
        camera.aim_at(walker.feet());
    } else {
        camera.position = walker.eye();
        camera.yaw = yaw;
    }
}

/// To the exit of a level that has one, and otherwise by its waypoints or along the camera's
/// bearing.
Autopilot choose_autopilot(const LoadedLevel& loaded, WaypointQueue waypoints, float bearing) {
    const std::optional<glm::dvec3> exit = loaded.level->traits().exit;
    if (!exit) {
        return {std::move(waypoints), bearing};
    }
    Chunks whole = loaded.chunks.resident();
    for (const ChunkCoord chunk : loaded.level->extent().value().chunks()) {
        if (!whole.contains(chunk)) {
            whole[chunk] = loaded.level->build_chunk(chunk);
        }
    }
    return {*exit, std::move(whole)};
}

/// A walk by autopilot, with a frame drawn at each stride.
struct Walk {
    LoadedLevel& loaded;
    Camera camera;
    const Stopwatch& since_started;
    glm::dvec3 wish = loaded.level->traits().exit ? loaded.level->start().feet
                                                  : camera.focus() - glm::dvec3(0, eye_height_m, 0);
    WaypointQueue waypoints = tour_from(loaded, wish, camera.yaw);
    Walker walker{standing_place(loaded, waypoints.next().value_or(wish))};
    Autopilot autopilot = choose_autopilot(loaded, std::move(waypoints), camera.yaw);
    Playthrough progress;
    WalkLog log;

    void go(double distance, double stride, LevelRenderer& renderer, Quality quality,
            glm::ivec2 size) {
        follow(camera, walker, camera.yaw);
        renderer.set_scene(loaded);
        renderer.draw(loaded.frame_from(camera, quality, size));
        finish_drawing();
        log.first_frame_ms = since_started.elapsed_ms();

        loaded.chunks.wait_for(walker.feet());
        renderer.set_scene(loaded);
        for (int stalled = 0; log.distance_m < distance - close_enough_m &&
                              stalled < max_stalled_frames && !autopilot.has_arrived(walker);) {
            const Stopwatch stopwatch;
            loaded.chunks.update(walker.feet());
            renderer.set_scene(loaded, loaded.chunks.allowance_ms());
            log.stream_ms.push_back(stopwatch.elapsed_ms());

            const double walked = autopilot.advance(walker, progress, loaded.chunks,
                                                    std::min(stride, distance - log.distance_m));
            follow(camera, walker, autopilot.yaw());
            renderer.draw(loaded.frame_from(camera, quality, size));
            finish_drawing();
            log.frame_ms.push_back(stopwatch.elapsed_ms());

            log.add_stride(walked, loaded.chunks.resident().size());
            stalled = walked < close_enough_m / 2 ? stalled + 1 : 0;
            if (stalled > 0) {
                loaded.chunks.wait_for(walker.feet(), surface_rings);
            }
            report(progress.take_news());
            report(autopilot.take_news());
            show_progress("Walking", static_cast<std::size_t>(log.distance_m),
                          std::isfinite(distance) ? static_cast<std::size_t>(distance) : 0);
        }
    }

    [[nodiscard]] Value stats(const Driver& driver) const {
        Value stats = log.stats(loaded, walker, driver);
        if (loaded.level->traits().exit) {
            stats.set("reached_exit", autopilot.has_arrived(walker));
            stats.set("keys", progress.keys().size());
        }
        return stats;
    }
};

}  // namespace

void run_walk(const Arguments& arguments, KitLibrary& kits) {
    const Stopwatch since_started;
    const double distance = arguments.distance
                                ? read_number("--distance", *arguments.distance, 0, max_distance_m)
                                : std::numeric_limits<double>::infinity();
    const double stride = read_number("--stride", arguments.stride.value_or("1"), 0.01, 100);
    Request request = read_request(arguments, kits);
    const glm::ivec2 size = arguments.size ? request.size.value() : glm::ivec2(640, 360);
    const Quality quality = request.quality.value_or(Quality::low);
    if (Recipe& recipe = request.blueprint.recipe; !arguments.view && !recipe.camera) {
        recipe.view = View::eye;
    }

    std::optional<OutputFiles> picture;
    if (arguments.output) {
        check_extension(*arguments.output, {".png"});
        picture.emplace(request.destination, OutputFiles::Contents::screenshot);
        request.blueprint = shareable(request.blueprint, kits);
    }

    ThreadPool workers(request.threads);
    LoadedLevel loaded(request.blueprint, workers, show_progress);
    if (!arguments.distance && !loaded.level->traits().exit) {
        throw InputError(fmt::format(
            "--distance: {} has no exit to walk to, so say how far. Add: --distance 100",
            loaded.recipe.generator));
    }
    report(loaded.level->traits().notices);

    Headless headless;
    const MemoryTrimmer trimmer;
    Walk walk{loaded, first_camera(loaded, aspect_of(size)), since_started};
    walk.go(distance, stride, headless.renderer, quality, size);

    const Walker& walker = walk.walker;
    const bool has_arrived = walk.autopilot.has_arrived(walker);
    report(fmt::format("Walked {:.0f} m{} with {} falls.", walk.log.distance_m,
                       has_arrived ? " to the exit" : "", walker.falls()));
    if (arguments.stats) {
        print_result(pretty_json(walk.stats(headless.driver)));
    }
    if (picture) {
        write_screenshot(
            loaded, walk.camera,
            {.size = size, .quality = quality, .holds_work = picture->takes_over_work()},
            headless.renderer, picture->sink(), show_progress);
        report(picture->commit_and_describe());
    }
    if (walker.falls() > 0 || (!has_arrived && walk.log.distance_m < distance - close_enough_m)) {
        throw RunError(
            fmt::format("The walker {} near {:.1f}, {:.1f}.",
                        walker.falls() > 0 ? "fell out of the level, and ended" : "found no way on",
                        walker.feet().x, walker.feet().z));
    }
}

}  // namespace undercroft
