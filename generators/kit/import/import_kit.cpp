#include "generators/kit/import/import_kit.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/mesh_edits.h"
#include "generators/kit/import/find_models.h"
#include "generators/kit/import/guesses.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// MTL files do not say what their colours are. Linear ones have been through a curve, so if all
/// are whole 255ths, they are as they were picked on a screen.
bool has_srgb_colours(const Candidates& all) {
    std::set<float> channels;
    for (const Candidate& it : all) {
        for (const Mesh::Part& part : it.mesh.parts) {
            if (!lower_case(it.files.front()).ends_with(".obj")) {
                return false;
            }
            channels.insert(
                {part.material.colour.r, part.material.colour.g, part.material.colour.b});
        }
    }
    const auto is_multiple = [](float channel, float steps) {
        return std::abs(channel * steps - std::round(channel * steps)) < 0.002F;
    };
    std::erase_if(channels, [&](float it) { return is_multiple(it, 5); });
    const auto whole = std::count_if(channels.begin(), channels.end(),
                                     [&](float it) { return is_multiple(it, 255); });
    return whole >= 3 && 4 * whole >= 3 * std::ssize(channels);
}

Value entry_for(const Candidate& it) {
    Value entry = Value::record({{"name", it.label},
                                 {"role", it.role ? name_of(*it.role) : unused_role},
                                 {"files", Value::list({it.files.begin(), it.files.end()})}});
    if (!it.object.empty()) {
        entry.set("object", it.object);
    }
    for (const std::string& key : it.keys.keys()) {
        if (it.role || key == "turn") {
            entry.set(key, it.keys[key]);
        }
    }
    entry.set("note", it.note);
    return entry;
}

/// So that the manifest is sure to load.
void leave_out_refused(Candidates& all, const KitConventions& conventions, ModelStore& store) {
    parallel_for(all.size(), [&](std::size_t i) {
        store.log.progress("Trying the models", i, all.size());
        try {
            if (all[i].role) {
                read_piece(Setting(entry_for(all[i]), "As a " + name_of(*all[i].role)), conventions,
                           store);
            }
        } catch (const OverBudget&) {
            throw;
        } catch (const InputError& error) {
            all[i].leave_out(error.what());
        }
    });
}

std::string count_roles(const Candidates& all) {
    std::vector<std::string> counts;
    for (std::size_t role = 0; role < role_count; ++role) {
        const auto count = std::count_if(all.begin(), all.end(), [&](const Candidate& it) {
            return it.role == static_cast<Role>(role);
        });
        if (count > 0) {
            counts.push_back(fmt::format("{} {}", role_names()[role], count));
        }
    }
    const auto left_out =
        std::count_if(all.begin(), all.end(), [](const Candidate& it) { return it.is_left_out; });
    return fmt::format("{}; left out {}", join(counts, ", "), left_out);
}

Value document_for(const Candidates& all, const std::string& name,
                   const KitConventions& conventions) {
    Value pieces = Value::list();
    Value rules = Value::list();
    for (const Candidate& it : all) {
        pieces.append(entry_for(it));
        if (it.rule && rules.items().size() + 1 < max_prop_rules) {
            rules.append(prop_rule_table().write(*it.rule));
        }
    }
    return Value::record({{"format", kit_format},
                          {"version", kit_version},
                          {"name", name},
                          {"scale", conventions.scale},
                          {"up", conventions.is_z_up ? "z" : "y"},
                          {"colours", conventions.has_srgb_colours ? "srgb" : "linear"},
                          {"pieces", pieces},
                          {"prop_rules", rules}});
}

}  // namespace

ImportedKit import_kit(const fs::path& given, ModelStore& store) {
    const fs::path whole = fs::absolute(given).lexically_normal();
    const fs::path place = whole.has_filename() ? whole : whole.parent_path();
    Candidates all = find_models(place, store);

    KitConventions conventions{.folder = fs::is_directory(place) ? place : place.parent_path(),
                               .is_z_up = guess_z_up(all),
                               .has_srgb_colours = has_srgb_colours(all)};
    for (Candidate& it : all) {
        if (conventions.is_z_up) {
            stand_up(it.mesh);
        }
    }
    choose_main_wall(all);
    const GuessedScale scale = guess_scale(all);
    conventions.scale = scale.metres;
    for (Candidate& it : all) {
        it.mesh.transform(scale.metres, {});
    }
    guess_walls(all);
    guess_structure(all);
    guess_props(all);
    leave_out_refused(all, conventions, store);

    // The first of a role sets its module, and lamps are placed before other props.
    const auto rank = [](const Candidate& it) {
        return std::tuple(!it.role, it.role.value_or(Role::wall), !it.is_main,
                          it.keys["light"].kind() == Value::Kind::null);
    };
    std::stable_sort(all.begin(), all.end(),
                     [&](const Candidate& a, const Candidate& b) { return rank(a) < rank(b); });
    if (!all.front().role) {
        throw NoUsablePieces(fmt::format("{}: none of its models can be used. {}: {}",
                                         place.string(), all.front().label, all.front().note));
    }

    const std::string name = (fs::is_directory(place) ? place.filename() : place.stem()).string();
    return {
        {document_for(all, name, conventions), conventions.folder, place.string()},
        fmt::format("Imported {}: {}. A unit is {} m, since {}.{}{}", quote(name), count_roles(all),
                    scale.metres, scale.reason, conventions.is_z_up ? " Z is taken to be up." : "",
                    conventions.has_srgb_colours ? " Its colours are taken to be sRGB." : "")};
}

}  // namespace undercroft
