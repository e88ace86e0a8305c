#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/error.h"
#include "engine/scene/scene.h"
#include "generators/kit/module.h"
#include "generators/kit/palette.h"
#include "generators/kit/prop_rule.h"
#include "generators/kit/species.h"
#include "generators/kit/theme.h"

namespace undercroft {

enum class Role {
    wall,
    doorway,
    pillar,
    floor,
    ceiling,
    prop,
    door,
    stairs,
    key,
    roof,
    rock,
    tree,
    bush,
    cover
};
constexpr std::size_t role_count = 14;

/// The roles that are scattered over land, in that order. Cover is grass, flowers and the like.
constexpr std::array wild_roles{Role::rock, Role::tree, Role::bush, Role::cover};

constexpr bool is_wild(Role role) {
    return role >= wild_roles.front() && role <= wild_roles.back();
}

/// In the order of the enumerators.
const std::vector<std::string>& role_names();

inline const std::string& name_of(Role role) {
    return role_names()[static_cast<std::size_t>(role)];
}

/// Tags with a meaning of their own. A building piece with one of the first four is kept for that
/// use, the way to a chest is always kept free, and a sigil lies under each key.
constexpr std::string_view cave_tag = "cave";
constexpr std::string_view round_tag = "round";
constexpr std::string_view locked_tag = "locked";
constexpr std::string_view ruined_tag = "ruined";
constexpr std::string_view chest_tag = "chest";
constexpr std::string_view sigil_tag = "sigil";

/// A flame or lamp that a piece carries.
struct PieceLight {
    glm::vec3 position{};
    glm::vec3 colour{1.0F, 0.5F, 0.18F};  ///< Linear.
    float intensity = 1;
    float radius = 9;
    bool flickers = true;
};

/// How a piece's mesh was made: a point p of the files is at
/// offset + stretch * rotate_y(turn) * (scale * p), once Y is up.
struct PieceSource {
    std::vector<std::string> files;
    std::string object;   ///< The part of them that it is; empty for all.
    glm::ivec2 tiles{0};  ///< For a round floor that was cut from them: how many along X and Z.
    bool is_z_up = false;
    float scale = 1;
    float turn = 0;
    glm::vec3 stretch{1};
    glm::vec3 offset{0};
};

/// One model of a kit, with the measures that placement uses.
///
/// Everything is in piece space: metres, after the manifest's scale and turn, about the model's own
/// pivot, which may be anywhere. The front faces +Z, and a wall runs along X.
struct Piece {
    /// Of a wall or a doorway.
    struct Wall {
        float centre_line = 0;    ///< The z that lies on the wall's line.
        Rect opening;             ///< A doorway's gap, in x and y.
        bool keep_clear = false;  ///< No prop stands against it or hangs on it.
    };
    struct Pillar {
        bool joint = false;  ///< It is for joints between wall pieces, not for corners.
    };
    struct Floor {
        float surface = 0;  ///< The y that is walked on.
    };
    struct Door {
        bool is_see_through = false;  ///< Lamplight passes it, as it does bars.
    };
    struct Stairs {
        float rise = 0;  ///< The height climbed, from the front to the back.
    };

    std::string name;
    Role role = Role::prop;
    std::optional<Module> module;  ///< If it is for towns.
    Tags tags;
    bool is_borrowed = false;  ///< From the built-in kit, because its own kit has no such piece.
    std::vector<Lod> details;  ///< Finest first; never empty.
    PieceSource source;
    Bounds bounds;      ///< The room that placement gives it.
    float weight = 1;   ///< How often it is chosen among the variants of its role.
    bool solid = true;  ///< The walker collides with it.
    std::optional<PieceLight> light;

    /// What only its role has. A wild role has a `Species`.
    std::variant<std::monostate, Wall, Pillar, Floor, Door, Stairs, Species> of_role;

