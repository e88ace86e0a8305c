#pragma once

#include "engine/core/text.h"
#include "engine/scene/mesh.h"

namespace undercroft {

/// Some words in a material's name have a meaning, which docs/importing.md lists.
inline bool is_named(const Material& material, std::string_view word) {
    return lower_case(material.name).find(word) != std::string::npos;
}

inline bool is_flame(const Material& material) {
    return is_named(material, "flame") || is_named(material, "fire");
}

inline bool glows_only_by_night(const Material& material) {
    return is_named(material, "night");
}

/// Whether an instance's tint colours it.
inline bool takes_tint(const Material& material, bool is_of_module) {
    return !is_of_module || is_named(material, "paint");
}

}  // namespace undercroft
