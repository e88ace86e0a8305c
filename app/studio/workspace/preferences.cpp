#include "app/studio/workspace/preferences.h"

#include "app/viewer/recipe_file.h"
#include "engine/core/encoding.h"
#include "engine/core/json.h"
#include "engine/platform/atomic_file.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

constexpr const char* settings_format = "undercroft-settings";
constexpr int settings_version = 1;
constexpr std::size_t max_recent_files = 10;

}  // namespace

void Preferences::note_recent(const std::filesystem::path& file) {
    const std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
    if (is_utf8(whole.string())) {
        std::erase(recent_files, whole);
        recent_files.insert(recent_files.begin(), whole);
        recent_files.resize(std::min(recent_files.size(), max_recent_files));
    }
}

const ParameterTable<Preferences>& preferences_table() {
    using P = Preferences;
    static const auto table =
        ParameterTable<P>()
            .real("field_of_view", &P::field_of_view, min_field_of_view, max_field_of_view, "deg",
                  "From the top of the picture to the bottom, when walking or flying.")
            .real("mouse_sensitivity", &P::mouse_sensitivity, 0.2F, 4, "",
                  "How far the view turns as the mouse moves.")
            .flag("invert_look", &P::invert_look, "Push the mouse away to look down.")
            .real("ui_scale", &P::ui_scale, 0.75F, 2, "",
                  "The size of the panel and its text, on top of the monitor's own scale.")
            .flag("statistics", &P::statistics, "Show the frame time and what is drawn.")
            .flag("minimap", &P::minimap, "Show a small map in the corner.");
    return table;
}

Preferences read_preferences(const std::filesystem::path& file) {
    const Value json = parse_json(read_file(file, 1), file.string());
    const Setting document(json, file.string());
    check_format(document, settings_format, settings_version);
    document.allow_only({"format", "version", "settings", "recent_files"});

    Preferences preferences;
    if (const auto settings = document.find("settings")) {
        preferences = preferences_table().read(*settings);
    }
    if (const auto recent = document.find("recent_files")) {
        for (const Setting& path : recent->list(max_recent_files)) {
            preferences.recent_files.emplace_back(path.text());
        }
    }
    return preferences;
}

void write_preferences(const Preferences& preferences, const std::filesystem::path& file) {
    Value recent = Value::list();
    for (const std::filesystem::path& path : preferences.recent_files) {
        recent.append(path.string());
    }
    std::filesystem::create_directories(file.parent_path());
    AtomicFile out(file);
    out.write(pretty_json_with_comments(
        Value::record({{"format", settings_format},
                       {"version", settings_version},
                       {"settings", preferences_table().write(preferences)},
                       {"recent_files", recent}}),
        json_text_of(file)));
    out.commit();
}

}  // namespace undercroft
