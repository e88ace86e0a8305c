#pragma once

#include <string>
#include <vector>

namespace undercroft {

/// What a piece is to a town. All up to `spire` are bent onto a quarter of a quad, and the rest
/// stand as they are. docs/kits.md says how each is modelled.
enum class Module {
    paving,
    square,
    lawn,
    quay,
    bridge_left,
    bridge_right,
    railing,
    parapet,
    steps,
    wall,
    window,
    door,
    belfry,
    beacon,
    plinth,
    soffit,
    arch_left,
    arch_right,
    stilt,
    chimney,
    roof_slope,
    roof_hip,
    roof_valley,
    roof_peak,
    gable_left,
    gable_right,
    spire,
    lamp,
    tree,
    fountain,
    stall,
    clutter,
    boat
};

/// In the order of the enumerators.
inline const std::vector<std::string>& module_names() {
    static const std::vector<std::string> names{
        "paving",     "square",      "lawn",       "quay",     "bridge_left", "bridge_right",
        "railing",    "parapet",     "steps",      "wall",     "window",      "door",
        "belfry",     "beacon",      "plinth",     "soffit",   "arch_left",   "arch_right",
        "stilt",      "chimney",     "roof_slope", "roof_hip", "roof_valley", "roof_peak",
        "gable_left", "gable_right", "spire",      "lamp",     "tree",        "fountain",
        "stall",      "clutter",     "boat"};
    return names;
}

/// Whether it is a piece of a house's wall, which stops lamplight.
constexpr bool is_facade(Module module) {
    return module >= Module::wall && module <= Module::beacon;
}

}  // namespace undercroft
