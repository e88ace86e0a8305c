#pragma once

#include <set>
#include <utility>

#include "engine/collision/flood.h"
#include "engine/core/progress.h"

namespace undercroft {

/// Everywhere that the walker's body can get to from a start if it could open any door, parted into
/// zones at locked and secret doors. The floor that such a door stands on is a zone of its own.
class LockZones {
public:
    /// Zones are numbered from 1, which is the start's. 0 is nowhere.
    using Zone = std::uint8_t;

    /// The grid must outlive it.
    LockZones(WalkGrid& walk_grid, const Foothold& start, const Progress& progress);

    /// The zone at a point, if the body can stand at the sample there at about that height.
    [[nodiscard]] Zone at(glm::dvec3 feet) const;

    /// The zone of some foothold within `reach_m` of a box's footprint, at about that height, and
    /// clear of doors.
    [[nodiscard]] Zone near(glm::dvec3 origin, const OrientedBox& box, float reach_m) const;

    /// For each zone, whether it can be walked to through the doors that `may_pass`.
    template <typename MayPass>
    [[nodiscard]] std::vector<bool> reachable(MayPass may_pass) const {
        std::vector<bool> reached(doors_.size());
        reached[1] = true;
        for (bool has_grown = true; std::exchange(has_grown, false);) {
            for (const auto& [from, to] : borders_) {
                if (reached[from] && !reached[to] &&
                    (doors_[to] == nullptr || may_pass(*doors_[to]))) {
                    reached[to] = true;
                    has_grown = true;
                }
            }
        }
        return reached;
    }

    /// Places where the body could step off the level.
    [[nodiscard]] const std::vector<glm::dvec3>& drops() const { return drops_; }

private:
    /// A foothold across a zone's border, which is still to be flooded from.
    struct Crossing {
        Zone from;
        Foothold to;
    };

    void fill_zone(const Foothold& start, std::vector<Crossing>& crossings,
                   const Progress& progress);
    void note_drop(const Foothold& at);

    WalkGrid& walk_grid_;
    FootholdMap labels_;
    std::vector<const Actor*> doors_{nullptr};  ///< For each zone.
    std::set<std::pair<Zone, Zone>> borders_;
    std::vector<glm::dvec3> drops_;
};

}  // namespace undercroft
