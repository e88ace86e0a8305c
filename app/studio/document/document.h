#pragma once

#include "app/studio/document/history.h"
#include "app/studio/document/kit_reader.h"
#include "app/studio/document/shelf.h"
#include "app/studio/messages.h"
#include "generators/recipe/blueprint.h"

namespace undercroft {

/// What the user is working on: a draft recipe with its kit, and the history of both. It builds no
/// level, and tells a viewer what has changed.
class Document {
public:
    enum class Change {
        presentation,  ///< The look or the bookmarks.
        edits,
        parameters,  ///< Or the seed.
        kit,
        level,  ///< It is another file, generator or world, with a view of its own.
    };

    /// Whatever shows the document.
    class Viewer {
    public:
        virtual ~Viewer() = default;
        virtual void follow(Change change) = 0;
        [[nodiscard]] virtual const Camera& camera() const = 0;
        [[nodiscard]] virtual bool is_in_world() const = 0;

        /// After a change of level, and until that level is on screen. The camera is then not the
        /// draft's.
        [[nodiscard]] virtual bool awaits_other_level() const = 0;
    };

    Document(Blueprint first, KitLibrary& kits, Messages& messages)
        : kits_(kits), messages_(messages), draft_(std::move(first)), history_({draft_.recipe}) {}

    /// It must have one before it is given a command.
    void set_viewer(Viewer& viewer) { viewer_ = &viewer; }

    void set_generator(const std::string& name);
    void set_seed(const std::string& seed);
    void set_parameter(const std::string& key, const Value& value);
    void reset_parameters();
    void set_look(const std::string& key, const Value& value);
    void set_bookmarks(std::vector<Bookmark> bookmarks);

    /// Starts afresh from one of a generator's presets, with no edits.
    void use_preset(const std::string& generator, const std::string& name);

    /// Takes the next value of a parameter that counts rerolls, if the generator has it.
    void reroll(const std::string& key);
    [[nodiscard]] bool can_reroll(const std::string& key) const;

    /// Opens a recipe, layout or screenshot, or takes up a kit. Returns whether it was a level, and
    /// could be read.
    bool open(const std::filesystem::path& path);

    /// The recipe's kit is looked for from `folder`. Corrections that it has are kept, unless the
    /// snapshot brings its own.
    bool open(const Recipe& recipe, const std::filesystem::path& folder) {
        return open(Snapshot{recipe, corrections_of(recipe.kit)}, folder);
    }
    bool open(const Snapshot& work, const std::filesystem::path& folder);

    /// Reads a kit afresh, by name or path. Prop rules that the user has not touched give way to
    /// its.
    void use_kit(const std::string& name);

    /// Takes up the draft's kit as the library now has it, with any changed files read again.
    void refresh_kit();

    /// All that changes in one frame, or while a gesture such as a drag lasts, is one step.
    void set_gesture(bool is_under_way) { is_in_gesture_ = is_under_way; }
    [[nodiscard]] bool is_in_gesture() const { return is_in_gesture_; }
    void undo();
    void redo();
    [[nodiscard]] const History& history() const { return history_; }

    /// Runs a command, and turns its exception into a message. Returns whether there was none.
    bool attempt(const std::function<void()>& command);

    /// Call it once a frame, with the viewer's own work for the frame. It ends the step, if any
    /// command has run.
    void update(const std::function<void()>& update_viewer);

    /// For the viewer: edits that it has made, the camera if it is looking at `shown`, and the
    /// level that stays when the draft's could not be built.
    void take_edits(Edits edits) { draft_.recipe.edits = std::move(edits); }
    void follow_camera(const Recipe& shown) { history_.follow_camera(shown, viewer_->camera()); }
    void fall_back_to(Blueprint shown, int document);

    [[nodiscard]] const Blueprint& draft() const { return draft_; }

    /// The draft, as it would be saved, with the camera.
    [[nodiscard]] Snapshot snapshot() const;

    /// As `for_sharing`, with any notice as a message.
    [[nodiscard]] Recipe shareable(const Recipe& recipe);

    /// As `Snapshot::document`, of a generator's draft.
    [[nodiscard]] int document_of(const std::string& generator) const;

    [[nodiscard]] Shelf& shelf() { return shelf_; }
    [[nodiscard]] KitLibrary& kits() { return kits_; }
    [[nodiscard]] KitReader& kit_reader() { return kit_reader_; }

private:
    void end_step() { history_.record(snapshot()); }
    void restore(const Snapshot& step);
    Blueprint prepare(const Snapshot& work, const std::filesystem::path& folder, Notices& notices);
    [[nodiscard]] Value corrections_of(const std::string& kit) const;
    void switch_generator(const std::string& name);
    void switch_kit(const std::string& name);
    void take_up(Blueprint blueprint, const Notices& notices, Change change);

    KitLibrary& kits_;
    KitReader kit_reader_{kits_};
    Messages& messages_;
    Viewer* viewer_ = nullptr;
    Blueprint draft_;
    History history_;
    Shelf shelf_;
    bool is_in_gesture_ = false;
    bool may_have_changed_ = false;         ///< A command has run since the last step was ended.
    std::map<std::string, int> documents_;  ///< By generator.
    int documents_opened_ = 0;
};

}  // namespace undercroft
