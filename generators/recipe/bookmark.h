#pragma once

#include <string>
#include <vector>

#include "engine/core/setting.h"

namespace undercroft {

constexpr std::size_t max_bookmarks = 1000;
constexpr std::size_t max_bookmark_bytes = 200;

/// A place that the user wants to come back to.
struct Bookmark {
    std::string name;
    glm::dvec3 feet{};
    float yaw = 0;

    bool operator==(const Bookmark&) const = default;
};

/// A name as a user gave it, checked and without spaces round it. These throw `InputError`.
std::string read_bookmark_name(const Setting& setting);
std::vector<Bookmark> read_bookmarks(const Setting& list);

Value write_bookmarks(const std::vector<Bookmark>& bookmarks);

}  // namespace undercroft
