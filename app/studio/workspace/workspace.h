#pragma once

#include "app/studio/studio.h"
#include "app/studio/workspace/autosave.h"
#include "app/studio/workspace/preferences.h"
#include "engine/platform/read_file.h"

namespace undercroft {

/// Looks after the studio's work between one run and the next: its file, the recent files, the
/// settings and the autosave. As in the studio, what goes wrong becomes a message.
class Workspace {
public:
    /// An empty folder means that nothing of that kind is kept.
    Workspace(Studio& studio, const std::filesystem::path& config_folder,
              const std::filesystem::path& state_folder);

    /// Call it once a frame.
    void update(double seconds);

    /// For the file that the studio was started with.
    void note_opened(const std::filesystem::path& path);

    /// These ask first if they would put away edits that are not saved.
    void open(const std::filesystem::path& path);
    void paste(const std::string& text);
    void use_preset(const std::string& generator, const std::string& name);

    /// To the recipe's file. With none, to a new one in the working folder; and if something else
    /// has changed that file meanwhile, to a new one beside it. Corrections to the level's kit are
    /// saved too, since the recipe would not open as it looks without them.
    void save();
    void save_as(const std::filesystem::path& path);

    /// A screenshot holds the recipe too.
    void note_screenshot(const std::filesystem::path& path, const Recipe& recipe);

    /// Empty if it cannot be made.
    [[nodiscard]] std::string command_line();

    /// Asks first if anything is not saved.
    void quit();
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    enum class Answer { save, discard, cancel };
    [[nodiscard]] bool is_asking() const { return static_cast<bool>(waiting_); }
    void answer(Answer answer);

    /// Work that a window left behind, if there is any to offer.
    [[nodiscard]] const std::optional<RecoveryData>& offer() const { return offer_; }
    void take_offer();
    void discard_offer();
    void put_offer_off();

    [[nodiscard]] bool has_unsaved_work() const { return has_unsaved_work_; }

    /// Those that are not showing, and that have changes which are not saved.
    [[nodiscard]] std::vector<Recipe> unsaved_elsewhere() const;
    [[nodiscard]] bool is_draft_saved() const;

    /// Of the level on screen. Empty if Save would make a new one.
    [[nodiscard]] std::filesystem::path file() const;

    /// The same, for one of `unsaved_elsewhere`.
    [[nodiscard]] std::filesystem::path file_of_shelved(const Recipe& recipe) const;

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    void set_preference(const std::string& key, const Value& value);
    [[nodiscard]] bool is_first_run() const { return is_first_run_; }

    /// Whether it has something left to write.
    [[nodiscard]] bool is_busy() const {
        return are_preferences_changed_ || is_camera_due_ ||
               steps_kept_ != studio_.document.history().steps_taken();
    }

private:
    [[nodiscard]] bool are_edits_saved(const Recipe& recipe) const;
    [[nodiscard]] bool is_saved(const Snapshot& work, const std::filesystem::path& file) const;
    [[nodiscard]] bool is_generators_own(const Recipe& shelved) const;
    [[nodiscard]] bool finds_unsaved_work() const;
    void ask_unless(bool is_safe, std::function<void()> action);

    /// `generator` is that of the level that comes, if it is known.
    void put_away(const std::string& generator, std::function<void()> action);
    void take_up(const RecoveryData& rescue);
    void mark_saved(const Recipe& recipe);
    void note_file(const std::filesystem::path& path);
    /// Whether a file is as it was when it was last opened or saved here.
    [[nodiscard]] bool is_as_left(const std::filesystem::path& path) const;
    bool save_corrections();
    bool save_everything();
    void keep_work(double seconds);
    void keep_preferences();

    Studio& studio_;
    std::filesystem::path settings_file_;  ///< Empty if it must not be written.
    Preferences preferences_;
    bool are_preferences_changed_ = false;
    bool is_first_run_ = false;

    struct File {
        std::filesystem::path path;
        std::string name_of_level;  ///< If we named it. It is then only for a level of that name.
    };
    [[nodiscard]] std::filesystem::path file_of(const Recipe& recipe, int document) const;

    std::map<std::pair<std::string, int>, File> files_;  ///< By generator and document.
    std::map<std::filesystem::path, FileStamp> stamps_;
    std::map<std::string, Recipe> saved_;  ///< By generator: what was last saved or opened.
    bool has_unsaved_work_ = false;
    std::function<void()> waiting_;

    bool has_quit_ = false;

    Autosave autosave_;
    std::optional<RecoveryData> offer_;
    std::uint64_t steps_kept_ = 0;
    Camera last_camera_;
    double camera_still_s_ = 0;
    bool is_camera_due_ = false;
};

}  // namespace undercroft
