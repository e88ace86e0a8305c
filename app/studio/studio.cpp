#include "app/studio/studio.h"

#include <fmt/core.h>

#include "app/viewer/recipe_file.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "generators/indoor/cell_editing.h"
#include "generators/levels/registry.h"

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

Studio::Studio(Blueprint first, KitLibrary& kits, int threads)
    : kits_(kits),
      workers_(threads),
      builder_(workers_),
      draft_(std::move(first)),
      shown_(std::make_unique<LoadedLevel>(draft_, workers_)),
      history_({draft_.recipe}) {
    rig_.reset(*shown_, aspect_);
}

void Studio::set_generator(const std::string& name) {
    kit_reader_.run([this, name] { switch_generator(name); });
}

void Studio::switch_generator(const std::string& name) {
    attempt([&] {
        end_step();
        Recipe recipe = draft_.recipe;
        recipe.camera = atlas() != nullptr ? std::optional(rig_.camera()) : std::nullopt;
        put_on_shelf(recipe);
        if (!shelved_.contains(name)) {
            recipe = {.generator = name,
                      .revision = find_generator(name).revision,
                      .seed = recipe.seed,
                      .look = recipe.look};
            recipe.look.floor = 0;
            recipe.look.timeline = 1;
        } else {
            recipe = shelved_[name];
        }
        is_playing_ = false;

        // A view that the user chose is kept, and one that came with the generator is not.
        const bool is_chosen =
            rig_.camera().view != find_generator(draft_.recipe.generator).first_view;
        recipe.view = is_chosen ? rig_.camera().view : find_generator(name).first_view;

        // A traveller comes back to the same place.
        recipe.camera = find_generator(name).first_view == View::eye ? recipe.camera : std::nullopt;
        recipe.view = recipe.camera ? recipe.camera->view : recipe.view;

        // The kit that was last chosen serves all the generators whose own it stands in for.
        const std::string& own_kit = find_generator(name).own_kit;
        const std::string& kit = shelved_kits_.try_emplace(own_kit, own_kit).first->second;
        const bool has_other_kit = std::exchange(recipe.kit, kit) != kit;
        recipe.kit_fingerprint.clear();

        Notices notices;
        Blueprint next{std::move(recipe), own_kit == find_generator(draft_.recipe.generator).own_kit
                                              ? draft_.kit
                                              : kits_.load(kit, own_kit, notices, true)};
        if (has_other_kit) {
            next.recipe.keep_rules_that_suit(*next.kit, notices);
        }
        next.recipe.complete(*next.kit, notices);
        if (!shelved_.contains(name)) {
            as_first_chosen_[name] = next.recipe;
        }

        view_ticket_ = builder_.next_ticket();
        take_up(std::move(next), notices);
    });
}

void Studio::set_seed(const std::string& seed) {
    attempt([&] {
        Recipe& recipe = draft_.recipe;
        const std::string next = read_seed(Setting(seed, "Seed"));

        // Bookmarks are of places in one world, and come back with its seed.
        if (!recipe.bookmarks.empty()) {
            bookmarked_worlds_[recipe.seed] = work().recipe;
            recipe.bookmarks.clear();
        }
        if (const auto world = bookmarked_worlds_.find(next);
            world != bookmarked_worlds_.end() && world->second.generator == recipe.generator) {
            recipe.bookmarks = world->second.bookmarks;
            bookmarked_worlds_.erase(world);
        }
        recipe.seed = next;
        changed();
    });
}

void Studio::set_parameter(const std::string& key, const Value& value) {
    attempt([&] {
        draft_.recipe.set_parameters(
            Setting(Value::record({{key, value}}), draft_.recipe.generator));
        Notices notices;
        draft_.recipe.complete(*draft_.kit, notices);
        messages_.tell(notices);
        changed();
    });
}

