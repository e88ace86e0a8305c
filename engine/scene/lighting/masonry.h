#pragma once

#include <vector>

#include "engine/scene/scene.h"

namespace undercroft {

/// A chunk's building pieces, reduced to lines and rectangles: enough to tell where lamplight
/// stops, and what the bedrock must carry. It is read off the instances, so it holds for any kit
/// and any generator, and follows a door as it swings.
struct Masonry {
    /// An upright sheet that light cannot cross: the middle of a wall, a door or a pillar.
    struct Occluder {
        glm::vec2 from;
        glm::vec2 to;
        float bottom;
        float top;

        /// Light passes under this height, as through a doorway. It is `bottom` for most.
        float lintel;

        [[nodiscard]] Rect area() const { return {glm::min(from, to), glm::max(from, to)}; }
    };

    /// A floor piece, or a flight of stairs.
    struct Deck {
        enum class Kind { square, round, stairs };

        Rect area;
        float height;  ///< For stairs, half way up.
        Kind kind;
    };

    std::vector<Occluder> occluders;
    std::vector<Deck> decks;

    static Masonry of(const Scene& scene, const Kit& kit);

    /// The areas of the parts that are in only one of the two.
    [[nodiscard]] std::vector<Rect> differences_from(const Masonry& other) const;

    /// Adds the parts of another's that, once moved by `offset`, come within `area`.
    void add(const Masonry& other, glm::vec2 offset, const Rect& area);
};

}  // namespace undercroft
