#include "engine/core/parameter.h"

#include <array>

#include "engine/core/text.h"

namespace undercroft {

std::string_view type_name(ParameterType type) {
    constexpr std::array names{"int",   "float", "bool",   "choice", "vector",
                               "piece", "list",  "colour", "curve"};
    return names.at(static_cast<std::size_t>(type));
}

const Parameter* find_parameter(const std::vector<Parameter>& parameters, std::string_view key) {
    for (const Parameter& parameter : parameters) {
        if (same_name(parameter.key, key)) {
            return &parameter;
        }
    }
    return nullptr;
}

std::vector<std::string> keys_of(const std::vector<Parameter>& parameters) {
    std::vector<std::string> keys;
    keys.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
        keys.push_back(parameter.key);
    }
    return keys;
}

}  // namespace undercroft
