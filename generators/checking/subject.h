#pragma once

#include <string>

#include "generators/level.h"

namespace undercroft {

/// A finished level, as `check_level` examines it.
struct Subject {
    /// Builds all of a finite level, or `region` of an endless one with a ring of chunks round it.
    static Subject of(const Level& level, const Kit& kit,
                      const std::optional<ChunkRange>& region = {});

    const Kit& kit;
    Chunks chunks;
    ChunkRange region;  ///< What is judged. The other chunks only lend their ways and walls.
    Layout layout;      ///< It says what there should be. Whether there is, the chunks say.
    glm::dvec3 start{};
    std::optional<glm::dvec3> exit;

    /// Where a point of the layout is in the world.
    [[nodiscard]] glm::dvec3 in_world(glm::vec3 point) const {
        return layout.origin.corner() + glm::dvec3(point);
    }
};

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
