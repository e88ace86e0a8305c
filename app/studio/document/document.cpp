#include "app/studio/document/document.h"

#include "app/viewer/recipe_file.h"
#include "engine/core/parameter_table.h"
#include "generators/kit/users_kit.h"
#include "generators/levels/registry.h"

namespace undercroft {

void Document::set_generator(const std::string& name) {
    kit_reader_.run([this, name] { attempt([&] { switch_generator(name); }); });
}

void Document::switch_generator(const std::string& name) {
    end_step();
    const Generator& from = find_generator(draft_.recipe.generator);
    const Generator& to = find_generator(name);
    const Camera& camera = viewer_->camera();
    Recipe recipe = draft_.recipe;
    recipe.camera = viewer_->is_in_world() ? std::optional(camera) : std::nullopt;
    shelf_.put(recipe);

    const Recipe* const shelved = shelf_.find(name);
    if (shelved != nullptr) {
        recipe = *shelved;
    } else {
        recipe = Recipe::newest(to);
        recipe.seed = draft_.recipe.seed;
        recipe.look = draft_.recipe.look;
        recipe.look.floor = 0;
        recipe.look.timeline = 1;
    }

    // A view that the user chose is kept, and one that came with the generator is not.
    recipe.view = camera.view != from.first_view ? camera.view : to.first_view;

    // A traveller comes back to the same place.
    recipe.camera = to.first_view == View::eye ? recipe.camera : std::nullopt;
    recipe.view = recipe.camera ? recipe.camera->view : recipe.view;

    // The kit that was last chosen serves all the generators whose own it stands in for.
    const std::string kit = shelf_.kit_for(to.own_kit);
    const bool has_other_kit = std::exchange(recipe.kit, kit) != kit;
    recipe.kit_fingerprint.clear();

    Notices notices;
    Blueprint next{std::move(recipe), to.own_kit == from.own_kit
                                          ? draft_.kit
                                          : kits_.load(kit, to.own_kit, notices, true)};
    if (has_other_kit) {
        next.recipe.keep_rules_that_suit(*next.kit, notices);
    }
    next.recipe.complete(*next.kit, notices);
    if (shelved == nullptr) {
        shelf_.note_first_choice(next.recipe);
    }
    take_up(std::move(next), notices, Change::level);
}

void Document::set_seed(const std::string& seed) {
    attempt([&] {
        const std::string next = read_seed(Setting(seed, "Seed"));
        shelf_.put_bookmarks(snapshot().recipe);
        draft_.recipe.bookmarks = shelf_.take_bookmarks(draft_.recipe.generator, next);
        draft_.recipe.seed = next;
        viewer_->follow(Change::parameters);
    });
}

void Document::set_parameter(const std::string& key, const Value& value) {
    attempt([&] {
        draft_.recipe.set_parameters(
            Setting(Value::record({{key, value}}), draft_.recipe.generator));
        Notices notices;
        draft_.recipe.complete(*draft_.kit, notices);
        messages_.tell(notices);
        viewer_->follow(Change::parameters);
    });
}

void Document::reset_parameters() {
    attempt([&] {
        Notices none;
        draft_.recipe.parameters = Value::record();
        draft_.recipe.complete(*draft_.kit, none);
        viewer_->follow(Change::parameters);
    });
}

void Document::set_look(const std::string& key, const Value& value) {
    attempt([&] {
        draft_.recipe.look =
            look_table().read(Setting(Value::record({{key, value}}), "look"), draft_.recipe.look);
        viewer_->follow(Change::presentation);
    });
}

void Document::set_bookmarks(std::vector<Bookmark> bookmarks) {
    attempt([&] {
        draft_.recipe.bookmarks = std::move(bookmarks);
        viewer_->follow(Change::presentation);
    });
}

void Document::use_preset(const std::string& generator, const std::string& name) {
    attempt([&] {
        // The user's own kit stays, among the generators that it is for.
        const Generator& chosen = find_generator(generator);
        const bool keeps_kit = chosen.own_kit == find_generator(draft_.recipe.generator).own_kit;
        Recipe recipe = Recipe::newest(chosen);
        recipe.kit = keeps_kit ? draft_.recipe.kit : "";
        recipe.use_preset(Setting(name, "Preset"));
        open(recipe, {});
    });
}

void Document::reroll(const std::string& key) {
    if (can_reroll(key)) {
        set_parameter(
            key, (static_cast<int>(draft_.recipe.parameters[key].number()) + 1) % (max_reroll + 1));
    }
}

bool Document::can_reroll(const std::string& key) const {
    return find_parameter(find_generator(draft_.recipe.generator).parameters, key) != nullptr;
}

bool Document::open(const std::filesystem::path& path) {
    bool is_open = false;
    attempt([&] {
        if (const std::optional<Recipe> recipe = open_level_file(path).recipe) {
            is_open = open(*recipe, path.parent_path());
        } else {
            use_kit(std::filesystem::absolute(path).string());
        }
    });
    return is_open;
}

bool Document::open(const Snapshot& work, const std::filesystem::path& folder) {
    return attempt([&] {
        end_step();
        Notices notices;
        Blueprint blueprint = prepare(work, folder, notices);
        shelf_.put(snapshot().recipe);
        documents_[blueprint.recipe.generator] = ++documents_opened_;
        take_up(std::move(blueprint), notices, Change::level);
    });
}

void Document::use_kit(const std::string& name) {
    kit_reader_.run([this, name] {
        kits_.forget();
        attempt([&] { switch_kit(name); });
    });
}

void Document::refresh_kit() {
    kit_reader_.run([this] { attempt([&] { switch_kit(draft_.recipe.kit); }); });
}

void Document::switch_kit(const std::string& name) {
    Notices notices;
    const std::shared_ptr<const Kit> next = kits_.load(
        kits_.identify(name, {}), find_generator(draft_.recipe.generator).own_kit, notices);

    // The user is changing the kit, and need not be told so. With the same pieces, it is the same
    // kit under any name.
    Recipe recipe = draft_.recipe;
    if (recipe.kit_fingerprint != next->fingerprint()) {
        recipe.kit_fingerprint.clear();
    }
    recipe.drop_rules_taken_from(*draft_.kit);
    Blueprint blueprint = prepare_blueprint(std::move(recipe), {}, name, kits_, notices);
    take_up(std::move(blueprint), notices, Change::kit);
}

void Document::undo() {
    end_step();
    if (history_.can_undo()) {
        kit_reader_.run([this, step = history_.undo()] { attempt([&] { restore(step); }); });
    }
}

void Document::redo() {
    end_step();
    if (history_.can_redo()) {
        kit_reader_.run([this, step = history_.redo()] { attempt([&] { restore(step); }); });
    }
}

void Document::restore(const Snapshot& step) {
    const Recipe before = snapshot().recipe;
    Recipe recipe = step.recipe;
    const bool is_other_level =
        recipe.generator != before.generator || document_of(recipe.generator) != step.document;
    recipe.look.timeline = is_other_level ? recipe.look.timeline : before.look.timeline;

    Notices heard_before;
    const bool is_same_kit = recipe.kit == before.kit && recipe.generator == before.generator &&
                             step.corrections == corrections_of(recipe.kit);
    Blueprint next = is_same_kit ? Blueprint{recipe, draft_.kit}
                                 : prepare({recipe, step.corrections}, {}, heard_before);
    next.recipe.complete(*next.kit, heard_before);

    documents_[recipe.generator] = step.document;
    if (is_other_level) {
        shelf_.put(before);
    }
    Recipe but_for_edits = next.recipe;
    but_for_edits.edits = before.edits;
    draft_ = std::move(next);

    // Another level comes back as it was last seen, and so does another world. Otherwise the camera
    // stays where it is.
    if (is_other_level || (viewer_->is_in_world() && recipe.seed != before.seed)) {
        viewer_->follow(Change::level);
    } else if (viewer_->awaits_other_level() || !is_same_kit) {
        viewer_->follow(Change::kit);
    } else {
        viewer_->follow(Change::presentation);
        viewer_->follow(but_for_edits.same_level(before) ? Change::edits : Change::parameters);
    }
}

bool Document::attempt(const std::function<void()>& command) {
    may_have_changed_ = true;
    try {
        command();
        return true;
    } catch (const std::exception& error) {
        messages_.warn(error.what());
        return false;
    }
}

void Document::update(const std::function<void()>& update_viewer) {
    kit_reader_.update();
    const bool has_commands = may_have_changed_;
    attempt(update_viewer);
    const bool is_step_open = is_in_gesture_ || kit_reader_.status();
    may_have_changed_ = has_commands && is_step_open;
    if (has_commands && !is_step_open) {
        end_step();
    }
}

void Document::fall_back_to(Blueprint shown, int document) {
    draft_ = std::move(shown);
    documents_[draft_.recipe.generator] = document;
    history_.retract(snapshot());
}

Snapshot Document::snapshot() const {
    Snapshot now{draft_.recipe, corrections_of(draft_.recipe.kit),
                 document_of(draft_.recipe.generator)};
    if (!viewer_->awaits_other_level()) {
        now.recipe.view = viewer_->camera().view;
        now.recipe.camera = viewer_->camera();
    }
    return now;
}

Recipe Document::shareable(const Recipe& recipe) {
    Notices notices;
    Recipe shared = for_sharing(recipe, kits_, notices);
    messages_.tell(notices);
    return shared;
}

int Document::document_of(const std::string& generator) const {
    const auto found = documents_.find(generator);
    return found != documents_.end() ? found->second : 0;
}

Blueprint Document::prepare(const Snapshot& work, const std::filesystem::path& folder,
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

Value Document::corrections_of(const std::string& kit) const {
    const UsersKit* const own = kits_.users_kit(kit);
    return own != nullptr && own->has_unsaved_changes ? own->manifest.document : Value();
}

void Document::take_up(Blueprint blueprint, const Notices& notices, Change change) {
    draft_ = std::move(blueprint);
    messages_.tell(notices);
    viewer_->follow(change);
}

}  // namespace undercroft
