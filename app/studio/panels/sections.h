#pragma once

#include "app/studio/workbench.h"

namespace undercroft {

/// The parts of the interface that keep nothing of their own. Where they take `left`, the picture
/// begins that far from the window's edge.

/// What has been typed, and not yet submitted.
struct TravelFields {
    std::string coordinates;
    std::string name;
};

/// How much of the window's left side the panel covers.
float covered_width(const Showing& showing);

void draw_menu_bar(Workbench& bench);
void draw_level_section(Workbench& bench);
void draw_build_section(BlockTool& blocks);
void draw_travel_section(Studio& studio, Showing& showing, TravelFields& fields);
void draw_timeline(Studio& studio);
void draw_view_picker(Studio& studio);
void draw_floor_picker(Studio& studio);
void draw_inspect_section(Studio& studio);
void draw_object_section(Workbench& bench);
void draw_room_section(Workbench& bench);
void draw_edit_list(Workbench& bench);
void draw_look_section(Studio& studio, Viewport& viewport);
void draw_files_section(Workbench& bench);
void draw_export_section(Workbench& bench);

/// What is selected or pointed at, pins, spawns and faults.
void draw_picture_marks(Workbench& bench, float left);

void draw_speed_section(Viewport& viewport);
void draw_stats_overlay(Studio& studio, const Viewport& viewport);
void draw_chunk_map(Studio& studio, const Viewport& viewport);
void draw_keys_overlay(const Studio& studio, float left);
void draw_messages_overlay(Workbench& bench, float left, float right);

/// How far a level, an export or a screenshot has got, once it has taken a while, and its Stop.
void draw_progress_overlay(Workbench& bench, float left);

/// The questions that the workspace asks, the settings and the list of keys.
void draw_dialogs(Workbench& bench);
void draw_keys_section();

/// Starts a see-through window that takes no input, with its `pivot` at (x, y).
void begin_overlay(const char* name, glm::vec2 position, glm::vec2 pivot);

}  // namespace undercroft
