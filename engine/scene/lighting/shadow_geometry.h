#pragma once

#include <vector>

#include "engine/scene/scene.h"

namespace undercroft {

/// Walls and floors, reduced to lines and rectangles: enough to tell where lamplight stops, and
/// what the bedrock must carry. Each drawable has its own, and a chunk's is the sum of its
/// instances'.
struct ShadowGeometry {
    /// An upright sheet that light cannot cross: the middle of a wall, a door or a pillar.
    struct Segment {
        glm::vec2 from;
        glm::vec2 to;
        float bottom;
        float top;

        /// Light passes under this height, as through a doorway. It is `bottom` for most.
        float lintel;

        [[nodiscard]] Rect area() const { return {glm::min(from, to), glm::max(from, to)}; }
    };

    /// A floor piece, or a flight of stairs.
    struct FloorPatch {
        enum class Kind { square, round, stairs };

        Rect area;
        float height;  ///< For stairs, half way up.
        Kind kind;
    };

    std::vector<Segment> segments;
    std::vector<FloorPatch> patches;

    /// Adds a drawable's own, where an instance of it stands.
    void add(const ShadowGeometry& own, const Instance& instance);

    /// The areas of the parts that are in only one of the two.
    [[nodiscard]] std::vector<Rect> differences_from(const ShadowGeometry& other) const;

    /// Adds the parts of another's that, once moved by `offset`, come within `area`.
    void add(const ShadowGeometry& other, glm::vec2 offset, const Rect& area);
};

}  // namespace undercroft
