#pragma once

#include <functional>

#include "generators/levels/dungeon/ports.h"

namespace undercroft {

/// Digs corridors on the lattice, by A*. A corridor leaves a room by a port, and ends at the first
/// room or passage that it meets, so it joins exactly two things.
class CorridorRouter {
public:
    /// What a corridor was dug to, the passage that it is part of, and the door that it left by.
    struct Dug {
        Owner met;
        int passage = 0;
        int door = 0;
        int length = 0;  ///< In cells.
    };

    /// `stage` names its work in the timeline.
    CorridorRouter(Draft& draft, const char* stage);

    /// Digs from a room, heading for `target`, to whatever is cheapest of the things that
    /// `accepts`. Everything else is in the way. It gives up after looking at `most_nodes`.
    std::optional<Dug> dig(int room, int target, const std::function<bool(Owner)>& accepts,
                           int most_nodes);

private:
    /// A corridor about to enter a node. Every member takes part in the order, so ties break the
    /// same way in any standard library.
    struct Head {
        int estimate;
        int cost;
        int x;
        int z;
        int way;
        bool is_first;

        auto operator<=>(const Head&) const = default;
    };

    struct Visit {
        int search : 24 = 0;
        std::uint8_t way : 2 = 0;
        bool is_first : 1 = false;
    };

    /// Offers the step from a node, if it leads into rock or to something that is accepted.
    void offer(GridPoint from, int way, int cost, bool is_first);
    [[nodiscard]] bool runs_alongside(GridPoint from, GridPoint step) const;
    [[nodiscard]] int hardness_of(GridPoint node) const;
    [[nodiscard]] int cost_of(const Room& room, const Port& port) const;

    Dug carve(const Head& end);
    int open_door(const Port& port);

    /// Makes a stub as wide as a corridor, from its mouth in, for as long as rock is left all
    /// round.
    void widen(const Port& port, bool is_between_rooms);

    void open(const GridRect& cells);

    Draft& draft_;
    const char* stage_;
    Seed rock_;
    int turn_cost_;
    int straight_cost_;
    Grid<Visit> visits_;
    std::vector<Head> heads_;

    // Of the search under way.
    int search_ = 0;
    int room_ = 0;
    int floor_ = 0;
    GridRect target_;
    std::function<bool(Owner)> accepts_;
};

}  // namespace undercroft
