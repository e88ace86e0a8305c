#include "generators/kit/fill_gaps.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/models/file_log.h"
#include "engine/scene/mesh_edits.h"
#include "generators/kit/round_floor.h"

namespace undercroft {
namespace {

constexpr std::array structure_roles{Role::wall, Role::doorway, Role::pillar, Role::floor,
                                     Role::ceiling};
constexpr float widest_stand_in_m = 1.9F;

bool is_for_dungeons(const Piece& piece) {
    return !piece.module && !is_wild(piece.role);
}

bool goes_without(const Kit& kit, const std::string& name) {
    return std::find(kit.without.begin(), kit.without.end(), name) != kit.without.end();
}

/// How the kit's masonry compares with the lender's.
struct Likeness {
    float thickness = 1;
    glm::vec3 own_colour{1};
    glm::vec3 lent_colour{1};
};

Likeness compare(const Kit& kit, const Kit& lender) {
    for (const Role role : {Role::wall, Role::doorway}) {
        if (!kit.with_role(role).empty() && !lender.with_role(role).empty()) {
            const Piece& own = kit.first(role);
            const Piece& lent = lender.first(role);
            return {std::clamp(own.bounds.size().z / lent.bounds.size().z, 0.4F, 1.6F),
                    mean_colour(own.mesh()), glm::max(mean_colour(lent.mesh()), 0.01F)};
        }
    }
    return {};
}

void fit(Piece& piece, const Likeness& likeness) {
    glm::vec3 stretch(1);
    if (piece.role == Role::wall || piece.role == Role::doorway) {
        stretch.z = likeness.thickness;
    } else if (piece.role == Role::pillar) {
        stretch.x = stretch.z = std::clamp(
            likeness.thickness, 0.7F, std::max(0.7F, widest_stand_in_m / piece.bounds.size().x));
    }
    piece.source.stretch *= stretch;
    piece.bounds = {piece.bounds.min * stretch, piece.bounds.max * stretch};
    if (auto* const wall = std::get_if<Piece::Wall>(&piece.of_role)) {
        wall->centre_line *= stretch.z;
    }

    for (Lod& detail : piece.details) {
        stretch_and_move(detail.mesh, stretch, {});
        for (Mesh::Part& part : detail.mesh.parts) {
            if (!part.material.glows() && likeness.own_colour != likeness.lent_colour) {
                // Timber keeps its difference from the stone. Masonry keeps only its shades.
                const glm::vec3 ratio = part.material.colour / likeness.lent_colour;
                const glm::vec3 colour = likeness.own_colour *
                                         (piece.role == Role::ceiling ? ratio : glm::vec3(ratio.g));
                part.material.colour = colour / std::max({colour.r, colour.g, colour.b, 1.0F});
                part.repaints.clear();
            }
        }
    }
}

void lend_masonry(Kit& kit, const Kit& lender, const Likeness& likeness,
                  std::vector<std::string>& lent) {
    for (const Role role : structure_roles) {
        if (kit.with_role(role).empty() && !goes_without(kit, name_of(role))) {
            std::vector<PieceIndex> pieces = lender.with_role(role);
            if (role == Role::ceiling) {  // A vault over a cave would spring from nothing.
                const std::vector<PieceIndex> rock = lender.with_tag(role, cave_tag);
                pieces.insert(pieces.end(), rock.begin(), rock.end());
            }
            for (const PieceIndex index : pieces) {
                fit(kit.pieces.emplace_back(lender.pieces[index].lent()), likeness);
            }
            lent.push_back(name_of(role));
        }
    }
}

void add_round_floors(Kit& kit) {
    if (kit.with_tag(Role::floor, round_tag).empty()) {
        for (const float side_m : {12.0F, 20.0F, 28.0F}) {
            if (std::optional<Piece> disc = cut_round_floor(kit.first(Role::floor), side_m)) {
                kit.pieces.push_back(std::move(*disc));
            }
        }
    }
}

/// Themes light their rooms and corridors with whatever has one of these tags.
void lend_torch(Kit& kit, const Kit& lender, std::vector<std::string>& lent) {
    const Tags tags{"torch", "sconce", "lantern"};
    const auto torch = lender.find_prop("torch");
    if (!torch || goes_without(kit, "torch") ||
        std::any_of(tags.begin(), tags.end(), [&](const std::string& tag) {
            return !kit.with_tag(Role::prop, tag).empty();
        })) {
        return;
    }
    const Piece& added = kit.pieces.emplace_back(lender.pieces[*torch].lent());
    for (PropRule rule : lender.prop_rules) {
        if (rule.piece == "torch" && kit.prop_rules.size() < max_prop_rules) {
            rule.piece = added.name;
            kit.prop_rules.insert(kit.prop_rules.begin(), rule);
        }
    }
    lent.emplace_back("torch");
}

bool has_use_for(const Kit& lender, const Piece& own) {
    return own.module ? !lender.with_module(*own.module).empty()
                      : !lender.with_role(own.role).empty();
}

/// The wild roles and the modules that `Kit::borrow_from` will take.
void list_outdoor_gaps(const Kit& kit, const Kit& lender, std::vector<std::string>& lent) {
    for (const Role role : wild_roles) {
        if (kit.with_role(role).empty() && !lender.with_role(role).empty()) {
            lent.push_back(name_of(role));
        }
    }
    for (std::size_t i = 0; i < module_names().size(); ++i) {
        const auto module = static_cast<Module>(i);
        if (kit.with_module(module).empty() && !lender.with_module(module).empty()) {
            lent.push_back(module_names()[i]);
        }
    }
}

}  // namespace

void fill_gaps(Kit& kit, const Kit& lender, Notices& notices) {
    const Likeness likeness = compare(kit, lender);
    std::vector<std::string> lent;
    if (lender.can_build() && std::any_of(kit.pieces.begin(), kit.pieces.end(), is_for_dungeons)) {
        lend_masonry(kit, lender, likeness, lent);
        lend_torch(kit, lender, lent);
        add_round_floors(kit);
    } else if (lender.can_build() && lender.with_role(Role::tree).empty()) {
        throw NoUsablePieces(
            fmt::format("kit: {} has no walls or floors, which this level is built of. Use it for "
                        "a landscape or a town.",
                        quote(kit.name)));
    } else if (lender.can_build()) {
        Kit dungeon = lender;
        std::erase_if(dungeon.pieces, [](const Piece& it) { return !is_for_dungeons(it); });
        kit.include(std::move(dungeon));
        lent.emplace_back("all of the dungeon's");
    }
    list_outdoor_gaps(kit, lender, lent);
    if (!lender.can_build() &&
        std::none_of(kit.pieces.begin(), kit.pieces.end(),
                     [&](const Piece& it) { return has_use_for(lender, it); })) {
        notices.push_back(
            fmt::format("None of the models in the kit {} is used here. A landscape takes trees, "
                        "rocks and undergrowth, and a town takes modules, which need a manifest.",
                        quote(kit.name)));
    } else if (!lent.empty()) {
        notices.push_back(fmt::format("The kit {} takes these pieces from the built-in one: {}.",
                                      quote(kit.name), join(lent, ", ")));
    }

    const std::size_t before = kit.pieces.size();
    kit.borrow_from(lender);
    for (Piece& piece : std::span(kit.pieces).subspan(before)) {
        if (piece.role == Role::stairs) {
            fit(piece, likeness);
        }
    }
}

}  // namespace undercroft
