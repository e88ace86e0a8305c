#include "app/studio/main_loop.h"

#include "app/commands/console.h"
#include "app/studio/controls.h"
#include "app/studio/panels/panels.h"
#include "app/studio/panels/widget_map.h"
#include "app/viewer/viewpoints.h"
#include "engine/core/figures.h"
#include "engine/core/json.h"
#include "engine/core/stopwatch.h"
#include "engine/platform/memory_trimmer.h"
#include "engine/platform/process.h"
#include "engine/platform/user_folders.h"
#include "engine/platform/window.h"
#include "engine/render/gl_handle.h"

namespace undercroft {
namespace {

/// A longer gap between frames was a pause, and is not made up for.
constexpr double longest_frame_s = 0.5;

/// After this long with nothing happening, the flames stop and no more frames are drawn.
constexpr double idle_after_ms = 5000;
constexpr double idle_poll_s = 0.3;

constexpr double stats_interval_ms = 1000;

void print_stats(const Workbench& bench) {
    print_result(
        compact_json(Value::record({{"generator", bench.studio.shown().recipe.generator},
                                    {"instances_total", bench.viewport.stats().instances_total},
                                    {"frame_ms", to_hundredths(bench.viewport.frame_ms())},
                                    {"gl_objects", live_gl_objects},
                                    {"rss_mb", to_hundredths(resident_memory_mb())}})) +
        "\n");
}

bool is_at_work(Workbench& bench, const Panels& panels) {
    Studio& studio = bench.studio;
    return studio.live.is_building() || studio.live.is_playing() ||
           studio.document.is_in_gesture() || !studio.shown().chunks.is_idle() ||
           !studio.messages().showing().empty() || studio.document.kit_reader().status() ||
           bench.exporter.status() || bench.background_check.is_busy() ||
           bench.workspace.is_busy() || panels.is_busy() ||
           (bench.showing.cover == Showing::Cover::nothing && !bench.viewport.is_settled());
}

/// Until the user does something, or a kit's file or a shader changes.
void sleep_while_idle(Workbench& bench) {
    Messages& messages = bench.studio.messages();
    while (!bench.window.wait(idle_poll_s) && !bench.viewport.poll_while_idle(messages) &&
           messages.showing().empty() && !bench.studio.document.kit_reader().status()) {
        bench.kit_editor.update(idle_poll_s);
    }
}

void run_frame(const Input& input, double seconds, Workbench& bench, Gui& gui, Panels& panels,
               Controls& controls) {
    Studio& studio = bench.studio;
    for (const std::filesystem::path& file : bench.window.take_dropped_files()) {
        bench.workspace.open(file);
    }
    if (bench.window.take_close_request()) {
        bench.workspace.quit();
    }
    bench.kit_editor.update(seconds);
    bench.exporter.update();

    gui.begin_frame(input, bench.workspace.preferences().ui_scale);
    const auto make_room_for_panel = [&] {
        const float left = covered_width(bench.showing);
        bench.viewport.set_area(bench.window.pixels(), gui.to_pixels(left));
        return left;
    };
    const Steering steering = controls.read(input, gui.claims(), make_room_for_panel(), bench);
    make_room_for_panel();  // A key may have shown or hidden it.
    studio.update(steering, std::min(seconds, longest_frame_s),
                  aspect_of(bench.viewport.picture_size()));
    bench.tools.update();
    bench.background_check.update(studio);
    bench.workspace.update(seconds);

    name_widget("picture", {{covered_width(bench.showing), 0}, bench.window.size()});
    panels.draw(bench);
    if (bench.showing.cover == Showing::Cover::nothing) {
        bench.viewport.draw(studio, !input.events().empty());
    } else {
        bench.viewport.skip();
    }
    gui.end_frame();

    const std::string file = bench.workspace.file().filename().string();
    bench.window.set_title((bench.workspace.has_unsaved_work() ? "* " : "") +
                           (file.empty() ? "" : file + " - ") + studio.title());
    bench.window.present();
    report(studio.messages().take_unreported());
}

}  // namespace

void run_studio(const Arguments& arguments, KitLibrary& kits) {
    const Request request = read_request(arguments, kits);
    Studio studio(request.blueprint, kits, request.threads);
    report(studio.shown().level->traits().notices);

    constexpr glm::ivec2 usual_size(1280, 720);
    Window window(arguments.size ? request.size.value_or(usual_size) : usual_size,
                  "Without a display, use: undercroft shot -o level.png");
    Viewport viewport(Window::loader(), request.quality);
    Gui gui(window);
    Workspace workspace(studio, config_folder(), state_folder());
    Workbench bench{window, studio, viewport, workspace};
    Panels panels;
    Controls controls;
    const MemoryTrimmer trimmer;
    studio.document.kit_reader().timeout = std::chrono::milliseconds(700);
    end_progress();  // The window shows its own.

    if (arguments.source && names_a_file(*arguments.source)) {
        workspace.note_opened(*arguments.source);
    } else if (workspace.is_first_run() && !arguments.source && !arguments.seed &&
               !arguments.preset) {
        bench.showing.cover = Showing::Cover::presets;
    }

    Stopwatch since_at_work;
    Stopwatch since_stats;
    // A file that was asked for is finished before the window closes, unless the user stops it.
    for (Stopwatch clock; !workspace.has_quit() || bench.exporter.status();) {
        const Input& input = window.poll();
        run_frame(input, clock.lap_ms() / 1000, bench, gui, panels, controls);
        if (arguments.stats && since_stats.elapsed_ms() > stats_interval_ms) {
            since_stats = {};
            print_stats(bench);
        }
        if (!input.events().empty() || is_at_work(bench, panels)) {
            since_at_work = {};
        } else if (since_at_work.elapsed_ms() > idle_after_ms) {
            sleep_while_idle(bench);
            clock = {};
        }
    }
}

}  // namespace undercroft
