// What an edit costs in a level of 100,000 instances, and how fast seeds are searched.

#include "app/export/headless.h"
#include "app/search/seed_study.h"
#include "app/studio/tools/tools.h"
#include "bench/support.h"
#include "engine/platform/data_folder.h"

namespace undercroft {
namespace {

/// Picks something at random to do, untimed, and returns the deed.
using EditMaker = std::function<std::function<void()>(Studio&, Tools&, Random&)>;

void select_any(Role role, Studio& studio, Tools& tools, Random& random) {
    const Chunks& chunks = studio.shown().chunks.resident();
    for (;;) {
        const std::vector<Instance>& all =
            std::next(chunks.begin(), static_cast<std::ptrdiff_t>(random.index(chunks.size())))
                ->second->instances;
        if (const std::size_t index = all.empty() ? 0 : random.index(all.size());
            !all.empty() && studio.shown().kit->pieces[all[index].piece].role == role) {
            tools.objects.select(all[index].id);
            return;
        }
    }
}

/// From the command to new instances and lamps on the GPU, and the step in the history, by the same
/// calls as the window makes. Edits pile up. One that is refused is not counted.
void edit(benchmark::State& state, const EditMaker& plan) {
    Headless gl;
    KitLibrary kits(data_folder() / "assets");
    Studio studio(
        blueprint_for("dungeon", Value::record({{"width", 236}, {"depth", 236}, {"rooms", 640}})),
        kits, 0);
    Tools tools(studio);
    LoadedLevel& shown = studio.shown();
    gl.renderer.set_scene(shown.kit, shown.chunks.resident());
    studio.travel.look_at({});

    Random random(Seed(1));
    std::vector<double> times_ms;
    while (state.KeepRunning()) {
        for (const std::uint64_t before = studio.document.history().steps_taken();
             studio.document.history().steps_taken() == before;) {
            const std::function<void()> deed = plan(studio, tools, random);
            const Stopwatch stopwatch;
            deed();
            studio.update({}, 0, 1);
            tools.update();
            gl.renderer.set_scene(shown.kit, shown.chunks.resident());
            finish_drawing();
            if (studio.document.history().steps_taken() != before) {
                times_ms.push_back(stopwatch.elapsed_ms());
            }
        }
        state.SetIterationTime(times_ms.back() / 1000);
    }

    std::sort(times_ms.begin(), times_ms.end());
    state.counters["median_ms"] = times_ms[times_ms.size() / 2];
    state.counters["p95_ms"] = times_ms[times_ms.size() * 95 / 100];
    for (const auto& [chunk, scene] : shown.chunks.resident()) {
        state.counters["instances"] += static_cast<double>(scene->instances.size());
    }
}

EditMaker on_any(Role role, void (*deed)(ObjectTool&)) {
    return [=](Studio& studio, Tools& tools, Random& random) {
        select_any(role, studio, tools, random);
        return [&tools, deed] { deed(tools.objects); };
    };
}

EditMaker on_any_room(void (*deed)(RoomTool&)) {
    return [=](Studio& /*studio*/, Tools& tools, Random& random) {
        const std::vector<Room>& rooms = tools.rooms.plan()->rooms;
        tools.rooms.select(rooms[random.index(rooms.size())].id);
        return [&tools, deed] { deed(tools.rooms); };
    };
}

/// On one thread.
void search(benchmark::State& state) {
    const SeedStudy study(blueprint_for("dungeon", Value::record()));
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        benchmark::DoNotOptimize(study.measure(seed));
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations()));
}

const bool has_studio = [] {
    const std::vector<std::pair<std::string, EditMaker>> plans{
        {"move_prop", on_any(Role::prop,
                             [](ObjectTool& it) {
                                 it.move_by({0.5, 0, 0});
                             })},
        {"delete_wall", on_any(Role::wall, [](ObjectTool& it) { it.remove(); })},
        {"break_wall", on_any(Role::wall, [](ObjectTool& it) { it.break_selected(); })},
        {"set_theme", on_any_room([](RoomTool& it) { it.set_theme("library"); })},
        {"move_room", on_any_room([](RoomTool& it) {
             it.reshape(it.selected()->bounds.moved({2, 0}), it.selected()->shape);
         })}};
    for (const auto& [name, plan] : plans) {
        benchmark::RegisterBenchmark(("edit/" + name).c_str(), edit, plan)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond)
            ->Iterations(200);
    }
    add_benchmark("search/dungeon", search);
    return true;
}();

}  // namespace
}  // namespace undercroft
