#pragma once

#include <string>
#include <vector>

#include "engine/platform/input.h"

namespace undercroft {

struct Workbench;

/// A thing that the user can do by name. One table of them makes the menus and the shortcuts.
struct Action {
    struct Shortcut {
        const char* text = "";  ///< Such as "Ctrl+Shift+S", which says what is to be held, too.
        Key key = Key::other;
    };

    const char* menu;   ///< Empty for one that has only its shortcut.
    const char* label;  ///< With a - before it if it begins a group.
    Shortcut shortcut;
    void (*run)(Workbench&);
    bool (*is_possible)(Workbench&) = nullptr;  ///< Null for always.
    bool (*is_on)(Workbench&) = nullptr;
};

const std::vector<Action>& actions();

/// While the user `is_typing`, only those keys act that a text field has no use for.
void run_shortcuts(const Input& input, bool is_typing, Workbench& bench);

void take_screenshot(Workbench& bench);
void copy_command(Workbench& bench);

}  // namespace undercroft
