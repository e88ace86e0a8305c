#pragma once

#include "app/export/maps/storey.h"

namespace undercroft {

/// A room's number on a map, and what the key says of it.
struct KeyEntry {
    int number = 0;
    glm::vec2 position{};  ///< On its floor, as clear of furniture as may be.
    std::string heading;
    std::string contents;
};

/// The rooms that lie in the storey's area, by number.
std::vector<KeyEntry> key_to(const Storey& storey);

/// "great_hall" as "Great hall".
std::string as_heading(const std::string& name);

}  // namespace undercroft
