#pragma once

#include <map>

#include "app/studio/camera_rig.h"
#include "app/studio/history.h"
#include "app/studio/kit_reader.h"
#include "app/studio/level_builder.h"
#include "app/studio/messages.h"
#include "app/viewer/recipe_file.h"

namespace undercroft {

/// The window's state and commands, with no OpenGL and no ImGui.
///
/// Commands change a draft recipe, from which a level is built in the background while the last one
/// stays on screen. None of them throws: what goes wrong becomes a message, and changes nothing.
class Studio {
public:
    /// Builds the first level before it returns. Throws `InputError`.
    Studio(Blueprint first, KitLibrary& kits, int threads);

    void set_generator(const std::string& name);
    void set_seed(const std::string& seed);
    void set_parameter(const std::string& key, const Value& value);
    /// Starts afresh from one of a generator's presets, with no edits.
    void use_preset(const std::string& generator, const std::string& name);

    /// Takes the next value of a parameter that counts rerolls, if the generator has it.
    void reroll(const std::string& key);
    [[nodiscard]] bool can_reroll(const std::string& key) const;

    void reset_parameters();
    void set_look(const std::string& key, const Value& value);

    /// Not while another file or generator is on its way: the draft's edits are then not this
    /// level's.
    [[nodiscard]] bool takes_edits() const { return !view_ticket_; }

    /// Changes the edits, and shows the result before it returns. If the one at `must_apply` does
    /// not, it says why and changes nothing. Returns whether they were changed.
    bool set_edits(Edits edits, std::optional<std::size_t> must_apply = std::nullopt);
    bool add_edit(Edit edit);
    [[nodiscard]] const Edits& edits() const { return draft_.recipe.edits; }

    /// All that changes in one frame, or while a gesture such as a drag lasts, is one step.
    void set_gesture(bool is_under_way) { is_in_gesture_ = is_under_way; }
    [[nodiscard]] bool is_in_gesture() const { return is_in_gesture_; }
    void undo();
    void redo();
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }

    /// Goes up with each step, and each undo and redo.
    [[nodiscard]] std::uint64_t steps_taken() const { return steps_taken_; }

    /// The draft, as it would be saved, with the camera.
    [[nodiscard]] Snapshot work() const;

    /// Those that are not showing: each other generator's own, and then any other worlds that have
    /// bookmarks.
    [[nodiscard]] std::vector<Recipe> shelved() const;
    void shelve(const Recipe& recipe);

    /// Whether it is still just what choosing its generator first gave.
    [[nodiscard]] bool is_untouched(const Recipe& recipe) const;

    /// As `Snapshot::document`: of a generator's draft, and of the level on screen.
    [[nodiscard]] int document_of(const std::string& generator) const;
    [[nodiscard]] int shown_document() const { return shown_document_; }

    /// Plays the timeline on from where it is, or from the beginning if it is at the end; or pauses
    /// it.
    void toggle_playing();
    void scrub_to(float position);

    /// While live, each change rebuilds the level. Otherwise changes wait for `regenerate`.
    void set_live(bool is_live);
    void regenerate();

    /// Gives up the level that is being built. While live, the draft goes back to the one on
    /// screen.
    void stop_building() { builder_.stop(); }
    [[nodiscard]] std::optional<ProgressMeter::Reading> building_status() const {
        return builder_.status();
    }

    /// Opens a recipe, layout or screenshot, or takes up a kit.
    /// Returns whether it was a level, and could be read.
    bool open(const std::filesystem::path& path);

    /// The recipe's kit is looked for from `folder`. Corrections that it has are kept, unless the
    /// work brings its own.
    bool open(const Recipe& recipe, const std::filesystem::path& folder) {
        return open(Snapshot{recipe, corrections_of(recipe.kit)}, folder);
    }
    bool open(const Snapshot& work, const std::filesystem::path& folder);

    /// Reads a kit afresh, by name or path. Prop rules that the user has not touched give way to
    /// its.
    void use_kit(const std::string& name);

    /// Takes up the draft's kit as the library now has it, with any changed files read again.
    void refresh_kit();

    /// As `for_sharing`, with any notice as a message.
    [[nodiscard]] Recipe shareable(const Recipe& recipe);

