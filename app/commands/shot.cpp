#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/export/headless.h"
#include "app/export/pictures/screenshot.h"
#include "app/viewer/recipe_file.h"
#include "app/viewer/viewpoints.h"
#include "engine/core/figures.h"
#include "engine/core/json.h"
#include "engine/core/stopwatch.h"
#include "engine/core/thread_pool.h"

namespace undercroft {

void run_shot(const Arguments& arguments, KitLibrary& kits) {
    const Request request = read_request(arguments, kits);
    if (arguments.transparent && arguments.opaque) {
        throw InputError("--transparent and --opaque cannot both be given. Leave one out.");
    }
    ShotSettings settings{.supersample = request.finish.supersample,
                          .is_transparent = arguments.transparent ||
                                            (request.finish.is_transparent && !arguments.opaque)};
    settings.size = request.size.value_or(settings.size);
    settings.quality = request.quality.value_or(settings.quality);
    if (arguments.supersample) {
        settings.supersample =
            Setting(*arguments.supersample, "--supersample").integer(1, max_supersample);
    }

    Destination destination = request.destination;
    if (!arguments.output) {
        destination.target = suggested_file_name(request.blueprint.recipe, ".png");
        destination.if_present = Destination::IfPresent::renumber;
    }
    check_extension(destination.target.string(), {".png"});
    OutputFiles files(destination, OutputFiles::Contents::screenshot);
    settings.holds_work = files.takes_over_work();

    ThreadPool workers(request.threads);
    LoadedLevel loaded(shareable(request.blueprint, kits), workers, show_progress);

    // With no mist to sink into, the bedrock would be cut off by the picture's edge.
    const Camera camera = first_camera(loaded, aspect_of(settings.size),
                                       settings.is_transparent && loaded.recipe.look.bedrock);
    const Stopwatch since_framed;
    loaded.chunks.settle(camera.focus(), show_progress);
    loaded.build_ms += since_framed.elapsed_ms();
    report(loaded.level->traits().notices);

    Headless headless;
    if (arguments.stats) {
        // A driver compiles its shaders at the first draw, which is no part of a frame's time.
        headless.renderer.set_scene(loaded);
        headless.renderer.draw(loaded.frame_from(camera, settings.quality, {16, 9}));
        finish_drawing();
    }
    const ShotStats stats =
        write_screenshot(loaded, camera, settings, headless.renderer, files.sink(), show_progress);
    report(files.commit_and_describe());

    if (arguments.stats) {
        print_result(pretty_json(Value::record({{"renderer", headless.driver.name},
                                                {"draw_calls", stats.frame.draw_calls},
                                                {"instances_total", stats.frame.instances_total},
                                                {"instances_drawn", stats.frame.instances_drawn},
                                                {"triangles", stats.frame.triangles},
                                                {"generate_ms", to_hundredths(loaded.build_ms)},
                                                {"frame_ms", to_hundredths(stats.draw_ms)}})));
    }
}

}  // namespace undercroft
