#include <fmt/core.h>

#include <span>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

bool has_range(const Parameter& parameter) {
    return parameter.min < parameter.max;
}

Value parameters_value(const std::vector<Parameter>& parameters, const Value& defaults) {
    Value list = Value::list();
    for (const Parameter& parameter : parameters) {
        Value entry = Value::record({{"key", parameter.key},
                                     {"type", std::string(type_name(parameter.type))},
                                     {"default", defaults[parameter.key]},
                                     {"min", has_range(parameter) ? parameter.min : Value()},
                                     {"max", has_range(parameter) ? parameter.max : Value()},
                                     {"unit", parameter.unit},
                                     {"help", parameter.help}});
        if (parameter.slider_min) {
            entry.set("slider_min", *parameter.slider_min);
        }
        if (parameter.is_odd) {
            entry.set("step", 2);
        }
        if (parameter.type == ParameterType::choice) {
            entry.set("choices", Value::list({parameter.choices.begin(), parameter.choices.end()}));
        }
        if (parameter.type == ParameterType::list) {
            entry.set("fields", parameters_value(parameter.fields, parameter.new_item));
        }
        list.append(std::move(entry));
    }
    return list;
}

std::string allowed_values(const Parameter& parameter) {
    if (parameter.type == ParameterType::list) {
        return fmt::format("a JSON list of up to {} objects with these keys", parameter.max);
    }
    if (parameter.type == ParameterType::piece) {
        return "a prop's name";
    }
    if (parameter.type == ParameterType::colour) {
        return "#rrggbb";
    }
    if (parameter.type == ParameterType::curve) {
        return fmt::format("a JSON list of up to {} numbers, each {} to {}", Curve::max_values,
                           parameter.min, parameter.max);
    }
    if (has_range(parameter)) {
        return std::string(
            trim(fmt::format("{} to {} {}", parameter.min, parameter.max, parameter.unit)));
    }
    return parameter.type == ParameterType::flag ? "true, false" : join(parameter.choices, ", ");
}

std::string parameters_text(const std::vector<Parameter>& parameters, const Value& defaults,
                            const std::string& margin, std::string_view prefix = "") {
    std::string text;
    for (const Parameter& parameter : parameters) {
        const bool shows_default =
            parameter.type != ParameterType::list && parameter.type != ParameterType::piece;
        text += fmt::format("{0}{1}{2}{3}  ({4})\n{0}    {5}\n", margin, prefix, parameter.key,
                            shows_default ? " = " + compact_json(defaults[parameter.key]) : "",
                            allowed_values(parameter), parameter.help);
        text += parameters_text(parameter.fields, parameter.new_item, margin + "    ");
    }
    return text;
}

/// For a shell to complete from.
std::string names_in(const Generator& generator) {
    std::string text;
    for (const Preset& preset : generator.presets) {
        text += preset.name + "\n";
    }
    for (const Parameter& parameter : generator.parameters) {
        text += parameter.key + "=\n";
    }
    for (const Parameter& parameter : look_table().parameters()) {
        text += "look." + parameter.key + "=\n";
    }
    return text;
}

}  // namespace

void run_list(const Arguments& arguments, KitLibrary& kits) {
    const Generator* const only = arguments.source ? &find_generator(*arguments.source) : nullptr;
    if (arguments.names) {
        print_result(only != nullptr ? names_in(*only) : join(generator_names(), "\n") + "\n");
        return;
    }

    Notices notices;
    Value json = Value::list();
    std::string text;
    for (const Generator& generator :
         only != nullptr ? std::span(only, 1) : std::span(generators())) {
        Recipe recipe = Recipe::newest(generator);
        recipe.complete(*kits.load(generator.own_kit, generator.own_kit, notices), notices);
        Value presets = Value::list();
        std::string preset_lines;
        for (const Preset& preset : generator.presets) {
            presets.append(Value::record({{"name", preset.name},
                                          {"summary", preset.summary},
                                          {"parameters", preset.parameters},
                                          {"seed", preset.seed},
                                          {"look", preset.look}}));
            preset_lines += fmt::format("  --preset {}\n      {}\n", preset.name, preset.summary);
        }
        json.append(Value::record(
            {{"name", generator.name},
             {"endless", generator.endless},
             {"revision", recipe.revision},
             {"summary", generator.summary},
             {"kit", generator.own_kit},
             {"presets", presets},
             {"parameters", parameters_value(generator.parameters, recipe.parameters)}}));
        text += fmt::format("{}: {}\n{}{}\n", generator.name, generator.summary, preset_lines,
                            parameters_text(generator.parameters, recipe.parameters, "  "));
    }
    text += "For any generator:\n" +
            parameters_text(look_table().parameters(), look_table().write({}), "  ", "look.");

    report(notices);
    print_result(arguments.json ? pretty_json(json) : text);
}

}  // namespace undercroft
