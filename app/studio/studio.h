#pragma once

#include <map>

#include "app/studio/camera_rig.h"
#include "app/studio/edit_history.h"
#include "app/studio/level_builder.h"
#include "app/studio/messages.h"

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
    void use_preset(const std::string& name);
    void reset_parameters();
    void set_look(const std::string& key, const Value& value);

    /// Whether the level on screen can be built on.
    [[nodiscard]] bool takes_edits() const;

    /// Finds the blocks under a place in the picture, as `Camera::ray_through` has it, or none.
    void point_at(std::optional<glm::vec2> place);
    [[nodiscard]] const Aim& aim() const { return aim_; }

    /// These act where it was last pointed, and show their result before they return.
    void add_block();
    void remove_block();
    void undo();
    void redo();
    void clear_edits();
    [[nodiscard]] bool can_undo() const { return history_.can_undo(draft_.recipe.edits); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }

    /// Plays the timeline on from where it is, or from the beginning if it is at the end; or pauses
    /// it.
    void toggle_playing();
    void scrub_to(float position);

    /// While live, each change rebuilds the level. Otherwise changes wait for `regenerate`.
    void set_live(bool is_live);
    void regenerate();

    /// Opens a recipe, layout or screenshot, or takes up a kit.
    void open(const std::filesystem::path& path);

    /// Reads a kit afresh, by name or path. Prop rules that the user has not touched give way to
    /// its.
    void use_kit(const std::string& name);

    /// Takes up the draft's kit as the library now has it, with any changed files read again.
    void refresh_kit();

    /// Saves the level on screen, with the camera. It replaces only another recipe. An empty path
    /// means a new file in the working folder.
    void save(const std::filesystem::path& path);

    /// Says that a file with the recipe in it was saved, and if it will not open as it looks now.
    void announce_saved(const std::filesystem::path& path);

    void set_view(View view) { rig_.set_view(view, *shown_, aspect_); }
    void go_home() { rig_.go_home(*shown_, aspect_); }

    /// Null unless the level on screen is an open world. The commands after it then do nothing.
    [[nodiscard]] const Atlas* atlas() const { return shown_->level->atlas(); }

    void travel_to(glm::dvec2 place);
    void travel_to(const Site& site);
    void travel_to(const Bookmark& bookmark);

    /// "X, Z", or "X, Y, Z" for a place that may be underground.
    void travel_to_coordinates(const std::string& text);

    /// Without a name, it is named for what is near.
    void add_bookmark(const std::string& name);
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

    /// Runs a command, and turns its exception into a message.
    void attempt(const std::function<void()>& command);

    Colour paint{0xEE9484};  ///< Of the next block.

private:
    void edit(const std::function<void(std::vector<Edit>&)>& change);
    void travel(const std::function<Level::Start(const Atlas&)>& find_place);
    void switch_kit(const std::string& name);
    void changed();
    void play(double seconds);
    void take_up(Blueprint blueprint, const Notices& notices);
    void receive(LevelBuilder::Result result);

    KitLibrary& kits_;
    Workers workers_;
    LevelBuilder builder_;
    Blueprint draft_;
    std::unique_ptr<LoadedLevel> shown_;
    CameraRig rig_;
    Messages messages_;

    Aim aim_;
    EditHistory history_;

    /// Each generator's parameters and edits, kept while another is showing.
    std::map<std::string, Recipe> shelved_;

    /// For each built-in kit, the one last used by the generators whose own it is.
    std::map<std::string, std::string> shelved_kits_;

    std::map<std::string, std::vector<Bookmark>> shelved_bookmarks_;  ///< By seed.

    bool is_live_ = true;
    bool is_playing_ = false;
    float aspect_ = 16.0F / 9;

    /// Set while the draft has a view of its own, as an opened file does: the first level built
    /// from this request or a later one opens in that view.
    std::optional<std::uint64_t> view_ticket_;
};

}  // namespace undercroft
