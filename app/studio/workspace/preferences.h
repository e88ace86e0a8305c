#pragma once

#include <filesystem>

#include "engine/core/parameter_table.h"
#include "engine/scene/camera.h"

namespace undercroft {

/// What is the user's own, and no level's.
struct Preferences {
    float field_of_view = usual_field_of_view;
    float mouse_sensitivity = 1;
    bool invert_look = false;
    float ui_scale = 1;
    bool minimap = true;
    bool statistics = true;

    std::vector<std::filesystem::path> recent_files;  ///< The latest first. It is not in the table.

    void note_recent(const std::filesystem::path& file);
};

const ParameterTable<Preferences>& preferences_table();

/// Throw `InputError`, and the second `RunError` too.
Preferences read_preferences(const std::filesystem::path& file);
void write_preferences(const Preferences& preferences, const std::filesystem::path& file);

}  // namespace undercroft
