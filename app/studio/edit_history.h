#pragma once

#include <utility>

#include "generators/edit.h"

namespace undercroft {

/// Moves edits between a recipe's list and a stack of those that were undone. The list is its own
/// history, so edits that were opened from a file can be undone too.
class EditHistory {
public:
    /// Throws `InputError` past the limit.
    void make(const Edit& edit, std::vector<Edit>& edits) {
        if (edits.size() == max_edits) {
            throw InputError("A level holds at most " + std::to_string(max_edits) + " edits.");
        }
        edits.push_back(edit);
        undone_.clear();
    }

    /// With no edits left, it undoes the last clearing.
    void undo(std::vector<Edit>& edits) {
        if (edits.empty() && !cleared_.empty()) {
            edits = std::move(cleared_.back());
            cleared_.pop_back();
            undone_.clear();
        } else {
            move_last(edits, undone_);
        }
    }

    void redo(std::vector<Edit>& edits) { move_last(undone_, edits); }

    void clear(std::vector<Edit>& edits) {
        if (!edits.empty()) {
            cleared_.push_back(std::exchange(edits, {}));
            undone_.clear();
        }
    }

    [[nodiscard]] bool can_undo(const std::vector<Edit>& edits) const {
        return !edits.empty() || !cleared_.empty();
    }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }

private:
    static void move_last(std::vector<Edit>& from, std::vector<Edit>& to) {
        if (!from.empty()) {
            to.push_back(from.back());
            from.pop_back();
        }
    }

    std::vector<Edit> undone_;
    std::vector<std::vector<Edit>> cleared_;
};

}  // namespace undercroft
