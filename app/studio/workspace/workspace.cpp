#include "app/studio/workspace/workspace.h"

#include "app/commands/sharing.h"
#include "app/viewer/kit_file.h"
#include "app/viewer/recipe_file.h"
#include "engine/models/model_store.h"
#include "generators/kit/users_kit.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// Where the camera is gets autosaved once it has been still for this long.
constexpr double camera_rest_s = 1;

}  // namespace

Workspace::Workspace(Studio& studio, const fs::path& config_folder, const fs::path& state_folder)
    : studio_(studio), autosave_(state_folder.empty() ? state_folder : state_folder / "autosave") {
    mark_saved(studio_.draft().recipe);
    studio_.document.attempt([&] {
        // A file that cannot be read is left as it is, for the user to mend.
        const fs::path file =
            config_folder.empty() ? config_folder : config_folder / "settings.json";
        std::error_code ignored;
        is_first_run_ = are_preferences_changed_ = !fs::exists(file, ignored);
        preferences_ = is_first_run_ ? Preferences() : read_preferences(file);
        settings_file_ = file;
    });
    const std::optional<Camera>& opened = studio_.draft().recipe.camera;
    studio_.live.rig().set_field_of_view(preferences_.field_of_view, opened && !opened->orbits());

    while (!offer_ && !autosave_.orphan().empty()) {
        studio_.document.attempt([&] { offer_ = autosave_.read_orphan(); });
        if (!offer_) {
            autosave_.pass_over_orphan();
        }
    }
    if (!autosave_.is_on()) {
        studio_.messages().warn(
            "There is no folder that work can be autosaved in. Set XDG_STATE_HOME, and save "
            "often.");
    }
}

void Workspace::update(double seconds) {
    if (!studio_.document.is_in_gesture()) {
        keep_work(seconds);
        keep_preferences();
    }
}

void Workspace::note_opened(const fs::path& path) {
    mark_saved(studio_.draft().recipe);
    note_file(path);
    if (const std::string& generator = studio_.draft().recipe.generator; is_recipe_file(path)) {
        files_[{generator, studio_.document.document_of(generator)}] = {fs::absolute(path)};
    }
}

void Workspace::open(const fs::path& path) {
    const auto open_it = [this, path] {
        studio_.document.kit_reader().run([this, path] {
            if (studio_.document.open(path)) {
                note_opened(path);
            }
        });
    };
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || is_model_file(path) || is_kit_file(path)) {
        open_it();
    } else if (fs::equivalent(path, file(), ignored)) {
        ask_unless(are_edits_saved(studio_.draft().recipe), open_it);  // It is being reverted.
    } else {
        put_away("", open_it);
    }
}

void Workspace::paste(const std::string& text) {
    const auto open_it = [this](const Recipe& recipe) {
        studio_.document.kit_reader().run([this, recipe] {
            if (studio_.document.open(recipe, {})) {
                mark_saved(studio_.draft().recipe);
            }
        });
    };
    studio_.document.kit_reader().run([this, text, open_it] {
        studio_.document.attempt([&] {
            const Recipe recipe = recipe_in_text(text, studio_.document.kits());
            put_away(recipe.generator, [open_it, recipe] { open_it(recipe); });
        });
    });
}

void Workspace::use_preset(const std::string& generator, const std::string& name) {
    put_away(generator, [this, generator, name] {
        studio_.document.use_preset(generator, name);
        mark_saved(studio_.draft().recipe);
    });
}

fs::path Workspace::file() const {
    return file_of(studio_.shown().recipe, studio_.live.shown_document());
}

fs::path Workspace::file_of(const Recipe& recipe, int document) const {
    const auto found = files_.find({recipe.generator, document});
    const bool is_its =
        found != files_.end() && (found->second.name_of_level.empty() ||
                                  found->second.name_of_level == suggested_file_name(recipe, ""));
    return is_its ? found->second.path : fs::path();
}

/// The first of a generator is its own. Any other is a world that was left for another seed.
bool Workspace::is_generators_own(const Recipe& shelved) const {
    const std::vector<Recipe> all = studio_.document.shelf().all_but(studio_.draft().recipe);
    const auto own = std::find_if(all.begin(), all.end(), [&](const Recipe& it) {
        return it.generator == shelved.generator;
    });
    return shelved.generator != studio_.draft().recipe.generator && own != all.end() &&
           own->seed == shelved.seed;
}

