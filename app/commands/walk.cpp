#include <fmt/core.h>

#include <algorithm>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/headless.h"
#include "app/export/screenshot.h"
#include "app/level/viewpoints.h"
#include "engine/core/stopwatch.h"
#include "engine/core/workers.h"
#include "engine/platform/atomic_file.h"
#include "engine/scene/loading/json.h"
#include "engine/scene/walking/autopilot.h"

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

struct WalkLog {
    double distance_m = 0;
    std::size_t resident_max = 0;
    std::vector<double> stream_ms;
    std::vector<double> frame_ms;
    Value memory_mb = Value::list();

    [[nodiscard]] Value stats(const LoadedLevel& loaded, const Walker& walker,
                              const Driver& driver) const {
        return Value::record({{"renderer", driver.name},
                              {"distance_m", to_hundredths(distance_m)},
                              {"frames", frame_ms.size()},
                              {"chunks_loaded", loaded.chunks.loaded_total()},
                              {"chunks_resident_max", resident_max},
                              {"falls", walker.falls()},
                              {"stream_ms_p99", percentile_99(stream_ms)},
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

}  // namespace

void run_walk(const Arguments& arguments, KitLibrary& kits) {
    const double distance =
        read_number("--distance", arguments.distance.value(), 0, max_distance_m);
    const double stride = read_number("--stride", arguments.stride.value_or("1"), 0.01, 100);
    Request request = read_request(arguments, kits);
    const glm::ivec2 size = request.size.value_or(glm::ivec2(640, 360));
    const Quality quality = request.quality.value_or(Quality::low);
    if (Recipe& recipe = request.blueprint.recipe; !arguments.view && !recipe.camera) {
        recipe.view = View::eye;
    }

    std::optional<AtomicFile> picture;
    if (arguments.output) {
        check_extension(*arguments.output, ".png");
        picture.emplace(*arguments.output);
    }

    Workers workers(request.threads);
    LoadedLevel loaded(request.blueprint, workers);
    report(loaded.level->notices());
    Headless headless;

    Camera camera = first_camera(loaded, aspect_of(size));
    Walker walker(standing_place(loaded, camera.focus() - glm::dvec3(0, eye_height_m, 0)));
    Autopilot autopilot(camera.yaw);
    follow(camera, walker, camera.yaw);

    WalkLog log;
    for (int stalled = 0;
         log.distance_m < distance - close_enough_m && stalled < max_stalled_frames;) {
        const Stopwatch stopwatch;
        loaded.chunks.update(walker.feet());
        headless.renderer.set_scene(loaded.kit, loaded.chunks.resident());
        log.stream_ms.push_back(stopwatch.elapsed_ms());

        const double walked =
            autopilot.advance(walker, loaded.chunks, std::min(stride, distance - log.distance_m));
        follow(camera, walker, autopilot.yaw());
        headless.renderer.draw(loaded.frame_from(camera, quality, size));
        finish_drawing();
        log.frame_ms.push_back(stopwatch.elapsed_ms());

        log.distance_m += walked;
        log.resident_max = std::max(log.resident_max, loaded.chunks.resident().size());
        if (log.distance_m + close_enough_m >=
            memory_interval_m * static_cast<double>(log.memory_mb.items().size() + 1)) {
            log.memory_mb.append(to_hundredths(resident_memory_mb()));
        }
        stalled = walked < close_enough_m / 2 ? stalled + 1 : 0;
        if (stalled > 0) {
            loaded.chunks.wait_for(walker.feet());
        }
        show_progress(fmt::format("Walked {:.0f} of {:.0f} m", log.distance_m, distance));
    }
    report(fmt::format("Walked {:.0f} m with {} falls.", log.distance_m, walker.falls()));

    if (arguments.stats) {
        print_result(pretty_json(log.stats(loaded, walker, headless.driver)));
    }
    if (picture) {
        write_screenshot(loaded, camera, quality, size, headless.renderer, *picture);
        report("Saved " + picture->commit().string());
    }
    if (walker.falls() > 0 || log.distance_m < distance - close_enough_m) {
        throw RunError(
            fmt::format("The walker {} near {:.1f}, {:.1f}.",
                        walker.falls() > 0 ? "fell out of the level, and ended" : "found no way on",
                        walker.feet().x, walker.feet().z));
    }
}

}  // namespace undercroft
