#pragma once

#include "app/studio/exporter.h"
#include "app/studio/panels/kit_panel.h"
#include "app/studio/panels/map_previews.h"
#include "app/studio/panels/world_map.h"
#include "app/studio/viewport.h"

namespace undercroft {

/// What has been typed, and not yet submitted.
struct TravelFields {
    std::string coordinates;
    std::string name;
};

/// Lays out the side panel and the overlays. Each part only shows the studio's state and calls its
/// commands, and has a file of its own.
class Panels {
public:
    Panels(KitEditor& kit_editor, Exporter& exporter)
        : kit_editor_(kit_editor), exporter_(exporter) {}

    void draw(Studio& studio, Viewport& viewport, bool pointer_is_captured);

    void toggle() { is_shown_ = !is_shown_; }

    [[nodiscard]] WorldMap& map() { return map_; }

    /// How much of the window's left side the panel covers.
    [[nodiscard]] float covered_width() const;

private:
    enum class Tab { level, look, kit, files, keys };

    void draw_tab(Studio& studio, Viewport& viewport);

    KitEditor& kit_editor_;
    Exporter& exporter_;
    Tab tab_ = Tab::level;
    bool is_shown_ = true;
    std::string path_;
    KitPanel kit_;
    MapPreviews maps_;
    WorldMap map_;
    TravelFields travel_;
};

void draw_level_section(Studio& studio);
void draw_build_section(Studio& studio);
void draw_travel_section(Studio& studio, WorldMap& map, TravelFields& fields);

/// The block that a click would add. The picture begins `left` from the window's edge.
void draw_block_preview(Studio& studio, float left);

void draw_timeline(Studio& studio);
void draw_view_picker(Studio& studio);
void draw_inspect_section(Studio& studio);
void draw_look_section(Studio& studio, Viewport& viewport);
void draw_files_section(Studio& studio, Viewport& viewport, Exporter& exporter, std::string& path);
void draw_export_section(Studio& studio, Exporter& exporter, const std::string& path);
void draw_keys_section();

void draw_stats_overlay(Studio& studio, const Viewport& viewport);
void draw_chunk_map(Studio& studio, const Viewport& viewport);
void draw_keys_overlay(const Studio& studio, float left);
void draw_messages_overlay(Studio& studio, float left, bool pointer_is_captured);

/// Starts a see-through window that takes no input, with its `pivot` at (x, y).
void begin_overlay(const char* name, glm::vec2 position, glm::vec2 pivot);

}  // namespace undercroft
