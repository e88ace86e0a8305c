#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/core/vectors.h"

namespace undercroft {

/// What is wrong with a level. Past a few of a kind, faults are only counted.
class Faults {
public:
    enum class Kind {
        unreachable,
        blocked,
        lock,
        secret,
        overlap,
        wall,
        missing,
        ground,
        seam,
        spacing,
        footing,
        grid
    };

    struct Fault {
        Kind kind;
        std::string message;
        glm::dvec3 position;
    };

    /// The message is a sentence without its full stop, to which the place is added.
    void add(Kind kind, const std::string& message, glm::dvec3 position);

    /// Adds those of a part of the level, with some words before each.
    void take(const Faults& other, const std::string& preamble);

    [[nodiscard]] const std::vector<Fault>& listed() const { return listed_; }
    [[nodiscard]] std::size_t count() const { return count_; }

private:
    std::vector<Fault> listed_;
    std::size_t count_ = 0;
};

constexpr std::array<const char*, 12> fault_kind_names{
    "unreachable", "blocked", "lock", "secret",  "overlap", "wall",
    "missing",     "ground",  "seam", "spacing", "footing", "grid"};

}  // namespace undercroft
