#pragma once

#include <deque>
#include <optional>

#include "engine/collision/body.h"
#include "engine/collision/ground_hit.h"
#include "engine/core/grid.h"
#include "engine/scene/pose.h"

namespace undercroft {

/// A place where the walker's body can stand: a sample of the plan, and the height of the ground.
struct Foothold {
    GridPoint sample{};
    float height = 0;

    /// The actor that is a barrier and that the body is in the way of there, if any.
    const Actor* barrier = nullptr;
};

/// Tells where the walker's body can step, on any storey, from colliders and land alone. It knows
/// nothing of how the level was planned.
///
/// The plan is sampled every 0.25 m, and a sample is free only if the body has enough to spare
/// there that it is also free all the way to a free neighbour. So a way over samples is a real way.
///
/// The chunks must outlive it.
class WalkGrid {
public:
    static constexpr float spacing_m = 0.25F;
    static constexpr int tile_samples = 16;

    enum class Ground { firm, blocked, drop };
    struct Step {
        Ground ground = Ground::blocked;
        Foothold to;  ///< Where the ground is firm.
    };

    /// An actor that has a pose is out of the way. `margin_m` is kept free round the body as well.
    explicit WalkGrid(const Chunks& chunks, Poses poses = {}, float margin_m = 0);

    /// What a body with its feet at about `height` finds at a sample.
    Step step_to(GridPoint sample, float height);

    /// Whether a body can go straight from one foothold to another, clear of barriers.
    bool is_straight_between(const Foothold& from, const Foothold& to);

    /// The nearest foothold within `reach_m` of `feet`, at about that height or else on the land,
    /// that is not on a narrow ledge over a drop.
    std::optional<Foothold> nearest(glm::dvec3 feet, float reach_m);

    /// Whether the body fits at that very point, with ground at that very height.
    bool can_stand_at(glm::dvec3 feet);

    [[nodiscard]] GridPoint sample_at(glm::dvec3 point) const;
    [[nodiscard]] glm::dvec3 position(const Foothold& foothold) const;

    /// The tiles, of `tile_samples` a side, that hold everything.
    [[nodiscard]] const GridRect& tiles() const { return tiles_; }
    static GridPoint tile_of(GridPoint sample) { return {sample.x >> 4, sample.y >> 4}; }

private:
    struct Obstacle {
        OrientedBox box;
        Rect near;  ///< Outside this, a body is clear of it.
        const Actor* barrier;
    };

    /// The obstacles near each tile of one chunk.
    struct Index {
        std::vector<Obstacle> obstacles;
        Grid<std::vector<std::uint32_t>> by_tile;
    };

    Step probe(glm::vec2 point, float height, float clearance_m);
    [[nodiscard]] std::optional<GroundHit> land_under(glm::vec2 point, float height) const;
    [[nodiscard]] bool is_by_cliff(glm::vec2 point) const;
    const Index& index_at(GridPoint tile);
    [[nodiscard]] Index index_chunk(GridPoint chunk) const;
    bool is_on_ledge(const Foothold& foothold);

    const Chunks& chunks_;
    Poses poses_;
    ChunkCoord origin_;
    GridRect tiles_;
    float clearance_m_;
    bool has_land_ = false;

    /// A flood wanders slowly, so only the last few chunks' indices are kept.
    Grid<const Index*> index_by_chunk_;
    std::deque<std::pair<GridPoint, Index>> indices_;
};

/// `feet`, if the walker can stand there, or else the nearest such place on that storey or, from
/// above the level, on the top one, the land, or the quays over the sea.
std::optional<glm::dvec3> nearest_standing_place(const Chunks& chunks, glm::dvec3 feet,
                                                 const Poses& poses = {});

}  // namespace undercroft
