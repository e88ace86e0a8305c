#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/value.h"

namespace undercroft {

enum class ParameterType { integer, real, flag, choice, vector, piece, list, colour, curve };

/// The type's name in `list --json`.
std::string_view type_name(ParameterType type);

/// The one description of a parameter, which drives its slider, `--set`, JSON, validation and help.
struct Parameter {
    std::string key;
    ParameterType type = ParameterType::real;
    std::string help;
    double min = 0;  ///< For a vector or a curve, of each number. For a list, of its length.
    double max = 0;
    std::string unit;
    std::optional<double> slider_min;  ///< Where its slider stops, if that is above `min`.
    bool is_odd = false;               ///< An even value is rounded up.
    std::string group;  ///< The panel folds parameters away under their group's name.
    std::vector<std::string> choices;
    std::vector<Parameter> fields;  ///< Of each item of a list.
    Value new_item;                 ///< What adding an item to a list starts from.
};

/// The parameter with that key, in any spelling that `same_name` allows, or null.
const Parameter* find_parameter(const std::vector<Parameter>& parameters, std::string_view key);

std::vector<std::string> keys_of(const std::vector<Parameter>& parameters);

}  // namespace undercroft
