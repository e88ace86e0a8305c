#pragma once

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

    void undo(std::vector<Edit>& edits) { move_last(edits, undone_); }
    void redo(std::vector<Edit>& edits) { move_last(undone_, edits); }

    void undo_all(std::vector<Edit>& edits) {
        undone_.insert(undone_.end(), edits.rbegin(), edits.rend());
        edits.clear();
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
};

}  // namespace undercroft
