#include "generators/kit/kit.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/core/random.h"
#include "engine/core/text.h"

namespace undercroft {

namespace {

Seed absorb_tags(Seed hash, const Tags& tags) {
    for (const std::string& tag : tags) {
        hash = hash.derive(tag);
    }
    return hash.derive(static_cast<std::int64_t>(tags.size()));
}

Seed absorb_arrangement(Seed hash, const Arrangement& it) {
    hash =
        absorb_tags(hash, it.tags).derive(static_cast<int>(it.pattern), it.random_rotation ? 1 : 0);
    for (const float measure : {it.share, it.spacing, it.gap, it.aisle, it.height, it.turn}) {
        hash = hash.absorb(measure);
    }
    for (const Arrangement::Companion& companion : it.with) {
        hash = absorb_tags(hash, companion.tags)
                   .derive(static_cast<int>(companion.side))
                   .absorb(companion.gap);
    }
    return hash;
}

Seed absorb_species(Seed hash, const Species& it) {
    for (const float share : it.habitat) {
        hash = hash.absorb(share);
    }
    return hash.absorb(it.spacing_factor).absorb(it.patchiness).absorb(it.variety).absorb(it.foot);
}

}  // namespace

const std::vector<std::string>& role_names() {
    static const std::vector<std::string> names{"wall", "doorway", "pillar", "floor", "ceiling",
                                                "prop", "door",    "stairs", "key",   "roof",
                                                "rock", "tree",    "bush",   "cover"};
    return names;
}

bool Piece::has_tag(std::string_view tag) const {
    return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

bool Piece::is_special() const {
    return module || (role != Role::prop && !is_wild(role) &&
                      (has_tag(cave_tag) || has_tag(round_tag) || has_tag(locked_tag) ||
                       has_tag(ruined_tag)));
}

std::array<Bounds, 3> Piece::solids() const {
    constexpr float floor_thickness_m = 0.5F;
    constexpr Bounds none{glm::vec3(0), glm::vec3(0)};
    const glm::vec3 low = bounds.min;
    const glm::vec3 high = bounds.max;

    const float surface = floor().surface;
    const Rect& opening = wall().opening;
    if (role == Role::floor) {
        return {
            {{{low.x, surface - floor_thickness_m, low.z}, {high.x, surface, high.z}}, none, none}};
    }
    if (role == Role::doorway) {
        return {{{low, {opening.min.x, high.y, high.z}},
                 {{opening.max.x, low.y, low.z}, high},
                 {{opening.min.x, opening.max.y, low.z}, {opening.max.x, high.y, high.z}}}};
    }
    if (role == Role::stairs) {
        return {{{low, {high.x, low.y + stairs().rise, high.z}}, none, none}};
    }
    if (is_wild(role) && solid) {
        const float foot = species().foot;
        return {{{{-foot, low.y, -foot}, {foot, high.y, foot}}, none, none}};
    }
    return {solid ? bounds : none, none, none};
}

Piece Piece::lent() const {
    Piece copy = *this;
    copy.name = "built_in_" + name;
    copy.is_borrowed = true;
    return copy;
}

std::vector<PieceIndex> Kit::with_role(Role role) const {
    std::vector<PieceIndex> found;
    for (PieceIndex i = 0; i < pieces.size(); ++i) {
        if (pieces[i].role == role && !pieces[i].is_special()) {
            found.push_back(i);
        }
    }
    return found;
}

std::vector<PieceIndex> Kit::with_tag(Role role, std::string_view tag) const {
    std::vector<PieceIndex> found;
    for (PieceIndex i = 0; i < pieces.size(); ++i) {
        if (pieces[i].role == role && !pieces[i].module && pieces[i].has_tag(tag)) {
            found.push_back(i);
        }
    }
    return found;
}

std::vector<PieceIndex> Kit::with_module(Module module) const {
    std::vector<PieceIndex> found;
    for (PieceIndex i = 0; i < pieces.size(); ++i) {
        if (pieces[i].module == module) {
            found.push_back(i);
        }
    }
    return found;
}

std::optional<PieceIndex> Kit::find_prop(std::string_view prop_name) const {
    for (const PieceIndex i : with_role(Role::prop)) {
        if (same_name(pieces[i].name, prop_name)) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Kit::prop_names() const {
    std::vector<std::string> names;
    for (const PieceIndex i : with_role(Role::prop)) {
        names.push_back(pieces[i].name);
    }
    return names;
}

std::vector<Theme> Kit::theme_names() const {
    std::vector<Theme> names = standard_themes();
    for (const auto& [theme, arrangements] : themes) {
        if (!is_standard(theme)) {
            names.push_back(theme);
        }
    }
    return names;
}

std::vector<Theme> Kit::room_themes() const {
    std::vector<Theme> names = theme_names();
    std::erase_if(names, [](const Theme& it) { return it == cave_theme || it == corridor_theme; });
    return names;
}

void Kit::borrow_from(const Kit& lender) {
    const auto take = [&](PieceIndex index) { pieces.push_back(lender.pieces[index].lent()); };
    const auto borrow = [&](const std::vector<PieceIndex>& own,
                            const std::vector<PieceIndex>& lent) {
        if (own.empty() && !lent.empty()) {
            take(lent.front());
        }
    };
    const auto borrow_all = [&](const std::vector<PieceIndex>& own,
                                const std::vector<PieceIndex>& lent) {
        if (own.empty()) {
            std::for_each(lent.begin(), lent.end(), take);
        }
    };
    for (const Role role : wild_roles) {
        borrow_all(with_role(role), lender.with_role(role));
    }
    for (std::size_t i = 0; i < module_names().size(); ++i) {
        borrow_all(with_module(static_cast<Module>(i)), lender.with_module(static_cast<Module>(i)));
    }
    borrow(with_tag(Role::door, locked_tag), lender.with_tag(Role::door, locked_tag));
    for (const Role role : {Role::door, Role::stairs, Role::key}) {
        borrow(with_role(role), lender.with_role(role));
    }
    borrow(with_tag(Role::prop, chest_tag), lender.with_tag(Role::prop, chest_tag));
    std::copy_if(lender.themes.begin(), lender.themes.end(), std::inserter(themes, themes.end()),
                 [](const auto& theme) { return is_standard(theme.first); });
}

void Kit::include(Kit other) {
    const auto is_taken = [&](const std::string& wanted) {
        return std::any_of(pieces.begin(), pieces.end(),
                           [&](const Piece& it) { return same_name(it.name, wanted); });
    };
    for (Piece& piece : other.pieces) {
        while (is_taken(piece.name)) {
            piece.name = other.name + "_" + piece.name;
        }
        pieces.push_back(std::move(piece));
    }
    prop_rules = prop_rules.empty() ? other.prop_rules : prop_rules;
    themes.insert(other.themes.begin(), other.themes.end());
}

std::string Kit::fingerprint() const {
    Seed hash;
    for (const Piece& piece : pieces) {
        hash = hash.derive(piece.name).derive(name_of(piece.role));
        for (const float measure :
             {piece.bounds.min.x, piece.bounds.min.y, piece.bounds.min.z, piece.bounds.max.x,
              piece.bounds.max.y, piece.bounds.max.z, piece.weight, piece.wall().centre_line,
              piece.floor().surface, piece.wall().opening.min.x, piece.wall().opening.max.x,
              piece.wall().opening.max.y, piece.stairs().rise}) {
            hash = hash.absorb(measure);
        }
        for (const bool trait : {piece.wall().keep_clear, piece.pillar().joint, piece.solid,
                                 piece.light.has_value()}) {
            hash = hash.derive(trait ? 1 : 0);
        }
        hash = absorb_tags(hash, piece.tags);
        hash = piece.module ? hash.derive(module_names()[static_cast<std::size_t>(*piece.module)])
                            : hash;
        hash = is_wild(piece.role) ? absorb_species(hash, piece.species()) : hash;
    }
    for (const Theme& theme : theme_names()) {
        if (const auto own = themes.find(theme); own != themes.end()) {
            hash = std::accumulate(own->second.begin(), own->second.end(), hash.derive(theme),
                                   absorb_arrangement);
        }
    }
    return fmt::format("{:016x}", hash.bits());
}

}  // namespace undercroft
