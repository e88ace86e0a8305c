#pragma once

#include "app/studio/background_check.h"
#include "app/studio/document/kit_editor.h"
#include "app/studio/exporter.h"
#include "app/studio/tools/tools.h"
#include "app/studio/viewport.h"
#include "app/studio/workspace/workspace.h"

namespace undercroft {

class Window;

/// Which parts of the interface are showing.
struct Showing {
    enum class Tab { level, edit, look, kit, files };

    /// What lies over the picture.
    enum class Cover { nothing, presets, seeds, map };
    enum class Dialog { none, open, save_as, open_kit, export_to, settings, keys };

    bool panel = true;
    Tab tab = Tab::level;
    Cover cover = Cover::nothing;
    Dialog dialog = Dialog::none;

    void toggle(Cover other) { cover = cover == other ? Cover::nothing : other; }
};

/// The parts of a window, for what needs several of them: the actions, the controls and the panels.
struct Workbench {
    Window& window;
    Studio& studio;
    Viewport& viewport;
    Workspace& workspace;
    Tools tools{studio};
    KitEditor kit_editor{studio, studio.document.kits()};
    Exporter exporter{studio, studio.document.kits()};
    BackgroundCheck background_check;
    Showing showing;
};

}  // namespace undercroft