void Studio::use_preset(const std::string& generator, const std::string& name) {
    attempt([&] {
        // The user's own kit stays, among the generators that it is for.
        const Generator& chosen = find_generator(generator);
        const bool keeps_kit = chosen.own_kit == find_generator(draft_.recipe.generator).own_kit;
        Recipe recipe{.generator = generator,
                      .kit = keeps_kit ? draft_.recipe.kit : "",
                      .view = chosen.first_view};
        recipe.use_preset(Setting(name, "Preset"));
        open(recipe, {});
    });
}

void Studio::reroll(const std::string& key) {
    if (can_reroll(key)) {
        set_parameter(
            key, (static_cast<int>(draft_.recipe.parameters[key].number()) + 1) % (max_reroll + 1));
    }
}

bool Studio::can_reroll(const std::string& key) const {
    return find_parameter(find_generator(draft_.recipe.generator).parameters, key) != nullptr;
}

void Studio::reset_parameters() {
    attempt([&] {
        Notices none;
        draft_.recipe.parameters = Value::record();
        draft_.recipe.complete(*draft_.kit, none);
        changed();
    });
}

void Studio::set_look(const std::string& key, const Value& value) {
    attempt([&] {
        draft_.recipe.look =
            look_table().read(Setting(Value::record({{key, value}}), "look"), draft_.recipe.look);
        shown_->recipe.look = draft_.recipe.look;
    });
}

void Studio::toggle_playing() {
    is_playing_ = !is_playing_ && shown_->level->extent();
    if (is_playing_ && draft_.recipe.look.timeline >= 1) {
        set_look("timeline", 0);
    }
}

void Studio::scrub_to(float position) {
    is_playing_ = false;
    set_look("timeline", position);
}

void Studio::set_view(View view) {
    // A walker would meet walls that are not drawn yet.
    if (view == View::eye) {
        scrub_to(1);
    }
    rig_.set_view(view, *shown_, aspect_);
}

void Studio::set_live(bool is_live) {
    is_live_ = is_live;
    if (is_behind()) {
        changed();
    }
}

void Studio::regenerate() {
    if (!view_ticket_) {
        draft_.recipe.view = rig_.camera().view;
        // The same place in another world would most likely be in the sea or the woods.
        const bool is_new_world = atlas() != nullptr && draft_.recipe.seed != shown_->recipe.seed;
        draft_.recipe.camera = is_new_world ? std::nullopt : std::optional(rig_.camera());
    }
    builder_.request(draft_);
}

