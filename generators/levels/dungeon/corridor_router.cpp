#include "generators/levels/dungeon/corridor_router.h"

namespace undercroft {
namespace {

constexpr int node_cost = 10;

/// Doors are best in the middle of a wall. This is the cost of each cell away from it.
constexpr int off_centre_cost = 5;

// Without winding, corridors avoid turns. With it they avoid straights, rock has boulders to be
// gone round, and rooms are left by their far sides.
constexpr float turn_cost = 9;
constexpr float straight_cost = 14;
constexpr float boulder_cost = 70;
constexpr float boulder_share = 0.42F;
constexpr float port_spread = 240;

int way_of(GridPoint step) {
    return static_cast<int>(std::find(grid_steps.begin(), grid_steps.end(), step) -
                            grid_steps.begin());
}

}  // namespace

CorridorRouter::CorridorRouter(Draft& draft, const char* stage)
    : draft_(draft),
      stage_(stage),
      rock_(draft.seed.derive("rock")),
      turn_cost_(static_cast<int>(turn_cost * (1 - draft.parameters.winding))),
      straight_cost_(static_cast<int>(straight_cost * draft.parameters.winding)),
      visits_(draft.lattice.nodes, {}) {}

std::optional<CorridorRouter::Dug> CorridorRouter::dig(int room, int target,
                                                       const std::function<bool(Owner)>& accepts,
                                                       int most_nodes) {
    const Room& from = draft_.layout.rooms[room];
    ++search_;
    room_ = room;
    floor_ = from.floor;
    target_ = draft_.lattice.claim(draft_.layout.rooms[target].bounds);
    accepts_ = accepts;

    heads_.clear();
    for (const Port& port : ports_of(draft_, from)) {
        offer(port.node, way_of(port.outward), cost_of(from, port), true);
    }

    while (!heads_.empty() && most_nodes > 0) {
        std::pop_heap(heads_.begin(), heads_.end(), std::greater<>());
        const Head head = heads_.back();
        heads_.pop_back();

        const GridPoint node(head.x, head.z);
        if (const Owner::Kind kind = draft_.owners[floor_][node].kind;
            kind == Owner::Kind::room || kind == Owner::Kind::passage) {
            return carve(head);
        }
        if (visits_[node].search == search_) {
            continue;
        }
        visits_[node] = {search_, static_cast<std::uint8_t>(head.way), head.is_first};
        --most_nodes;
        for (const int turn : {0, 1, 3}) {
            offer(node, (head.way + turn) % 4,
                  head.cost + (turn == 0 ? straight_cost_ : turn_cost_), false);
        }
    }
    return std::nullopt;
}

void CorridorRouter::offer(GridPoint from, int way, int cost, bool is_first) {
    const Lattice& lattice = draft_.lattice;
    const GridPoint step = grid_steps[way];
    const GridPoint node = from + step;
    if (!lattice.nodes.contains(node) || visits_[node].search == search_ ||
        (!is_first && runs_alongside(from, step))) {
        return;
    }

    const Owner owner = draft_.owners[floor_][node];
    if (const Owner left = draft_.owners[floor_][from];
        left.kind == Owner::Kind::doorstep && left.index != room_ &&
        owner != Owner{Owner::Kind::room, left.index}) {
        return;
    }
    const bool is_doorstep = owner.kind == Owner::Kind::doorstep;
    if (is_doorstep &&
        !(owner.index == room_ ? is_first : accepts_({Owner::Kind::room, owner.index}))) {
        return;
    }

    int to_go = 0;
    if (owner.kind == Owner::Kind::nothing || is_doorstep) {
        if (!lattice.holds(lattice.block(node))) {
            return;
        }
        const GridPoint apart = glm::abs(node - glm::clamp(node, target_.min, target_.max - 1));
        cost += hardness_of(node);
        to_go = (apart.x + apart.y - 1) * node_cost;
    } else if (owner == Owner{Owner::Kind::room, room_} || !accepts_(owner)) {
        return;
    } else if (owner.kind == Owner::Kind::room) {
        const Room& room = draft_.layout.rooms[owner.index];
        const std::optional<Port> port = port_at(draft_, room, node, -step);
        if (!port) {
            return;
        }
        cost += cost_of(room, *port);
    }
    heads_.push_back({cost + to_go, cost, node.x, node.y, way, is_first});
    std::push_heap(heads_.begin(), heads_.end(), std::greater<>());
}

bool CorridorRouter::runs_alongside(GridPoint from, GridPoint step) const {
    const auto is_dug = [&](GridPoint node) {
        return draft_.owners[floor_].value_or(node, {}).kind == Owner::Kind::passage;
    };
    const GridPoint side = across(step);
    return (is_dug(from + side) && is_dug(from + side + step)) ||
           (is_dug(from - side) && is_dug(from - side + step));
}

int CorridorRouter::hardness_of(GridPoint node) const {
    const float winding = draft_.parameters.winding;
    Random random(rock_.derive(floor_ * draft_.lattice.nodes.max.y + node.y, node.x));
    return node_cost +
           (random.chance(winding * boulder_share) ? static_cast<int>(boulder_cost * winding) : 0);
}

int CorridorRouter::cost_of(const Room& room, const Port& port) const {
    const GridPoint twice_off =
        glm::abs((2 * port.door + 1 - room.bounds.min - room.bounds.max) * across(port.outward));
    const float winding = draft_.parameters.winding;
    Random random(room.id.derive(way_of(port.outward)));
    return (twice_off.x + twice_off.y) * off_centre_cost / 2 +
           static_cast<int>(random.uniform(0, port_spread) * winding * winding);
}

CorridorRouter::Dug CorridorRouter::carve(const Head& end) {
    const Lattice& lattice = draft_.lattice;
    Grid<Owner>& owners = draft_.owners[floor_];
    const GridPoint last(end.x, end.z);
    const bool merges = owners[last].kind == Owner::Kind::passage;
    Dug dug{owners[last], merges ? owners[last].index : static_cast<int>(draft_.passages.size())};

    // The nodes that are dug, backward, and the way into the first of them.
    std::vector<GridPoint> nodes;
    Visit visit{search_, static_cast<std::uint8_t>(end.way), end.is_first};
    GridPoint node = last - grid_steps[visit.way];
    for (; !visit.is_first; node -= grid_steps[visit.way]) {
        nodes.push_back(node);
        visit = visits_[node];
    }

    // Both ports are found before either is dug, since they may share a cell.
    const Port leaving =
        port_at(draft_, draft_.layout.rooms[room_], node, grid_steps[visit.way]).value();
    const std::optional<Port> arriving =
        merges ? std::nullopt
               : port_at(draft_, draft_.layout.rooms[dug.met.index], last, -grid_steps[end.way]);

    if (merges) {
        nodes.insert(nodes.begin(), last);
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const GridRect here = lattice.block(nodes[i]);
        const GridRect before = lattice.block(nodes[i > 0 ? i - 1 : 0]);
        open({glm::min(here.min, before.min), glm::max(here.max, before.max)});
        owners[nodes[i]] = {Owner::Kind::passage, dug.passage};
    }
    dug.length = static_cast<int>(nodes.size()) * lattice.pitch;

    dug.door = open_door(leaving);
    if (arriving) {
        const int door = arriving->door == leaving.door ? dug.door : open_door(*arriving);
        draft_.passages.push_back({dug.met.index, door});
        draft_.room_nodes[dug.met.index].passages.push_back(dug.passage);
    } else {
        ++draft_.passages[dug.passage].rooms;
    }
    widen(leaving, nodes.empty());
    if (arriving) {
        widen(*arriving, nodes.empty());
    }
    draft_.room_nodes[room_].passages.push_back(dug.passage);
    return dug;
}

int CorridorRouter::open_door(const Port& port) {
    open(GridRect::spanning(port.door, port.mouth));
    draft_.layout.floors[floor_][port.door] = Cell::door;
    draft_.layout.doors.push_back({{floor_, port.door}, -port.outward});
    return static_cast<int>(draft_.layout.doors.size()) - 1;
}

void CorridorRouter::widen(const Port& port, bool is_between_rooms) {
    const int along = port.outward.x != 0 ? 0 : 1;
    const GridPoint side = glm::abs(across(port.outward));
    const auto is_rock_beside_stub = [&](const GridRect& row) {
        bool is_rock = true;
        for (const GridPoint cell : GridRect{row.min - side, row.max + side}) {
            const Cell here = draft_.layout.at(floor_, cell);
            is_rock = is_rock &&
                      (cell * side == port.mouth * side ? here != Cell::room : here == Cell::solid);
        }
        return is_rock;
    };

    GridRect row = draft_.lattice.block(port.node);
    row.min[along] = port.mouth[along];
    row.max[along] = port.mouth[along] + 1;
    if (draft_.lattice.width == 1 || !draft_.lattice.holds(row)) {
        return;
    }

    // Between two rooms the mouth is shared, and may be wide already.
    const bool is_wide = draft_.layout.is_open(floor_, row.min) &&
                         draft_.layout.is_open(floor_, row.max - 1) && is_between_rooms;
    const bool may_widen = is_rock_beside_stub(row) &&
                           (!is_between_rooms || is_rock_beside_stub(row.moved(port.outward)));
    if (!is_wide && !may_widen) {
        return;
    }
    for (; !row.contains(port.door) && is_rock_beside_stub(row.moved(-port.outward));
         row = row.moved(-port.outward)) {
        open(row);
    }
}

void CorridorRouter::open(const GridRect& cells) {
    Grid<Cell>& floor = draft_.layout.floors[floor_];
    for (const GridPoint cell : cells) {
        floor[cell] = floor[cell] == Cell::solid ? Cell::corridor : floor[cell];
    }
    if (draft_.timeline != nullptr) {
        draft_.timeline->step(stage_, 1.5F);
        draft_.timeline->draw(PlanMark::patch(floor_, cells, inks::corridor));
        draft_.timeline->draw(PlanMark::patch(floor_, cells, inks::fresh), Timeline::Life::moment);
    }
}

}  // namespace undercroft
