#pragma once

#include <deque>

#include "generators/recipe/recipe.h"

namespace undercroft {

/// All that the user can change, at one moment.
struct Snapshot {
    Recipe recipe;
    Value corrections;  ///< The kit's manifest, if it has changes that are not saved. Else null.

    /// Tells one opened file, pasted recipe or preset from the others of its generator.
    int document = 0;

    /// Whether the two differ in no more than where the camera and the timeline are.
    [[nodiscard]] bool is_like(const Snapshot& other) const;
};

/// The steps that can be undone and redone. Each is the whole of the work, so undoing cannot be
/// wrong about what a command did.
class History {
public:
    explicit History(Snapshot first) : steps_{std::move(first)} {}

    /// Makes it the present step, and forgets those that were undone. If it is like the present
    /// one, that only takes its camera.
    void record(Snapshot work);

    /// Gives the present step the camera, if that is looking at the step's own level.
    void follow_camera(const Recipe& shown, const Camera& camera);

    /// Takes back the present step, which could not be built, in favour of what is on screen.
    void retract(Snapshot shown);

    [[nodiscard]] bool can_undo() const { return present_ > 0; }
    [[nodiscard]] bool can_redo() const { return present_ + 1 < steps_.size(); }
    const Snapshot& undo() {
        ++steps_taken_;
        return steps_.at(--present_);
    }
    const Snapshot& redo() {
        ++steps_taken_;
        return steps_.at(++present_);
    }

    /// Goes up with each step, and each undo and redo.
    [[nodiscard]] std::uint64_t steps_taken() const { return steps_taken_; }

private:
    std::deque<Snapshot> steps_;
    std::size_t present_ = 0;
    std::uint64_t steps_taken_ = 0;
};

}  // namespace undercroft
