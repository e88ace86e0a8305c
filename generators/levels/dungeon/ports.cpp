#include "generators/levels/dungeon/ports.h"

#include "generators/indoor/shapes.h"

namespace undercroft {

namespace {

/// While a dungeon is planned round a pinned room, nothing may lie behind its secret doors, unless
/// that is the only way in.
bool may_have_door(const Draft& draft, const Room& room, GridPoint cell) {
    if (!room.pin || room.pin->doors.empty()) {
        return true;
    }
    const std::vector<GridPoint>& doors = room.pin->doors;
    return std::count(doors.begin(), doors.end(), cell) > 0 &&
           (!room.pin->is_secret(cell) || doors.size() == 1 || draft.pinned.empty());
}

}  // namespace

std::optional<Port> port_at(const Draft& draft, const Room& room, GridPoint node,
                            GridPoint outward) {
    const Lattice& lattice = draft.lattice;
    const GridRect claim = lattice.claim(room.bounds);
    if (!claim.contains(node) || claim.contains(node + outward) ||
        !lattice.nodes.contains(node + outward)) {
        return std::nullopt;
    }

    const auto at = [&](GridPoint cell) { return draft.layout.at(room.floor, cell); };
    const GridPoint side = across(outward);
    GridPoint mouth = lattice.line(node);
    while (lattice.block(node).contains(mouth)) {
        mouth += outward;
    }

    GridPoint cell = mouth;
    for (int length = 0; at(cell) == Cell::solid; ++length, cell -= outward) {
        if (length > lattice.pitch + 1 || at(cell + side) != Cell::solid ||
            at(cell - side) != Cell::solid) {
            return std::nullopt;
        }
    }

    // Nor may its door touch another way out, even at a corner.
    const auto is_quiet = [&](GridPoint near) {
        return at(near) == Cell::solid || at(near) == Cell::room;
    };

    const bool fits = may_have_door(draft, room, cell + outward) && cell != mouth &&
                      draft.layout.holds(room, cell) && has_wall_on_edge(room, cell, -outward) &&
                      is_quiet(cell + side) && is_quiet(cell - side) &&
                      lattice.interior.contains(mouth);
    return fits ? std::optional(Port{node, outward, cell + outward, mouth}) : std::nullopt;
}

std::vector<Port> ports_of(const Draft& draft, const Room& room) {
    const GridRect claim = draft.lattice.claim(room.bounds);
    std::vector<Port> ports;
    ports.reserve(2 * static_cast<std::size_t>(claim.size().x + claim.size().y));
    for (const GridPoint node : claim) {
        for (const GridPoint outward : grid_steps) {
            if (claim.contains(node + outward)) {
                continue;
            }
            if (const std::optional<Port> port = port_at(draft, room, node, outward)) {
                ports.push_back(*port);
            }
        }
    }
    return ports;
}

}  // namespace undercroft
