#pragma once

#include <string>

#include "engine/core/vectors.h"

namespace undercroft {

template <typename>
class ParameterTable;

enum class Placement { wall, corner, middle, anywhere };

/// How many of one prop a room gets, and where.
struct PropRule {
    std::string piece;
    Placement placement = Placement::anywhere;
    float probability = 0.5F;
    int min = 1;
    int max = 3;
    glm::vec3 offset{0};
    bool random_rotation = false;

    bool operator==(const PropRule&) const = default;
};

constexpr std::size_t max_prop_rules = 128;

const ParameterTable<PropRule>& prop_rule_table();

}  // namespace undercroft
