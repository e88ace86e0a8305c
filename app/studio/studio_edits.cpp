// The commands of `Studio` that build on a town.

#include "app/studio/studio.h"
#include "generators/registry.h"

namespace undercroft {

bool Studio::takes_edits() const {
    // While another file or generator is on its way, the draft's edits are not this level's.
    return find_generator(shown_->recipe.generator).takes_edits && !view_ticket_;
}

void Studio::point_at(std::optional<glm::vec2> place) {
    const Chunks& chunks = shown_->chunks.resident();
    const bool is_finished = shown_->recipe.look.timeline == 1 || !shown_->level->extent();
    aim_ = place && takes_edits() && is_finished && !chunks.empty()
               ? shown_->level->aim(rig_.camera().ray_through(*place), range_of(chunks))
               : Aim{};
}

void Studio::add_block() {
    if (const std::optional<Aim::Block> block = aim_.add) {
        const Colour colour = block->storey > 0 ? paint : Colour{};
        edit([&](auto& edits) { history_.make({block->plot, block->storey, colour}, edits); });
    }
}

void Studio::remove_block() {
    if (const std::optional<Aim::Block> block = aim_.remove) {
        edit([&](auto& edits) { history_.make({block->plot, block->storey}, edits); });
    }
}

void Studio::undo() {
    edit([&](auto& edits) { history_.undo(edits); });
}

void Studio::redo() {
    edit([&](auto& edits) { history_.redo(edits); });
}

void Studio::clear_edits() {
    edit([&](auto& edits) { history_.clear(edits); });
}

void Studio::edit(const std::function<void(std::vector<Edit>&)>& change) {
    if (!takes_edits()) {
        return;
    }
    attempt([&] {
        change(draft_.recipe.edits);
        shown_->set_edits(draft_.recipe.edits);
        rig_.hold_still(*shown_);
        aim_ = {};
    });
}

}  // namespace undercroft