    /// For a piece of any other role, these give the defaults.
    [[nodiscard]] const Wall& wall() const { return get<Wall>(); }
    [[nodiscard]] const Pillar& pillar() const { return get<Pillar>(); }
    [[nodiscard]] const Floor& floor() const { return get<Floor>(); }
    [[nodiscard]] const Door& door() const { return get<Door>(); }
    [[nodiscard]] const Stairs& stairs() const { return get<Stairs>(); }
    [[nodiscard]] const Species& species() const { return get<Species>(); }

    /// For changing them. The piece must be of that role.
    template <typename Kind>
    Kind& set() {
        return std::holds_alternative<std::monostate>(of_role) ? of_role.emplace<Kind>()
                                                               : std::get<Kind>(of_role);
    }

    [[nodiscard]] const Mesh& mesh() const { return details.front().mesh; }

    [[nodiscard]] bool has_tag(std::string_view tag) const;

    /// Whether it is kept for caves, round rooms, locks, ruins or towns.
    [[nodiscard]] bool is_special() const;

    /// The boxes that the walker collides with: two jambs and a lintel for a doorway, a slab under
    /// a floor's surface, a ramp's box for stairs, a column over a wild piece's foot, and the
    /// bounds for the rest. Those that are not needed have no size.
    [[nodiscard]] std::array<Bounds, 3> solids() const;

    /// A copy for a kit that has no such piece.
    [[nodiscard]] Piece lent() const;

private:
    template <typename Kind>
    [[nodiscard]] const Kind& get() const {
        static constexpr Kind defaults{};
        const Kind* const own = std::get_if<Kind>(&of_role);
        return own != nullptr ? *own : defaults;
    }
};

/// A set of modular pieces. The first wall and the first floor that are not special set the module
/// sizes that the others are stretched to.
struct Kit {
    std::string name;
    std::vector<Piece> pieces;
    std::vector<PropRule> prop_rules;  ///< What a new recipe starts with.

    std::map<Theme, std::vector<Arrangement>> themes;
    /// What it lacks on purpose: "torch", or the name of a role.
    std::vector<std::string> without;

    /// The pieces of a role that are not special.
    [[nodiscard]] std::vector<PieceIndex> with_role(Role role) const;
    [[nodiscard]] std::vector<PieceIndex> with_tag(Role role, std::string_view tag) const;
    [[nodiscard]] std::vector<PieceIndex> with_module(Module module) const;

    /// The piece that sets a role's module size. The kit must have one of that role.
    [[nodiscard]] const Piece& first(Role role) const { return pieces[with_role(role).front()]; }

    /// Whether it has a wall and a floor.
    [[nodiscard]] bool can_build() const {
        return !with_role(Role::wall).empty() && !with_role(Role::floor).empty();
    }

    [[nodiscard]] std::optional<PieceIndex> find_prop(std::string_view prop_name) const;
    [[nodiscard]] std::vector<std::string> prop_names() const;

    /// The standard themes, and then its own in alphabetical order.
    [[nodiscard]] std::vector<Theme> theme_names() const;

    /// Those of them that a room can be given.
    [[nodiscard]] std::vector<Theme> room_themes() const;

    /// A room whose theme it does not know is furnished as a plain one.
    [[nodiscard]] bool knows(const Theme& theme) const {
        return themes.contains(theme) || is_standard(theme);
    }

    /// Takes from `lender` what the kit lacks of the things that no dungeon can do without: stairs,
    /// a plain and a locked door, a key, a chest, and each theme. Of a wild role or a module that
    /// it lacks, it takes every piece.
    void borrow_from(const Kit& lender);

    /// Takes all of another kit's pieces, and its themes and prop rules where it has none itself. A
    /// piece whose name is taken gets that kit's name before its own.
    void include(Kit other);

    /// A hash of all that placement reads. While it stays the same, nothing in any level moves.
    [[nodiscard]] std::string fingerprint() const;
};

/// Nothing is left of a kit that a level could be built with.
class NoUsablePieces : public InputError {
public:
    using InputError::InputError;
};

}  // namespace undercroft
