#include "app/studio/actions.h"

#include "app/studio/workbench.h"
#include "app/viewer/recipe_file.h"
#include "engine/platform/window.h"

namespace undercroft {
namespace {

using Bench = Workbench;
using Cover = Showing::Cover;
using Dialog = Showing::Dialog;

constexpr float turn_step_degrees = 15;

template <Dialog Which>
void show_dialog(Bench& it) {
    it.showing.dialog = Which;
}

template <Cover Which>
void toggle_cover(Bench& it) {
    it.showing.toggle(Which);
}

template <View Which>
Action view_action(const char* label, Action::Shortcut shortcut) {
    return {"View",   label,
            shortcut, [](Bench& it) { it.studio.travel.set_view(Which); },
            nullptr,  [](Bench& it) { return it.studio.rig().camera().view == Which; }};
}

template <int Right, int Up>
Action nudge_action(Key key) {
    return {"", "", {"Arrow", key}, [](Bench& it) { it.tools.nudge({Right, Up}); }};
}

bool has_object(Bench& it) {
    return it.tools.objects.selected().has_value();
}

bool is_world(Bench& it) {
    return it.studio.travel.atlas() != nullptr;
}

void show_export(Bench& it) {
    it.showing.panel = true;
    it.showing.tab = Showing::Tab::files;
}

void copy_recipe(Bench& it) {
    it.window.set_clipboard(
        recipe_text(it.studio.document.shareable(it.studio.document.snapshot().recipe)));
    it.studio.messages().tell("Copied the recipe. Ctrl+V opens it in any Undercroft.");
}

void go_back(Bench& it) {
    if (std::exchange(it.showing.cover, Cover::nothing) == Cover::nothing &&
        !it.window.pointer_is_captured()) {
        it.tools.cancel();
    }
}

std::vector<Action> file_actions() {
    return {
        {"File", "Presets...", {"F2", Key::f2}, toggle_cover<Cover::presets>},
        {"File", "Browse seeds...", {"F3", Key::f3}, toggle_cover<Cover::seeds>},
        {"File", "-Open...", {"Ctrl+O", Key::o}, show_dialog<Dialog::open>},
        {"File", "Open a kit...", {}, show_dialog<Dialog::open_kit>},
        {"File", "-Save", {"Ctrl+S", Key::s}, [](Bench& it) { it.workspace.save(); }},
        {"File", "Save as...", {"Ctrl+Shift+S", Key::s}, show_dialog<Dialog::save_as>},
        {"File", "Export...", {"Ctrl+E", Key::e}, show_export},
        {"File", "Screenshot", {"F12", Key::f12}, take_screenshot},
        {"File", "-Settings...", {}, show_dialog<Dialog::settings>},
        {"File", "Quit", {"Ctrl+Q", Key::q}, [](Bench& it) { it.workspace.quit(); }},
    };
}

std::vector<Action> edit_actions() {
    return {
        {"Edit",
         "Undo",
         {"Ctrl+Z", Key::z},
         [](Bench& it) { it.studio.document.undo(); },
         [](Bench& it) { return it.studio.document.history().can_undo(); }},
        {"Edit",
         "Redo",
         {"Ctrl+Y", Key::y},
         [](Bench& it) { it.studio.document.redo(); },
         [](Bench& it) { return it.studio.document.history().can_redo(); }},
        {"", "", {"Ctrl+Shift+Z", Key::z}, [](Bench& it) { it.studio.document.redo(); }},
        {"Edit", "-Copy as a command", {"Ctrl+C", Key::c}, copy_command},
        {"Edit", "Copy the recipe", {"Ctrl+Shift+C", Key::c}, copy_recipe},
        {"Edit",
         "Paste a level",
         {"Ctrl+V", Key::v},
         [](Bench& it) { it.workspace.paste(it.window.clipboard()); }},
        {"Edit",
         "-Duplicate",
         {"Ctrl+D", Key::d},
         [](Bench& it) { it.tools.objects.duplicate(); },
         has_object},
        {"Edit",
         "Delete",
         {"Del", Key::erase},
         [](Bench& it) { it.tools.remove(); },
         [](Bench& it) { return it.tools.has_selection(); }},
        {"Edit",
         "Turn left",
         {"[", Key::left_bracket},
         [](Bench& it) { it.tools.objects.turn_by(turn_step_degrees); },
         has_object},
        {"Edit",
         "Turn right",
         {"]", Key::right_bracket},
         [](Bench& it) { it.tools.objects.turn_by(-turn_step_degrees); },
         has_object},
        {"Edit",
         "Next variant",
         {"V", Key::v},
         [](Bench& it) { it.tools.objects.swap_for_next(); },
         has_object},
        {"Edit", "Break the wall", {"X", Key::x}, [](Bench& it) { it.tools.break_wall(); }},
        {"Edit",
         "Pin or unpin the room",
         {"P", Key::p},
         [](Bench& it) { it.tools.toggle_pin(); },
         [](Bench& it) { return it.tools.rooms.plan() != nullptr; }},
        {"Edit",
         "-Reroll the layout",
         {"R", Key::r},
         [](Bench& it) { it.studio.document.set_seed(random_seed()); }},
        {"Edit",
         "Reroll the walls",
         {},
         [](Bench& it) { it.studio.document.reroll("wall_reroll"); },
         [](Bench& it) { return it.studio.document.can_reroll("wall_reroll"); }},
        {"Edit",
         "Reroll the props",
         {},
         [](Bench& it) { it.studio.document.reroll("prop_reroll"); },
         [](Bench& it) { return it.studio.document.can_reroll("prop_reroll"); }},
        nudge_action<-1, 0>(Key::left),
        nudge_action<1, 0>(Key::right),
        nudge_action<0, 1>(Key::up),
        nudge_action<0, -1>(Key::down),
        {"", "", {"Esc", Key::escape}, go_back},
    };
}

std::vector<Action> view_actions() {
    return {
        view_action<View::orbit>("Orbit", {"1", Key::one}),
        view_action<View::top>("Top", {"2", Key::two}),
        view_action<View::iso>("Iso", {"3", Key::three}),
        view_action<View::eye>("Walk", {"4", Key::four}),
        view_action<View::fly>("Fly", {"5", Key::five}),
        {"View",
         "Frame, or back to the start",
         {"F", Key::f},
         [](Bench& it) { it.studio.travel.go_home(); }},
        {"View",
         "-Play the timeline or the tour",
         {"T", Key::t},
         [](Bench& it) {
             is_world(it) ? it.studio.travel.toggle_tour() : it.studio.live.toggle_playing();
         }},
        {"View", "World map", {"M", Key::m}, toggle_cover<Cover::map>, is_world},
        {"View",
         "Bookmark this place",
         {"B", Key::b},
         [](Bench& it) { it.studio.travel.add_bookmark({}); },
         is_world},
        {"View",
         "-Minimap",
         {},
         [](Bench& it) {
             it.workspace.set_preference("minimap", !it.workspace.preferences().minimap);
         },
         nullptr,
         [](Bench& it) { return it.workspace.preferences().minimap; }},
        {"View",
         "Statistics",
         {},
         [](Bench& it) {
             it.workspace.set_preference("statistics", !it.workspace.preferences().statistics);
         },
         nullptr,
         [](Bench& it) { return it.workspace.preferences().statistics; }},
        {"View",
         "Panel",
         {"F1", Key::f1},
         [](Bench& it) { it.showing.panel = !it.showing.panel; },
         nullptr,
         [](Bench& it) { return it.showing.panel; }},
        {"View",
         "Fullscreen",
         {"F11", Key::f11},
         [](Bench& it) { it.window.set_fullscreen(!it.window.is_fullscreen()); },
         nullptr,
         [](Bench& it) { return it.window.is_fullscreen(); }},
        {"Help", "Keys and mouse...", {}, show_dialog<Dialog::keys>},
    };
}

}  // namespace

const std::vector<Action>& actions() {
    static const std::vector<Action> all = [] {
        std::vector<Action> joined;
        for (const std::vector<Action>& part : {file_actions(), edit_actions(), view_actions()}) {
            joined.insert(joined.end(), part.begin(), part.end());
        }
        return joined;
    }();
    return all;
}

void run_shortcuts(const Input& input, bool is_typing, Workbench& bench) {
    for (const Action& action : actions()) {
        const auto [text, key] = action.shortcut;
        const bool has_control = std::string_view(text).starts_with("Ctrl+");
        const bool has_shift = std::string_view(text).starts_with("Ctrl+Shift+");

        // Shift alone is for running, and changes no key's meaning.
        const bool is_pressed = key != Key::other && input.typed(key) &&
                                input.held(Key::control) == has_control &&
                                (!has_control || input.held(Key::shift) == has_shift);
        const bool is_heard = !is_typing || (key >= Key::f1 && key <= Key::f12) ||
                              (has_control && (key == Key::s || key == Key::q));
        if (is_pressed && is_heard) {
            action.run(bench);
        }
    }
}

void take_screenshot(Workbench& bench) {
    bench.exporter.start_screenshot(
        bench.viewport.shot_settings(), {},
        [&workspace = bench.workspace](const std::filesystem::path& file, const Recipe& recipe) {
            workspace.note_screenshot(file, recipe);
        });
}

void copy_command(Workbench& bench) {
    if (const std::string line = bench.workspace.command_line(); !line.empty()) {
        bench.window.set_clipboard(line);
        bench.studio.messages().tell(
            "Copied this level as a command. Run it in a terminal, or paste it into Undercroft.");
    }
}

}  // namespace undercroft
