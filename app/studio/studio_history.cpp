// The commands of `Studio` that make edits, and that undo and redo.

#include "app/studio/studio.h"
#include "generators/kit/users_kit.h"
#include "generators/levels/registry.h"
#include "generators/recipe/edit_format.h"

namespace undercroft {

bool Studio::set_edits(Edits edits, std::optional<std::size_t> must_apply) {
    bool is_done = false;
    attempt([&] {
        if (!takes_edits()) {
            return;
        }
        check_edit_limits(edits);
        messages_.drop(std::exchange(last_refusal_, {}));
        try {
            shown_->set_edits(edits, must_apply);
        } catch (const InputError& refusal) {
            last_refusal_ = refusal.what();
            throw;
        }
        draft_.recipe.edits = std::move(edits);
        rig_.hold_still(*shown_);
        is_done = true;
    });
    return is_done;
}

bool Studio::add_edit(Edit edit) {
    Edits all = edits();
    all.push_back(std::move(edit));
    return set_edits(std::move(all), edits().size());
}

void Studio::undo() {
    end_step();
    if (can_undo()) {
        kit_reader_.run([this, step = history_.undo()] { restore(step); });
    }
}

void Studio::redo() {
    end_step();
    if (can_redo()) {
        kit_reader_.run([this, step = history_.redo()] { restore(step); });
    }
}

Snapshot Studio::work() const {
    Snapshot now{draft_.recipe, corrections_of(draft_.recipe.kit),
                 document_of(draft_.recipe.generator)};
    if (!view_ticket_) {
        now.recipe.view = rig_.camera().view;
        now.recipe.camera = rig_.camera();
    }
    return now;
}

std::vector<Recipe> Studio::shelved() const {
    std::vector<Recipe> recipes;
    for (const auto& [generator, recipe] : shelved_) {
        if (generator != draft_.recipe.generator) {
            recipes.push_back(recipe);
        }
    }
    for (const auto& [seed, recipe] : bookmarked_worlds_) {
        const auto is_it = [&recipe = recipe](const Recipe& other) {
            return other.generator == recipe.generator && other.seed == recipe.seed;
        };
        if (!is_it(draft_.recipe) && std::none_of(recipes.begin(), recipes.end(), is_it)) {
            recipes.push_back(recipe);
        }
    }
    return recipes;
}

void Studio::shelve(const Recipe& recipe) {
    if (recipe.generator != draft_.recipe.generator) {
        put_on_shelf(recipe);
    }
    if (!recipe.bookmarks.empty()) {
        bookmarked_worlds_[recipe.seed] = recipe;
    }
}

bool Studio::is_untouched(const Recipe& recipe) const {
    const auto first = as_first_chosen_.find(recipe.generator);
    return first != as_first_chosen_.end() && Snapshot{recipe}.is_like({first->second});
}

void Studio::put_on_shelf(const Recipe& recipe) {
    shelved_[recipe.generator] = recipe;
    shelved_kits_[find_generator(recipe.generator).own_kit] = recipe.kit;
}

int Studio::document_of(const std::string& generator) const {
    const auto found = documents_.find(generator);
    return found != documents_.end() ? found->second : 0;
}

void Studio::end_step() {
    steps_taken_ += history_.record(work()) ? 1 : 0;
}

void Studio::restore(const Snapshot& step) {
    ++steps_taken_;
    attempt([&] {
        Recipe recipe = step.recipe;
        const bool is_other_level = recipe.generator != draft_.recipe.generator ||
                                    document_of(recipe.generator) != step.document;
        recipe.look.timeline = is_other_level ? recipe.look.timeline : draft_.recipe.look.timeline;
        is_playing_ = is_playing_ && !is_other_level;
        Notices heard_before;
        const bool is_same_kit = recipe.kit == draft_.recipe.kit &&
                                 recipe.generator == draft_.recipe.generator &&
                                 step.corrections == corrections_of(recipe.kit);
        Blueprint next = is_same_kit ? Blueprint{recipe, draft_.kit}
                                     : prepare({recipe, step.corrections}, {}, heard_before);
        next.recipe.complete(*next.kit, heard_before);

        // Another level comes back as it was last seen, and so does another world. Otherwise the
        // camera stays where it is.
        documents_[recipe.generator] = step.document;
        if (is_other_level) {
            put_on_shelf(draft_.recipe);
        }
        if (is_other_level || (atlas() != nullptr && recipe.seed != draft_.recipe.seed)) {
            view_ticket_ = builder_.next_ticket();
        }
        Recipe but_for_edits = next.recipe;
        but_for_edits.edits = draft_.recipe.edits;
        const bool is_same_basis = is_same_kit && but_for_edits.same_level(draft_.recipe);
        draft_ = std::move(next);
        if (view_ticket_ || !is_same_kit) {
            regenerate();
            return;
        }

        shown_->recipe.look = draft_.recipe.look;
        shown_->recipe.bookmarks = draft_.recipe.bookmarks;
        if (!is_same_basis) {
            changed();
        } else if (shown_->recipe.edits != draft_.recipe.edits) {
            set_edits(draft_.recipe.edits);
        }
    });
}

Blueprint Studio::prepare(const Snapshot& work, const std::filesystem::path& folder,
                          Notices& notices) {
    if (work.corrections != corrections_of(work.recipe.kit)) {
        const std::string& lender = find_generator(work.recipe.generator).own_kit;
        const std::string name = kits_.identify(work.recipe.kit, folder);
        Notices of_the_file;
        kits_.load(name, lender, of_the_file, true);
        if (UsersKit* const kit = kits_.users_kit(name)) {
            const bool is_corrected = work.corrections.kind() != Value::Kind::null;
            kits_.revise(*kit, is_corrected ? work.corrections : kit->as_read, lender, true);
            kit->has_unsaved_changes = kit->manifest.document != kit->as_read;
        }
    }
    return prepare_blueprint(work.recipe, folder, {}, kits_, notices);
}

Value Studio::corrections_of(const std::string& kit) const {
    const UsersKit* const own = kits_.users_kit(kit);
    return own != nullptr && own->has_unsaved_changes ? own->manifest.document : Value();
}

}  // namespace undercroft
