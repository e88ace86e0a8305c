#pragma once

#include "app/studio/camera_rig.h"
#include "app/studio/document/document.h"
#include "app/studio/level_builder.h"

namespace undercroft {

/// The level on screen, and the camera in it. When the document changes, a new level is built in
/// the background while the last one stays.
class LiveLevel final : private Document::Viewer {
public:
    /// Builds the document's level before it returns. Throws `InputError`.
    LiveLevel(Document& document, Messages& messages, int threads);

    /// Not while another file or generator is on its way: the draft's edits are then not this
    /// level's.
    [[nodiscard]] bool takes_edits() const { return !view_ticket_; }

    /// Changes the edits, and shows the result before it returns. If the one at `must_apply` does
    /// not, it says why and changes nothing. Returns whether they were changed.
    bool set_edits(Edits edits, std::optional<std::size_t> must_apply = std::nullopt);
    bool add_edit(Edit edit);

    /// Plays the timeline on from where it is, or from the beginning if it is at the end; or pauses
    /// it.
    void toggle_playing();
    void scrub_to(float position);
    [[nodiscard]] bool is_playing() const { return is_playing_; }

    /// While live, each change rebuilds the level. Otherwise changes wait for `regenerate`.
    void set_live(bool is_live);
    [[nodiscard]] bool is_live() const { return is_live_; }
    void regenerate();
    [[nodiscard]] bool is_behind() const { return !draft().same_level(shown_->recipe); }

    /// Gives up the level that is being built. While live, the draft goes back to the one on
    /// screen.
    void stop_building() { builder_.stop(); }
    [[nodiscard]] bool is_building() const { return builder_.is_busy(); }
    [[nodiscard]] std::optional<ProgressMeter::Reading> building_status() const {
        return builder_.status();
    }

    /// Saves the level on screen, with the camera, as `save_recipe` does. Nothing if that failed.
    std::optional<std::filesystem::path> save(const std::filesystem::path& path,
                                              bool may_replace = true);

    /// Throws what a job in the background threw.
    void update(const Steering& steering, double seconds, float aspect);

    [[nodiscard]] LoadedLevel& shown() { return *shown_; }
    [[nodiscard]] int shown_document() const { return shown_document_; }  ///< As in `Snapshot`.
    [[nodiscard]] CameraRig& rig() { return rig_; }
    [[nodiscard]] float aspect() const { return aspect_; }

private:
    void follow(Document::Change change) override;
    [[nodiscard]] const Camera& camera() const override { return rig_.camera(); }
    [[nodiscard]] bool is_in_world() const override {
        return shown_->level->as<Atlas>() != nullptr;
    }
    [[nodiscard]] bool awaits_other_level() const override { return view_ticket_.has_value(); }

    [[nodiscard]] const Recipe& draft() const { return document_.draft().recipe; }
    void play(double seconds);
    void receive(LevelBuilder::Result result);

    Document& document_;
    Messages& messages_;
    ThreadPool workers_;
    LevelBuilder builder_{workers_};
    std::unique_ptr<LoadedLevel> shown_;
    int shown_document_ = 0;
    CameraRig rig_;
    std::string last_refusal_;
    bool is_live_ = true;
    bool is_playing_ = false;
    float aspect_ = 16.0F / 9;

    /// Set while the draft has a view of its own, as an opened file does: the first level built
    /// from this request or a later one opens in that view.
    std::optional<std::uint64_t> view_ticket_;
};

}  // namespace undercroft