fs::path Workspace::file_of_shelved(const Recipe& recipe) const {
    return is_generators_own(recipe)
               ? file_of(recipe, studio_.document.document_of(recipe.generator))
               : fs::path();
}

void Workspace::save() {
    save_as(file());
}

void Workspace::save_as(const fs::path& path) {
    if (!save_corrections()) {
        return;
    }

    const bool may_replace = path != file() || is_as_left(path);
    if (!may_replace) {
        studio_.messages().warn(path.string() +
                                " has been changed by something else, so it is left as it is.");
    }
    if (const std::optional<fs::path> saved = studio_.live.save(path, may_replace)) {
        const Recipe& recipe = studio_.shown().recipe;
        mark_saved(recipe);
        note_file(*saved);
        if (*saved != file()) {
            files_[{recipe.generator, studio_.live.shown_document()}] = {
                *saved, path.empty() ? suggested_file_name(recipe, "") : ""};
        }
    }
}

void Workspace::note_screenshot(const fs::path& path, const Recipe& recipe) {
    note_file(path);

    // A recipe that has a file of its own is still to be saved there.
    if (file_of(recipe, studio_.document.document_of(recipe.generator)).empty()) {
        mark_saved(recipe);
    }
}

std::string Workspace::command_line() {
    std::string line;
    studio_.document.attempt([&] {
        line = command_for(
            {studio_.document.shareable(studio_.document.snapshot().recipe), studio_.draft().kit});
    });
    return line;
}

void Workspace::quit() {
    ask_unless(!finds_unsaved_work(), [this] {
        keep_preferences();
        autosave_.clear();
        has_quit_ = true;
    });
}

void Workspace::answer(Answer answer) {
    const std::function<void()> action = std::exchange(waiting_, {});
    if (action && (answer == Answer::discard || (answer == Answer::save && save_everything()))) {
        action();
    }
}

void Workspace::take_offer() {
    if (const std::optional<RecoveryData> rescue = std::exchange(offer_, {})) {
        studio_.document.kit_reader().run([this, rescue] { take_up(*rescue); });
    }
}

void Workspace::take_up(const RecoveryData& rescue) {
    if (!studio_.document.open(rescue.work, {})) {
        autosave_.leave_orphan();
        return;
    }
    // The first of each generator is its own, and any others are worlds with bookmarks.
    std::for_each(rescue.shelved.rbegin(), rescue.shelved.rend(), [&](const Recipe& it) {
        if (it.generator != studio_.draft().recipe.generator) {
            studio_.document.shelf().put(it);
        }
        studio_.document.shelf().put_bookmarks(it);
    });
    autosave_.keep(rescue);
    if (autosave_.is_on() && autosave_.finish().empty()) {
        autosave_.delete_orphan();
    }
}

void Workspace::discard_offer() {
    offer_.reset();
    autosave_.delete_orphan();
}

void Workspace::put_offer_off() {
    offer_.reset();
    autosave_.leave_orphan();
}

void Workspace::set_preference(const std::string& key, const Value& value) {
    studio_.document.attempt([&] {
        preferences_ = preferences_table().read(Setting(Value::record({{key, value}}), "Settings"),
                                                preferences_);
        studio_.live.rig().set_field_of_view(preferences_.field_of_view, key != "field_of_view");
        are_preferences_changed_ = true;
    });
}

bool Workspace::are_edits_saved(const Recipe& recipe) const {
    const auto saved = saved_.find(recipe.generator);
    return !recipe.has_handiwork() ||
           (saved != saved_.end() && saved->second.edits == recipe.edits &&
            saved->second.bookmarks == recipe.bookmarks);
}

std::vector<Recipe> Workspace::unsaved_elsewhere() const {
    std::vector<Recipe> recipes = studio_.document.shelf().all_but(studio_.draft().recipe);
    std::erase_if(recipes, [&](const Recipe& it) {
        return is_generators_own(it) ? is_saved({it}, file_of_shelved(it)) : are_edits_saved(it);
    });
    return recipes;
}

bool Workspace::is_saved(const Snapshot& work, const fs::path& file) const {
    const auto saved = saved_.find(work.recipe.generator);
    return (saved != saved_.end() && work.is_like({saved->second})) ||
           (file.empty() && studio_.document.shelf().is_untouched(work.recipe));
}

bool Workspace::is_draft_saved() const {
    const Snapshot work = studio_.document.snapshot();
    return is_saved(work, file_of(work.recipe, work.document));
}

