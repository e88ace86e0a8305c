#include "app/studio/live_level.h"

#include "app/viewer/recipe_file.h"
#include "generators/indoor/indoor_plan.h"
#include "generators/recipe/edit_format.h"

namespace undercroft {
namespace {

/// Whether both are finite levels with the same rooms and corridors.
bool has_same_cells(const Level& a, const Level& b) {
    if (!a.traits().exit || !a.extent() || a.extent() != b.extent()) {
        return false;
    }
    const std::array plans{a.plan(*a.extent()), b.plan(*b.extent())};
    const std::array indoors{plans[0]->part<IndoorPlan>(), plans[1]->part<IndoorPlan>()};
    return indoors[0] != nullptr && indoors[1] != nullptr &&
           indoors[0]->floors == indoors[1]->floors;
}

}  // namespace

LiveLevel::LiveLevel(Document& document, Messages& messages, int threads)
    : document_(document),
      messages_(messages),
      workers_(threads),
      shown_(std::make_unique<LoadedLevel>(document.draft(), workers_)) {
    rig_.reset(*shown_, aspect_);
    document.set_viewer(*this);
}

bool LiveLevel::set_edits(Edits edits, std::optional<std::size_t> must_apply) {
    return takes_edits() && document_.attempt([&] {
        check_edit_limits(edits);
        messages_.drop(std::exchange(last_refusal_, {}));
        try {
            shown_->set_edits(edits, must_apply);
        } catch (const InputError& refusal) {
            last_refusal_ = refusal.what();
            throw;
        }
        document_.take_edits(std::move(edits));
        rig_.hold_still(*shown_);
    });
}

bool LiveLevel::add_edit(Edit edit) {
    Edits all = draft().edits;
    all.push_back(std::move(edit));
    return set_edits(std::move(all), draft().edits.size());
}

void LiveLevel::toggle_playing() {
    is_playing_ = !is_playing_ && shown_->level->extent();
    if (is_playing_ && draft().look.timeline >= 1) {
        document_.set_look("timeline", 0);
    }
}

void LiveLevel::scrub_to(float position) {
    is_playing_ = false;
    document_.set_look("timeline", position);
}

void LiveLevel::set_live(bool is_live) {
    is_live_ = is_live;
    if (is_live && is_behind()) {
        regenerate();
    }
}

void LiveLevel::regenerate() {
    Blueprint next = document_.draft();
    if (!view_ticket_) {
        next.recipe.view = camera().view;
        // The same place in another world would most likely be in the sea or the woods.
        const bool is_new_world = is_in_world() && next.recipe.seed != shown_->recipe.seed;
        next.recipe.camera = is_new_world ? std::nullopt : std::optional(camera());
    }
    builder_.request(std::move(next));
}

std::optional<std::filesystem::path> LiveLevel::save(const std::filesystem::path& path,
                                                     bool may_replace) {
    std::optional<std::filesystem::path> saved;
    document_.attempt([&] {
        Recipe recipe = shown_->recipe;
        recipe.view = camera().view;
        recipe.camera = camera();
        saved = save_recipe(recipe, path, may_replace);
        messages_.tell("Saved " + saved->string());
    });
    return saved;
}

void LiveLevel::update(const Steering& steering, double seconds, float aspect) {
    aspect_ = aspect;
    if (std::optional<LevelBuilder::Result> result = builder_.poll()) {
        receive(std::move(*result));
    }
    play(seconds);
    rig_.update(steering, seconds, *shown_, aspect);
    messages_.tell(rig_.take_news());
    if (!view_ticket_) {
        document_.follow_camera(shown_->recipe);
    }
}

void LiveLevel::follow(Document::Change change) {
    switch (change) {
        case Document::Change::presentation:
            shown_->recipe.look = draft().look;
            shown_->recipe.bookmarks = view_ticket_ ? shown_->recipe.bookmarks : draft().bookmarks;
            break;
        case Document::Change::edits:
            if (shown_->recipe.edits != draft().edits) {
                set_edits(draft().edits);
            }
            break;
        case Document::Change::parameters:
            if (is_live_) {
                regenerate();
            }
            break;
        case Document::Change::level:
            is_playing_ = false;
            view_ticket_ = builder_.next_ticket();
            [[fallthrough]];
        case Document::Change::kit:
            regenerate();
    }
}

void LiveLevel::play(double seconds) {
    constexpr double timeline_s = 14;
    if (is_playing_) {
        const double position = std::min(1.0, draft().look.timeline + seconds / timeline_s);
        document_.set_look("timeline", position);
        is_playing_ = position < 1;
    }
}

void LiveLevel::receive(LevelBuilder::Result result) {
    const bool brings_view = view_ticket_ && result.ticket >= *view_ticket_;
    if (!result.level) {
        messages_.warn(result.error);
        if (!is_building() && (is_live_ || brings_view)) {
            view_ticket_.reset();
            document_.fall_back_to({shown_->recipe, shown_->kit}, shown_document_);
        }
        return;
    }

    // The look, the bookmarks and the edits may have been changed during the build, but not by a
    // file that is still to come.
    LoadedLevel& next = *result.level;
    const bool is_drafts = !view_ticket_ || brings_view;
    next.recipe.look = (is_drafts ? draft() : shown_->recipe).look;
    next.recipe.bookmarks = (is_drafts ? draft() : shown_->recipe).bookmarks;
    const bool is_same_plan =
        camera().view == View::eye && has_same_cells(*shown_->level, *next.level);
    const bool is_new_view = brings_view || !next.recipe.camera;
    if (!is_new_view && next.level->has_details() && next.kit == shown_->kit) {
        next.chunks.stand_in(shown_->chunks.resident());
    }

    shown_ = std::move(result.level);
    if (is_drafts && shown_->recipe.edits != draft().edits) {
        shown_->set_edits(draft().edits);
    }
    if (brings_view) {
        shown_document_ = document_.document_of(shown_->recipe.generator);
        view_ticket_.reset();
    }
    if (is_new_view) {
        rig_.reset(*shown_, aspect_);
    } else {
        rig_.carry_over(*shown_, is_same_plan);
    }
}

}  // namespace undercroft
