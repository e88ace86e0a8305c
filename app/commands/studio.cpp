#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/level/viewpoints.h"
#include "app/studio/controls.h"
#include "app/studio/panels/gui.h"
#include "app/studio/panels/panels.h"
#include "app/studio/viewport.h"
#include "engine/core/stopwatch.h"
#include "engine/platform/memory_trimmer.h"
#include "engine/platform/window.h"

namespace undercroft {
namespace {

/// A longer gap between frames was a pause, such as a screenshot, and is not made up for.
constexpr double longest_frame_s = 0.5;

}  // namespace

void run_studio(const Arguments& arguments, KitLibrary& kits) {
    const Request request = read_request(arguments, kits);
    Studio studio(request.blueprint, kits, request.threads);
    report(studio.shown().level->notices());

    constexpr glm::ivec2 usual_size(1280, 720);
    Window window(arguments.size ? request.size.value_or(usual_size) : usual_size);
    Viewport viewport(Window::loader(), request.quality);
    Gui gui(window);
    KitEditor kit_editor(studio, kits);
    Exporter exporter(studio, kits);
    Panels panels(kit_editor, exporter);
    Controls controls;
    const MemoryTrimmer trimmer;

    for (Stopwatch clock; !window.should_close();) {
        const Input& input = window.poll();
        const double seconds = clock.lap_ms() / 1000;
        for (const std::filesystem::path& file : window.take_dropped_files()) {
            studio.open(file);
        }

        kit_editor.update(seconds);
        exporter.update([&](const auto& job) { viewport.lend_renderer(job); });

        gui.begin_frame(input);
        viewport.set_area(window.pixels(), gui.to_pixels(panels.covered_width()));
        const Steering steering =
            controls.read(input, gui.claims(), window, studio, viewport, panels);
        studio.update(steering, std::min(seconds, longest_frame_s),
                      aspect_of(viewport.picture_size()));

        panels.draw(studio, viewport, window.pointer_is_captured());
        if (!panels.map().is_open()) {
            viewport.draw(studio, !input.events().empty());
        }
        gui.end_frame();

        window.set_title(studio.title());
        window.present();
        report(studio.messages().take_unreported());
    }
}

}  // namespace undercroft
