#include "generators/recipe/recipe.h"

#include <fmt/core.h>

#include <cmath>

#include "engine/core/encoding.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "generators/level/edited_level.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

constexpr const char* rules_key = "prop_rules";
constexpr std::size_t max_seed_bytes = 256;

Value rules_of(const Kit& kit) {
    Value rules = Value::list();
    for (const PropRule& rule : kit.prop_rules) {
        rules.append(prop_rule_table().write(rule));
    }
    return rules;
}

}  // namespace

Recipe Recipe::newest(const Generator& chosen) {
    return {
        .generator = chosen.name, .revision = chosen.newest_revision(), .view = chosen.first_view};
}

void Recipe::set_revision(const Setting& number) {
    const int last = find_generator(generator).newest_revision();
    if (constexpr double any = 1e9; number.number(-any, any) > last) {
        number.fail(fmt::format(
            "this Undercroft has {} up to revision {}. Update Undercroft for a later one.",
            generator, last));
    }
    revision = number.integer(1, last);
}

void Recipe::set_parameters(const Setting& record) {
    const Value checked = find_generator(generator).read(record);
    for (const std::string& key : checked.keys()) {
        if (record.find(key)) {
            parameters.set(key, checked[key]);
        }
    }
}

void Recipe::use_preset(const Setting& name) {
    const std::vector<Preset>& presets = find_generator(generator).presets;

    std::vector<std::string> names(presets.size());
    std::transform(presets.begin(), presets.end(), names.begin(),
                   [](const Preset& preset) { return preset.name; });
    const Preset& preset = presets[name.choice(names)];
    parameters = preset.parameters;
    look = look_table().read(Setting(preset.look, preset.name));
    seed = seed.empty() ? preset.seed : seed;
}

void Recipe::complete(const Kit& loaded, Notices& notices) {
    const Generator& chosen = find_generator(generator);

    kit = kit.empty() ? chosen.own_kit : kit;
    if (find_parameter(chosen.parameters, rules_key) != nullptr &&
        parameters[rules_key].kind() == Value::Kind::null) {
        parameters.set(rules_key, rules_of(loaded));
    }
    parameters = chosen.with_defaults(parameters, revision);
    for (const Parameter& parameter : chosen.parameters) {
        const auto given = static_cast<int>(parameters[parameter.key].number());
        if (parameter.is_odd && given % 2 == 0) {
            parameters.set(parameter.key, given + 1);
            notices.push_back(fmt::format("{}: a {}'s sizes are odd, so {} is rounded up to {}.",
                                          parameter.key, generator, given, given + 1));
        }
    }

    const std::string fingerprint = loaded.fingerprint();
    if (!kit_fingerprint.empty() && kit_fingerprint != fingerprint) {
        notices.push_back(
            fmt::format("The pieces of the kit {} have changed since this recipe was "
                        "saved, so things may stand elsewhere.",
                        kit));
    }
    kit_fingerprint = fingerprint;
}

void Recipe::check_prop_rules(const Kit& loaded) const {
    const std::vector<Value>& rules = parameters[rules_key].items();
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (const std::string& name = rules[i]["piece"].text(); !loaded.find_prop(name)) {
            throw InputError(fmt::format("prop_rules[{}]: the kit {} has no prop {}. {}", i,
                                         quote(loaded.name), quote(name),
                                         suggest(name, loaded.prop_names())));
        }
    }
}

void Recipe::check_themes(const Kit& loaded) const {
    const std::vector<Theme> themes = loaded.room_themes();
    for (std::size_t i = 0; i < edits.size(); ++i) {
        const auto* const edit = std::get_if<PlanEdit>(&edits[i]);
        if (edit != nullptr && !loaded.knows(edit->room.theme) &&
            nearest_name(edit->room.theme, themes)) {
            throw InputError(fmt::format("edits[{}].theme: {} is unknown. {}", i,
                                         quote(edit->room.theme),
                                         suggest(edit->room.theme, themes)));
        }
    }
}

void Recipe::note_idle_rules(const Kit& loaded, Notices& notices) const {
    std::set<std::string> absent;
    for (const Value& rule : parameters[rules_key].items()) {
        if (!loaded.find_prop(rule["piece"].text())) {
            absent.insert(quote(rule["piece"].text()));
        }
    }
    if (!absent.empty()) {
        notices.push_back(fmt::format(
            "The kit {} has no prop {}. The recipe keeps its rules, which apply again when the "
            "prop is there.",
            quote(loaded.name), join(std::vector(absent.begin(), absent.end()), ", ")));
    }
}

void Recipe::keep_rules_that_suit(const Kit& loaded, Notices& notices) {
    for (const Value& rule : parameters[rules_key].items()) {
        if (!loaded.find_prop(rule["piece"].text())) {
            notices.push_back(fmt::format(
                "The kit {} has no prop {}, so its own prop rules replace the recipe's.",
                quote(loaded.name), quote(rule["piece"].text())));
            parameters.erase(rules_key);
            return;
        }
    }
}

void Recipe::drop_rules_taken_from(const Kit& loaded) {
    if (parameters[rules_key] == rules_of(loaded)) {
        parameters.erase(rules_key);
    }
}

std::shared_ptr<const EditedLevel> Recipe::generate(std::shared_ptr<const Kit> loaded) const {
    const std::shared_ptr<const Level> generated = find_generator(generator).generate(
        Setting(parameters, generator), Seed::from_text(seed), loaded);
    return EditedLevel(generated, std::move(loaded)).with_edits(edits);
}

bool Recipe::same_level(const Recipe& other) const {
    return generator == other.generator && revision == other.revision && seed == other.seed &&
           parameters == other.parameters && kit == other.kit && edits == other.edits;
}

std::string read_seed(const Setting& setting) {
    const Value& value = setting.value();
    if (value.kind() == Value::Kind::number && std::abs(value.number()) > 0x1p53) {
        setting.fail("this number has lost digits. Write the seed in full, in quotes.");
    }

    std::string seed(trim(setting.text()));
    if (seed.empty() || seed.size() > max_seed_bytes || !is_utf8(seed)) {
        setting.fail(fmt::format("a seed is a whole number, or UTF-8 text of 1 to {} bytes.",
                                 max_seed_bytes));
    }
    return seed;
}

}  // namespace undercroft
