#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/core/setting.h"
#include "engine/scene/camera.h"
#include "generators/level/edited_level.h"
#include "generators/level/look.h"
#include "generators/recipe/bookmark.h"

namespace undercroft {

struct Generator;

/// The whole input to a level, and how it was being looked at.
struct Recipe {
    std::string generator;

    /// Of the generator. It names the defaults of the parameters that are left out.
    int revision = 1;

    /// A 64-bit number in decimal, or any text. Empty until one is chosen.
    std::string seed;

    /// Checked values of the parameters that were given; of all of them, after `complete`.
    Value parameters = Value::record();

    /// A built-in kit's name, or a manifest's path. Until `complete`, empty means the generator's
    /// own.
    std::string kit;
    std::string kit_fingerprint;  ///< Of the kit that this recipe was last completed with.
    /// In a recipe that is made for sharing, `kit` is only a name, and this finds the kit again on
    /// the machine that made it.
    std::string kit_id;

    Edits edits;

    std::vector<Bookmark> bookmarks;
    Look look;
    View view = View::orbit;       ///< Always that of `camera`, where there is one.
    std::optional<Camera> camera;  ///< Without one, the view frames the level.

    /// What the window and the command line start from: the generator's newest revision, in its
    /// first view.
    static Recipe newest(const Generator& chosen);

    /// Throws an `InputError` unless the generator has that one.
    void set_revision(const Setting& number);

    /// Sets the parameters in a record, and leaves the rest. Throws `InputError`.
    void set_parameters(const Setting& record);

    /// Replaces all the parameters and the look with those of the generator's preset of that name,
    /// and takes its seed if there is none yet. Throws `InputError`.
    void use_preset(const Setting& name);

    /// Gives every parameter that is still unset its default, and prop rules those of the kit.
    /// Rounds up what must be odd. Notes that, and a kit that has changed since the recipe was
    /// saved.
    void complete(const Kit& loaded, Notices& notices);

    /// Throws an `InputError` if a prop rule names a prop that the kit lacks. It is for rules that
    /// were just typed: a stored one is kept, and passed over, until its prop comes back.
    void check_prop_rules(const Kit& loaded) const;

    /// Likewise throws `InputError` if an edit's theme looks like a misspelling of one of the
    /// kit's.
    void check_themes(const Kit& loaded) const;

    /// A notice of any rules that are passed over.
    void note_idle_rules(const Kit& loaded, Notices& notices) const;

    /// For a move to another kit: unsets the prop rules, unless it has every prop that they name.
    void keep_rules_that_suit(const Kit& loaded, Notices& notices);

    /// Unsets the prop rules if they are still just those of that kit.
    void drop_rules_taken_from(const Kit& loaded);

    /// The recipe must be complete. Throws `InputError`.
    [[nodiscard]] std::shared_ptr<const EditedLevel> generate(
        std::shared_ptr<const Kit> loaded) const;

    /// Whether it has what no seed or slider could bring back.
    [[nodiscard]] bool has_handiwork() const { return !edits.empty() || !bookmarks.empty(); }

    /// Whether the two give the same level, however differently they show it.
    [[nodiscard]] bool same_level(const Recipe& other) const;

    bool operator==(const Recipe&) const = default;
};

/// A seed as a user gave it, checked and without spaces around it.
std::string read_seed(const Setting& setting);

}  // namespace undercroft
