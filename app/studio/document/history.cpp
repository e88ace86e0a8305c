#include "app/studio/document/history.h"

namespace undercroft {
namespace {

/// The oldest steps go when there are more than this, or when they hold this many edits in all.
constexpr std::size_t max_steps = 1000;
constexpr std::size_t max_edits_held = 1'000'000;

}  // namespace

bool Snapshot::is_like(const Snapshot& other) const {
    Look look = recipe.look;
    look.timeline = other.recipe.look.timeline;
    return recipe.same_level(other.recipe) && look == other.recipe.look &&
           recipe.bookmarks == other.recipe.bookmarks && corrections == other.corrections;
}

void History::record(Snapshot work) {
    if (work.is_like(steps_[present_])) {
        steps_[present_] = std::move(work);
        return;
    }
    steps_.resize(present_ + 1);
    steps_.push_back(std::move(work));

    std::size_t edits = 0;
    for (const Snapshot& step : steps_) {
        edits += step.recipe.edits.size();
    }
    for (; steps_.size() > max_steps || edits > max_edits_held; steps_.pop_front()) {
        edits -= steps_.front().recipe.edits.size();
    }
    present_ = steps_.size() - 1;
    ++steps_taken_;
}

void History::follow_camera(const Recipe& shown, const Camera& camera) {
    Recipe& present = steps_[present_].recipe;
    if (present.generator == shown.generator && present.seed == shown.seed) {
        present.view = camera.view;
        present.camera = camera;
    }
}

void History::retract(Snapshot shown) {
    if (can_undo() && !shown.is_like(steps_[present_])) {
        steps_.resize(present_--);
    }
    record(std::move(shown));
}

}  // namespace undercroft
