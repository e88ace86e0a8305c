#pragma once

#include "engine/scene/ground.h"
#include "generators/levels/depths/stair_foot.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// The way down from an entrance: a flight for each storey, round the four sides of a well in the
/// middle of its chunk, with a landing in each corner.
///
/// Nothing beyond the next flight can be seen, so the land and the depths are never both in view.
class Stairway {
public:
    explicit Stairway(const Site& entrance);

    [[nodiscard]] int flights() const { return flights_; }

    /// Flight 0 is the top one. Its cells are counted from the chunk's corner.
    [[nodiscard]] Stair flight(int index) const;

    /// The cell that a flight begins from. After the last, it is in the hall.
    [[nodiscard]] GridPoint landing(int index) const {
        return flight(index).head - flight(index).down;
    }

    /// The middle of each landing, from the top.
    [[nodiscard]] std::vector<glm::dvec3> landings() const;

    [[nodiscard]] StairFoot foot() const;
    [[nodiscard]] Shaft shaft() const;

private:
    ChunkCoord chunk_;
    float top_;
    int flights_;
    int first_way_;
};

}  // namespace undercroft