bool Studio::open(const std::filesystem::path& path) {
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

bool Studio::open(const Snapshot& work, const std::filesystem::path& folder) {
    bool is_open = false;
    attempt([&] {
        end_step();
        Notices notices;
        Blueprint blueprint = prepare(work, folder, notices);
        put_on_shelf(draft_.recipe);
        documents_[blueprint.recipe.generator] = ++documents_opened_;
        is_playing_ = false;
        view_ticket_ = builder_.next_ticket();
        take_up(std::move(blueprint), notices);
        is_open = true;
    });
    return is_open;
}

void Studio::use_kit(const std::string& name) {
    kit_reader_.run([this, name] {
        kits_.forget();
        switch_kit(name);
    });
}

void Studio::refresh_kit() {
    kit_reader_.run([this] { switch_kit(draft_.recipe.kit); });
}

void Studio::switch_kit(const std::string& name) {
    attempt([&] {
        Notices notices;
        const std::shared_ptr<const Kit> next = kits_.load(
            kits_.identify(name, {}), find_generator(draft_.recipe.generator).own_kit, notices);

        // The user is changing the kit, and need not be told so. With the same pieces, it is the
        // same kit under any name.
        Recipe recipe = draft_.recipe;
        if (recipe.kit_fingerprint != next->fingerprint()) {
            recipe.kit_fingerprint.clear();
        }
        recipe.drop_rules_taken_from(*draft_.kit);
        Blueprint blueprint = prepare_blueprint(std::move(recipe), {}, name, kits_, notices);
        take_up(std::move(blueprint), notices);
    });
}

Recipe Studio::shareable(const Recipe& recipe) {
    Notices notices;
    Recipe shared = for_sharing(recipe, kits_, notices);
    messages_.tell(notices);
    return shared;
}

std::optional<std::filesystem::path> Studio::save(const std::filesystem::path& path,
                                                  bool may_replace) {
    std::optional<std::filesystem::path> saved;
    attempt([&] {
        Recipe recipe = shown_->recipe;
        recipe.view = rig_.camera().view;
        recipe.camera = rig_.camera();

        saved = save_recipe(recipe, path, may_replace);
        messages_.tell("Saved " + saved->string());
    });
    return saved;
}

void Studio::update(const Steering& steering, double seconds, float aspect) {
    aspect_ = aspect;
    messages_.age(seconds);
    kit_reader_.update();
    const bool has_commands = std::exchange(may_have_changed_, false);
    attempt([&] {
        if (std::optional<LevelBuilder::Result> result = builder_.poll()) {
            receive(std::move(*result));
        }
        play(seconds);
        rig_.update(steering, seconds, *shown_, aspect);
        messages_.tell(rig_.take_news());
    });
    if (!view_ticket_) {
        history_.follow_camera(shown_->recipe, rig_.camera());
    }
    const bool is_step_open = is_in_gesture_ || kit_reader_.status();
    may_have_changed_ = has_commands && is_step_open;
    if (has_commands && !is_step_open) {
        end_step();
    }
}

std::string Studio::title() const {
    return fmt::format("Undercroft - {} {}", shown_->recipe.generator, shown_->recipe.seed);
}

bool Studio::attempt(const std::function<void()>& command) {
    may_have_changed_ = true;
    try {
        command();
        return true;
    } catch (const std::exception& error) {
        messages_.warn(error.what());
        return false;
    }
}

void Studio::changed() {
    if (is_live_) {
        regenerate();
    }
}

void Studio::play(double seconds) {
    constexpr double timeline_s = 14;
    if (is_playing_) {
        const double position = std::min(1.0, draft_.recipe.look.timeline + seconds / timeline_s);
        set_look("timeline", position);
        is_playing_ = position < 1;
    }
}

void Studio::take_up(Blueprint blueprint, const Notices& notices) {
    draft_ = std::move(blueprint);
    messages_.tell(notices);
    regenerate();
}

void Studio::receive(LevelBuilder::Result result) {
    const bool brings_view = view_ticket_ && result.ticket >= *view_ticket_;
    if (!result.level) {
        messages_.warn(result.error);
        if (!is_building() && (is_live_ || brings_view)) {
            draft_ = {shown_->recipe,
                      shown_->kit};  // The panel goes back to describing what is shown.
            view_ticket_.reset();
            documents_[draft_.recipe.generator] = shown_document_;
            history_.retract(work());
        }
        return;
    }

    // The look may have been changed during the build, but not by a file that is still to come.
    result.level->recipe.look =
        view_ticket_ && !brings_view ? shown_->recipe.look : draft_.recipe.look;
    const bool is_edited_since =
        (!view_ticket_ || brings_view) && result.level->recipe.edits != draft_.recipe.edits;
    const bool is_same_plan =
        rig_.camera().view == View::eye && has_same_cells(*shown_->level, *result.level->level);
    result.level->recipe.bookmarks =
        view_ticket_ && !brings_view ? shown_->recipe.bookmarks : draft_.recipe.bookmarks;
    const bool is_new_view = brings_view || !result.level->recipe.camera;
    if (!is_new_view && result.level->level->has_details() && result.level->kit == shown_->kit) {
        result.level->chunks.stand_in(shown_->chunks.resident());
    }
    shown_ = std::move(result.level);
    if (is_edited_since) {
        shown_->set_edits(draft_.recipe.edits);
    }
    if (brings_view) {
        shown_document_ = document_of(shown_->recipe.generator);
        view_ticket_.reset();
    }
    if (is_new_view) {
        rig_.reset(*shown_, aspect_);
    } else {
        rig_.carry_over(*shown_, is_same_plan);
    }
}

}  // namespace undercroft
