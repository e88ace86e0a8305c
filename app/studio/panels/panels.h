#pragma once

#include "app/studio/panels/edit_panel.h"
#include "app/studio/panels/file_dialog.h"
#include "app/studio/panels/kit_panel.h"
#include "app/studio/panels/map_previews.h"
#include "app/studio/panels/minimap.h"
#include "app/studio/panels/preset_gallery.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/seed_gallery.h"
#include "app/studio/panels/world_map.h"

namespace undercroft {

/// Lays out the side panel, the overlays and the dialogs. Each part only shows the studio's state
/// and calls its commands, and has a file of its own.
class Panels {
public:
    void draw(Workbench& bench);

    /// Whether something that it shows is still being drawn in the background.
    [[nodiscard]] bool is_busy() const { return is_busy_; }

private:
    void draw_over_picture(Workbench& bench);
    void draw_side_panel(Workbench& bench);
    void draw_tab(Workbench& bench);

    EditPanel edit_;
    KitPanel kit_;
    MapPreviews maps_;
    WorldMap world_map_;
    Minimap minimap_;
    PresetGallery presets_;
    SeedGallery seeds_;
    FileDialog files_;
    TravelFields travel_;
    bool is_busy_ = false;
};

}  // namespace undercroft
