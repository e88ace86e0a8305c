#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// One floor of a finished dungeon, opened up again.
///
/// Corridors that run into one another are a network. A network that is in the way is filled in
/// whole, and later dug again between the same rooms, with the same doors. So an edit moves
/// corridors without changing what leads to what, and every lock still has to be opened.
///
/// What cannot be done throws `DoesNotFit`.
class PlanEditor {
public:
    /// A room that a network opens on, and what hangs there.
    struct Entrance {
        int room = 0;
        DoorKind kind = DoorKind::open;
        int key = -1;
    };
    using Network = std::vector<Entrance>;

    PlanEditor(IndoorPlan from, int of_floor, const DungeonParameters& parameters, Seed seed);

    /// These fill in the networks that open on a room, or that would touch a room with those cells.
    void take_up_round(int room);
    void take_up_under(const GridRect& cells);

    /// Works out afresh what has each node of the lattice. Call it after moving a room or a stair.
    void stake_out();

    /// Digs every network in `networks`.
    void relay();

    /// Digs from one room to another, or to a corridor that opens on it.
    void connect(int room, int other);

    /// Digs from a room to whatever is nearest.
    void join_nearest(int room);

    /// Brings the markers and the room graph up to date. Rooms with empty bounds are dropped.
    IndoorPlan finish();

    /// The room that a stair opens on, on this floor, or -1.
    [[nodiscard]] int room_at(const Stair& stair) const;

    Draft draft;
    IndoorPlan& layout = draft.layout;
    const int floor;
    std::vector<Network> networks;  ///< Those that are filled in.

private:
    [[nodiscard]] int room_holding(GridPoint cell) const;

    /// The corridor and door cells that are joined to one, which `seen` gains.
    [[nodiscard]] std::vector<GridPoint> flood(GridPoint start, Grid<std::uint8_t>& seen) const;
    [[nodiscard]] Network network_of(const std::vector<GridPoint>& cells) const;

    void take_up(const GridRect& area, int beside_room);
    void dig(const Network& network);
    void hang_doors(const Network& network, std::size_t first_door);
    void mend_markers();
    void relink();
};

}  // namespace undercroft