bool Workspace::finds_unsaved_work() const {
    return !is_draft_saved() || !unsaved_elsewhere().empty() ||
           !studio_.document.kits().unsaved().empty();
}

void Workspace::ask_unless(bool is_safe, std::function<void()> action) {
    if (is_safe) {
        action();
    } else {
        waiting_ = std::move(action);
    }
}

void Workspace::put_away(const std::string& generator, std::function<void()> action) {
    std::vector<Recipe> replaced = unsaved_elsewhere();
    std::erase_if(replaced, [&](const Recipe& it) {
        return (!generator.empty() && it.generator != generator) ||
               (file_of_shelved(it).empty() && are_edits_saved(it));
    });
    const bool is_draft_safe =
        file().empty() ? are_edits_saved(studio_.draft().recipe) : is_draft_saved();
    ask_unless(is_draft_safe && replaced.empty(), std::move(action));
}

void Workspace::mark_saved(const Recipe& recipe) {
    saved_[recipe.generator] = recipe;
    has_unsaved_work_ = finds_unsaved_work();
}

bool Workspace::is_as_left(const fs::path& path) const {
    const auto left = stamps_.find(path.lexically_normal());
    std::error_code absent;
    return left == stamps_.end() || !fs::exists(path, absent) || left->second == stamp_of(path);
}

bool Workspace::save_corrections() {
    return studio_.document.attempt([&] {
        Recipe& shown = studio_.shown().recipe;
        if (UsersKit* const kit = studio_.document.kits().users_kit(shown.kit);
            kit != nullptr && kit->has_unsaved_changes) {
            shown.kit = save_kit(*kit, {}).string();
            studio_.messages().tell("Saved " + shown.kit);
            studio_.document.use_kit(shown.kit);
        }
    });
}

void Workspace::note_file(const fs::path& path) {
    stamps_[fs::absolute(path).lexically_normal()] = stamp_of(path);
    preferences_.note_recent(path);
    are_preferences_changed_ = true;
}

/// Kits go first, since saving one may change the recipes' name for it.
bool Workspace::save_everything() {
    return studio_.document.attempt([&] {
        const bool was_saved = is_draft_saved();
        const Recipe recipe = studio_.document.snapshot().recipe;
        std::map<std::string, std::string> new_names;
        for (UsersKit* const kit : studio_.document.kits().unsaved()) {
            const std::string saved = save_kit(*kit, {}).string();
            new_names[kit->path.string()] = saved;
            studio_.messages().tell("Saved " + saved);
        }
        const auto write = [&](Recipe it, const fs::path& path) {
            it.kit = new_names.contains(it.kit) ? new_names[it.kit] : it.kit;
            const fs::path saved = save_recipe(it, path, is_as_left(path));
            studio_.messages().tell("Saved " + saved.string());
            note_file(saved);
            mark_saved(it);
        };
        // The draft comes first, since it may take the file that held a world's bookmarks.
        if (!was_saved) {
            write(recipe, file_of(recipe, studio_.document.document_of(recipe.generator)));
        }
        for (const Recipe& other : unsaved_elsewhere()) {
            write(other, file_of_shelved(other));
        }
    });
}

void Workspace::keep_work(double seconds) {
    const bool has_moved =
        std::exchange(last_camera_, studio_.rig().camera()) != studio_.rig().camera();
    camera_still_s_ = has_moved ? 0 : camera_still_s_ + seconds;
    is_camera_due_ = (is_camera_due_ || has_moved) && steps_kept_ > 0;
    if (autosave_.is_writing() || has_quit_) {
        return;
    }
    if (const std::string failure = autosave_.finish(); !failure.empty()) {
        studio_.messages().warn("The autosave failed: " + failure);
    }

    const bool has_new_step =
        std::exchange(steps_kept_, studio_.document.history().steps_taken()) !=
        studio_.document.history().steps_taken();
    if (has_new_step || (is_camera_due_ && camera_still_s_ >= camera_rest_s)) {
        autosave_.keep({studio_.document.snapshot(),
                        studio_.document.shelf().all_but(studio_.draft().recipe)});
        has_unsaved_work_ = finds_unsaved_work();
        is_camera_due_ = false;
    }
}

void Workspace::keep_preferences() {
    if (std::exchange(are_preferences_changed_, false) && !settings_file_.empty()) {
        studio_.document.attempt([&] { write_preferences(preferences_, settings_file_); });
    }
}

}  // namespace undercroft