    /// Saves the level on screen, with the camera, as `save_recipe` does. Nothing if that failed.
    std::optional<std::filesystem::path> save(const std::filesystem::path& path,
                                              bool may_replace = true);

    void set_view(View view);
    void set_covered_corner(float share) { rig_.set_covered_corner(share); }
    void go_home() { rig_.go_home(*shown_, aspect_); }
    void look_at(glm::dvec3 place) { rig_.look_at(place, *shown_); }
    void set_field_of_view(float degrees, bool from_next_view) {
        rig_.set_field_of_view(degrees, from_next_view);
    }

    /// Null unless the level on screen is an open world. The commands after it then do nothing.
    [[nodiscard]] const Atlas* atlas() const { return shown_->level->as<Atlas>(); }

    void travel_to(glm::dvec2 place);
    void travel_to(const Site& site);
    void travel_to(const Bookmark& bookmark);

    /// "X, Z", or "X, Y, Z" for a place that may be underground. Returns whether it was a place.
    bool travel_to_coordinates(const std::string& text);

    /// Without a name, it is named for what is near. Returns whether it was added.
    bool add_bookmark(const std::string& name);
    void remove_bookmark(std::size_t index);
    void toggle_tour();

    /// Takes in a finished level, moves the camera and streams chunks. Call it once a frame.
    void update(const Steering& steering, double seconds, float aspect);

    [[nodiscard]] const Blueprint& draft() const { return draft_; }
    [[nodiscard]] LoadedLevel& shown() { return *shown_; }
    [[nodiscard]] const CameraRig& rig() const { return rig_; }
    [[nodiscard]] Messages& messages() { return messages_; }
    [[nodiscard]] bool is_playing() const { return is_playing_; }
    [[nodiscard]] bool is_live() const { return is_live_; }
    [[nodiscard]] bool is_building() const { return builder_.is_busy(); }
    [[nodiscard]] bool is_behind() const { return !draft_.recipe.same_level(shown_->recipe); }
    [[nodiscard]] double build_ms() const { return shown_->build_ms; }
    [[nodiscard]] std::string title() const;

    /// Runs a command, and turns its exception into a message. Returns whether there was none.
    bool attempt(const std::function<void()>& command);

    [[nodiscard]] KitLibrary& kits() { return kits_; }
    [[nodiscard]] KitReader& kit_reader() { return kit_reader_; }

private:
    void end_step();
    void restore(const Snapshot& step);
    void put_on_shelf(const Recipe& recipe);
    Blueprint prepare(const Snapshot& work, const std::filesystem::path& folder, Notices& notices);
    [[nodiscard]] Value corrections_of(const std::string& kit) const;
    void travel(const std::function<Level::Start(const Atlas&)>& find_place);
    void switch_generator(const std::string& name);
    void switch_kit(const std::string& name);
    void changed();
    void play(double seconds);
    void take_up(Blueprint blueprint, const Notices& notices);
    void receive(LevelBuilder::Result result);

    KitLibrary& kits_;
    KitReader kit_reader_{kits_};
    ThreadPool workers_;
    LevelBuilder builder_;
    Blueprint draft_;
    std::unique_ptr<LoadedLevel> shown_;
    CameraRig rig_;
    Messages messages_;
    std::string last_refusal_;

    History history_;
    std::uint64_t steps_taken_ = 0;
    bool is_in_gesture_ = false;
    bool may_have_changed_ = false;  ///< A command has run since the last step was ended.

    /// Each generator's recipe, kept while another is showing.
    std::map<std::string, Recipe> shelved_;
    std::map<std::string, Recipe> as_first_chosen_;  ///< By generator.

    /// For each built-in kit, the one last used by the generators whose own it is.
    std::map<std::string, std::string> shelved_kits_;

    std::map<std::string, Recipe> bookmarked_worlds_;  ///< By seed.

    std::map<std::string, int> documents_;  ///< By generator.
    int shown_document_ = 0;
    int documents_opened_ = 0;

    bool is_live_ = true;
    bool is_playing_ = false;
    float aspect_ = 16.0F / 9;

    /// Set while the draft has a view of its own, as an opened file does: the first level built
    /// from this request or a later one opens in that view.
    std::optional<std::uint64_t> view_ticket_;
};

}  // namespace undercroft
