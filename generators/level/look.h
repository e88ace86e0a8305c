#pragma once

#include "engine/core/colour.h"
#include "generators/kit/kit.h"

namespace undercroft {

template <typename>
class ParameterTable;

/// What is shown, and in what light. It is saved with a level, and never changes the level itself.
struct Look {
    Palette palette = Palette{};
    float time_of_day = 17;
    float fog = 1;
    float exposure = 1;
    float animation_time = 0;

    bool walls = true;
    bool pillars = true;
    bool floors = true;
    bool ceilings = true;
    bool roofs = true;
    bool props = true;
    bool trees = true;
    bool bedrock = true;
    bool colliders = false;
    bool chunks = false;
    bool solution = false;
    bool graph = false;
    bool grid_vertices = false;
    bool grid_edges = false;
    bool grid_boundary = false;
    Colour grid_colour{0xFFE066};
    int floor = 0;
    float timeline = 1;

    [[nodiscard]] bool shows(Role role) const;
    [[nodiscard]] Environment environment() const;

    bool operator==(const Look&) const = default;
};

const ParameterTable<Look>& look_table();

}  // namespace undercroft
