#pragma once

#include "generators/indoor/dressing/room_geometry.h"

namespace undercroft {

/// Where a prop might stand: the middle of its footprint, and its turn.
struct Spot {
    glm::vec2 centre{};
    float yaw = 0;
};

/// A prop that is about to be placed, with its base at `height`.
struct Item {
    PieceIndex index;
    const Piece& piece;
    float height = 0;
    bool lies_across_lanes = false;  ///< For carpets, which are walked over.

    [[nodiscard]] OrientedBox footprint(const Spot& spot) const;
    [[nodiscard]] Instance instance(Seed id, const Spot& spot) const;

    /// Turned to `yaw`, and just clear of the face, `along` metres from its middle.
    [[nodiscard]] Spot against(const WallFace& face, float along, float yaw) const;
};

/// Puts props in a surveyed room, and keeps the promises about them: no footprint overlaps another,
/// the masonry or the reserved floor, every lane stays passable, and a chest can be walked up to.
class Placer {
public:
    explicit Placer(const RoomGeometry& geometry);

    /// `aisle_m` is kept between it and the solid props so far.
    [[nodiscard]] bool is_free(const Item& item, const Spot& spot, float aisle_m = 0) const;

    /// The spot is free, or was kept for it.
    void add(const Item& item, Seed id, const Spot& spot);

    /// Adds it where only lanes are in the way, if new lanes can be led round it.
    bool add_on_island(const Item& item, Seed id, const Spot& spot);

    /// Adds something that nobody collides with, and keeps props from standing under or on it.
    void add_hovering(const Placed& placed, const OrientedBox& footprint);

    void keep_clear(const OrientedBox& footprint);

    std::vector<Placed> take() { return std::move(placed_); }

private:
    /// Two straight lanes that lead from a chest's front to one of the room's own.
    using Approach = std::array<OrientedBox, 2>;

    [[nodiscard]] bool is_in_room(const OrientedBox& footprint) const;
    [[nodiscard]] bool can_be_walked(const OrientedBox& floor) const;
    [[nodiscard]] std::optional<Approach> approach_to(const OrientedBox& chest) const;

    const RoomGeometry& geometry_;
    Footprints taken_;
    Footprints blocked_;  ///< The part of what is taken that the walker collides with.
    Footprints kept_;     ///< Floor that props have needed kept free.
    std::vector<Placed> placed_;
};

}  // namespace undercroft
