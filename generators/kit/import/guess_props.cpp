#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/core/coordinates.h"
#include "generators/kit/import/guesses.h"
#include "generators/kit/material_names.h"

namespace undercroft {
namespace {

using From = DepthMap::From;

constexpr PropDefaults unknown_prop{.words = "", .most = 1};
constexpr PropDefaults loose_stones{"rubble", 0.6F, 1.8F, Placement::anywhere, 4, 0, false, false};
constexpr PropDefaults boulder{"boulder", 1.6F, 2, Placement::corner, 2};
constexpr PropDefaults hand_lantern{"candles", 0.8F, 0.8F, Placement::corner, 2, 0, true, false};
constexpr PropDefaults wall_lantern{"lantern", 1.2F, 0.9F, Placement::wall, 6, 1.9F, true, false};

/// How far its top is from being over its foot.
glm::vec2 lean_of(const Mesh& mesh) {
    return on_plan(band_of(mesh, 0.8F, 1).centre() - band_of(mesh, 0, 0.3F).centre());
}

/// A torch leans out from its wall. A banner's bracket reaches back to it, as a chair's back does.
void face_forward(Candidate& it, const PropDefaults& prop_defaults) {
    const bool leans_out = prop_defaults.is_lit && prop_defaults.hangs_m > 0;
    if (const glm::vec2 lean = glm::abs(lean_of(it.mesh)); !leans_out) {
        it.lay_along_x();
    } else if (lean.x > lean.y + it.size().y * 0.02F) {
        it.turn(90);
    }
    const float forward = lean_of(it.mesh).y * (leans_out ? 1.0F : -1.0F);
    if (prop_defaults.placement == Placement::wall &&
        -forward > std::max(it.size().z * 0.12F, it.size().y * 0.06F)) {
        it.turn(180);
    }
}

void light(Candidate& it, const PropDefaults& prop_defaults) {
    Value glowing = Value::list();
    for (const Mesh::Part& part : it.mesh.parts) {
        const Material& material = part.material;
        if (!material.glows() &&
            (is_flame(material) || is_named(material, "glow") || is_named(material, "glass"))) {
            glowing.append(part.material.name);
        }
    }
    if (!glowing.items().empty()) {
        it.keys.set("glow", glowing);
    }

    // Clear of the piece, so that it is lit and casts no shadow over everything.
    const Bounds top = band_of(it.mesh, 0.8F, 1);
    const glm::vec3 position = prop_defaults.hangs_m > 0
                                   ? glm::vec3(top.centre().x, top.max.y, top.max.z + 0.2F)
                                   : at_height(on_plan(top.centre()), top.max.y + 0.15F);
    Value lamp = Value::record({{"position", rounded(position)}});
    if (prop_defaults.tallest_m < 1) {
        lamp.set("intensity", 0.3F);
        lamp.set("radius", 5);
    }
    it.keys.set("light", lamp);
}

/// What a prop of no known kind stands in for, so that themes have a use for it.
std::string stand_in_tag(glm::vec3 size) {
    return size.y > 1.2F && size.y > size.x * 1.3F ? "statue" : size.x > 1.2F ? "crate" : "pots";
}

/// `recess` is how far the wall's face lies behind its bounds.
void take_prop(Candidate& it, const PropDefaults& prop_defaults, float recess) {
    face_forward(it, prop_defaults);
    const glm::vec3 size = glm::max(it.size(), 1e-6F);
    const float depth_m = prop_defaults.tag() == chest_tag ? 1.3F : prop_defaults.longest_m;
    it.shrink(std::min(
        {prop_defaults.tallest_m / size.y, prop_defaults.longest_m / size.x, depth_m / size.z}));

    const bool hangs = prop_defaults.hangs_m > 0;
    it.take(Role::prop,
            prop_defaults.words.empty()
                ? "Its name and shape are not those of a building piece."
                : fmt::format("Taken for: {}{}{}.", prop_defaults.tag(),
                              hangs ? ", hung on walls" : "", prop_defaults.is_lit ? ", lit" : ""));
    it.keys.set("tags", Value::list({prop_defaults.words.empty() ? stand_in_tag(it.size())
                                                                 : prop_defaults.tag()}));
    if (!prop_defaults.is_solid) {
        it.keys.set("solid", false);
    }
    if (hangs && recess > 0.005F) {
        it.keys.set("offset", glm::vec3(0, 0, -rounded(recess)));
    }
    if (prop_defaults.is_lit) {
        light(it, prop_defaults);
    }
    const bool has_a_front = prop_defaults.placement == Placement::wall ||
                             it.size().x > it.size().z * 1.3F ||
                             prop_defaults.placement == Placement::middle;
    it.rule = {
        .piece = it.label,
        .placement = prop_defaults.words.empty() && it.size().x > 1.5F ? Placement::wall
                                                                       : prop_defaults.placement,
        .probability = prop_defaults.is_lit ? 1 : 0.8F,
        .min = prop_defaults.is_lit && hangs ? prop_defaults.most - 2 : prop_defaults.most / 2,
        .max = prop_defaults.most,
        .offset = {0, prop_defaults.hangs_m, 0},
        .random_rotation = !has_a_front};
}

const PropDefaults& lore_for(const Candidate& it) {
    const PropDefaults* const prop_defaults = it.name.prop_defaults();
    if (prop_defaults != nullptr && prop_defaults->tag() == "brazier") {
        return it.name.means(Meaning::wall) ? wall_lantern
               : it.size().y < 0.9F         ? hand_lantern
                                            : *prop_defaults;
    }
    if (prop_defaults != nullptr) {
        return *prop_defaults;
    }
    if (it.name.means(Meaning::rock)) {
        return boulder;
    }
    return it.name.means(Meaning::floor) ? loose_stones : unknown_prop;
}

void take_wild(Candidate& it, Role role) {
    const glm::vec3 size = it.size();
    it.shrink(24 / std::max({size.x, size.y, size.z}));
    it.take(role, "It is scattered over land.");
    const Bounds foot = band_of(it.mesh, 0, 0.1F);
    if (!foot.grown(0.1F).contains({})) {
        it.keys.set("offset", -rounded(base_of(foot)));
    }
}

std::optional<Role> wild_role_of(const Name& name, bool has_walls) {
    if (name.prop_defaults() != nullptr && !name.means(Meaning::tree)) {
        return std::nullopt;
    }
    return name.means(Meaning::tree)                 ? Role::tree
           : name.means(Meaning::bush)               ? Role::bush
           : name.means(Meaning::cover)              ? Role::cover
           : name.means(Meaning::rock) && !has_walls ? std::optional(Role::rock)
                                                     : std::nullopt;
}

/// Props of one kind share that kind's count, so that twenty banners do not fill a room.
void share_out_rules(Candidates& all) {
    const auto kind_of = [](const Candidate& it) {
        return it.rule ? it.keys["tags"].items().front().text() : "";
    };
    std::map<std::string, int> counts;
    for (const Candidate& it : all) {
        counts[kind_of(it)] += it.rule ? 1 : 0;
    }
    std::map<std::string, int> seen;
    for (Candidate& it : all) {
        if (it.rule && counts[kind_of(it)] > 1) {
            it.rule->min = seen[kind_of(it)]++ == 0 ? it.rule->min : 0;
            it.rule->probability = std::max(
                0.01F, rounded(it.rule->probability / static_cast<float>(counts[kind_of(it)] - 1)));
        }
    }
}

}  // namespace

void guess_props(Candidates& all) {
    const Candidate* const wall = find_main(all, Role::wall);
    const float recess =
        wall != nullptr ? wall->from(From::front).depth({{0.25F, 0.35F}, {0.75F, 0.8F}}) : 0;

    for (Candidate& it : all) {
        if (!it.is_open()) {
            continue;
        }
        const glm::vec3 size = it.size();
        const bool is_known = it.name.prop_defaults() != nullptr;
        const bool is_loose =
            size.y < 0.5F && std::max(size.x, size.z) < cell_size_m * 0.4F && !is_tile_shaped(it);
        if (it.name.means(Meaning::lid) || (it.name.means(Meaning::unplaceable) && !is_known)) {
            it.leave_out(it.name.means(Meaning::lid)
                             ? "It is a lid that is not modelled in place on its box."
                             : "Levels have no place for it.");
        } else if (it.name.means(Meaning::key)) {
            it.take(Role::key, "It floats where a key is to be found.");
        } else if (!is_known && (it.name.means(Meaning::ceiling) ||
                                 (it.name.means(Meaning::floor) && !is_loose))) {
            it.leave_out("It is not a whole, even tile.");
        } else if (const std::optional<Role> role = wild_role_of(it.name, wall != nullptr)) {
            take_wild(it, *role);
        } else if (!is_known && wall != nullptr && size.y > storey_height_m * 0.85F &&
                   std::max(size.x, size.z) > cell_size_m * 0.85F) {
            it.leave_out("It is as large as a building piece, and has the name and shape of none.");
        } else {
            take_prop(it, lore_for(it), recess);
        }
    }
    share_out_rules(all);
}

}  // namespace undercroft
