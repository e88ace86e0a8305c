#include "generators/levels/dungeon/editing/plan_editor.h"

#include <bitset>
#include <numeric>

#include "generators/levels/dungeon/corridor_router.h"
#include "generators/levels/dungeon/stairs.h"
#include "generators/levels/dungeon/treasure.h"

namespace undercroft {
namespace {

constexpr int any_length = std::numeric_limits<int>::max();
constexpr const char* no_way =
    "There is no way left to dig a corridor. Leave more rock round the rooms.";

bool is_dug(Cell cell) {
    return cell == Cell::corridor || cell == Cell::door;
}

bool bars_the_way(DoorKind kind) {
    return kind == DoorKind::locked || kind == DoorKind::secret;
}

}  // namespace

PlanEditor::PlanEditor(IndoorPlan from, int of_floor, const DungeonParameters& parameters,
                       Seed seed)
    : draft{parameters, seed, nullptr}, floor(of_floor) {
    layout = std::move(from);
    draft.owners.resize(layout.floors.size());
    stake_out();
}

void PlanEditor::stake_out() {
    const Lattice& lattice = draft.lattice;
    Grid<Owner>& owners = draft.owners[floor] = Grid<Owner>(lattice.nodes, {});

    // The corridors that there are already all count as passage 0.
    draft.passages.assign(1, {});
    draft.room_nodes.assign(layout.rooms.size(), {});
    const Grid<Cell>& cells = layout.floors[floor];
    for (int row = lattice.nodes.min.y; row < lattice.nodes.max.y; ++row) {
        Owner* owner = &owners[{lattice.nodes.min.x, row}];
        const Cell* const first = &cells[lattice.line({lattice.nodes.min.x, row})];
        for (std::ptrdiff_t column = 0; column < lattice.nodes.size().x; ++column, ++owner) {
            owner->kind =
                is_dug(first[column * lattice.pitch]) ? Owner::Kind::passage : Owner::Kind::nothing;
        }
    }
    for (int room = 0; room < draft.room_count(); ++room) {
        if (layout.rooms[room].floor == floor && !layout.rooms[room].bounds.empty()) {
            owners.fill(lattice.claim(layout.rooms[room].bounds), {Owner::Kind::room, room});
        }
    }
    for (const Stair& stair : layout.stairs) {
        if (const int room = room_at(stair); room >= 0) {
            owners.fill(lattice.claim(stair.cells()), {Owner::Kind::room, room});
        }
    }

    // Nothing may pass the end of a closet.
    for (const DoorPlan& door : layout.doors) {
        for (const GridPoint node : door.place.floor == floor
                                        ? lattice.claim({door.place.cell, door.place.cell + 1})
                                        : GridRect{}) {
            if (owners[node].kind == Owner::Kind::nothing) {
                owners[node] = {Owner::Kind::room, room_holding(door.place.cell + door.towards)};
            }
        }
    }
}

int PlanEditor::room_at(const Stair& stair) const {
    return stair.upper == floor       ? room_holding(stair.head - stair.down)
           : stair.upper + 1 == floor ? room_holding(stair.foot() + stair.down)
                                      : -1;
}

int PlanEditor::room_holding(GridPoint cell) const {
    return layout.at(floor, cell) == Cell::room
               ? draft.owners[floor][(cell - 1) / draft.lattice.pitch].index
               : -1;
}

std::vector<GridPoint> PlanEditor::flood(GridPoint start, Grid<std::uint8_t>& seen) const {
    std::vector<GridPoint> cells{start};
    seen[start] = 1;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const GridPoint step : grid_steps) {
            const GridPoint cell = cells[next] + step;
            if (is_dug(layout.at(floor, cell)) && std::exchange(seen[cell], 1) == 0) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

PlanEditor::Network PlanEditor::network_of(const std::vector<GridPoint>& cells) const {
    Network network;
    for (const GridPoint cell : cells) {
        for (std::size_t way = 0; way < grid_steps.size() && layout.at(floor, cell) == Cell::door;
             ++way) {
            if (const int room = room_holding(cell + grid_steps[way]); room >= 0) {
                network.push_back({room});
            }
        }
    }
    return network;
}

void PlanEditor::take_up_round(int room) {
    take_up(layout.rooms[room].bounds.grown(1), room);
}

void PlanEditor::take_up_under(const GridRect& cells) {
    const GridRect claim = draft.lattice.claim(cells);
    take_up(
        GridRect{draft.lattice.block(claim.min).min, draft.lattice.block(claim.max - 1).max}.grown(
            1),
        -1);
}

void PlanEditor::take_up(const GridRect& area, int beside_room) {
    const std::size_t before = networks.size();
    Grid<std::uint8_t> seen(layout.area(), 0);
    for (const GridPoint start : area) {
        const auto leads_in = [&](GridPoint step) {
            return room_holding(start + step) == beside_room;
        };
        if (!is_dug(layout.at(floor, start)) ||
            (beside_room >= 0 && std::none_of(grid_steps.begin(), grid_steps.end(), leads_in))) {
            continue;
        }
        const std::vector<GridPoint> cells = flood(start, seen);
        Network& network = networks.emplace_back(network_of(cells));
        for (const GridPoint cell : cells) {
            layout.floors[floor][cell] = Cell::solid;
        }
        std::erase_if(layout.doors, [&](const DoorPlan& door) {
            const bool is_gone = !layout.is_open(door.place.floor, door.place.cell);
            for (Entrance& entrance : network) {
                if (is_gone && entrance.room == room_holding(door.place.cell + door.towards)) {
                    entrance = {entrance.room, door.kind, door.key};
                }
            }
            return is_gone;
        });
    }
    if (networks.size() > before) {
        stake_out();
    }
}

void PlanEditor::relay() {
    for (Network& network : networks) {
        // As they were first dug: outward from the start.
        std::sort(network.begin(), network.end(), [](const Entrance& a, const Entrance& b) {
            return std::tuple(a.room, b.kind, a.key) < std::tuple(b.room, a.kind, b.key);
        });
        network.erase(
            std::unique(network.begin(), network.end(),
                        [](const Entrance& a, const Entrance& b) { return a.room == b.room; }),
            network.end());
    }
    std::erase_if(networks, [](const Network& it) { return it.size() < 2; });
    std::stable_sort(networks.begin(), networks.end(),
                     [](const Network& a, const Network& b) { return a[1].room < b[1].room; });

    for (const Network& network : std::exchange(networks, {})) {
        const std::size_t first_door = layout.doors.size();
        dig(network);
        hang_doors(network, first_door);
    }
}

void PlanEditor::dig(const Network& network) {
    const auto first_passage = static_cast<int>(draft.passages.size());
    CorridorRouter router(draft, "");
    for (auto next = network.begin() + 1; next != network.end(); ++next) {
        const auto is_own_passage = [&](Owner owner) {
            return owner.kind == Owner::Kind::passage && owner.index >= first_passage;
        };
        const auto is_usual = [&](Owner owner) {
            return next == network.begin() + 1
                       ? owner == Owner{Owner::Kind::room, network.front().room}
                       : is_own_passage(owner);
        };

        // A second door into a room is as good as the first, unless that one is locked or secret.
        const auto will_do = [&](Owner owner) {
            return is_own_passage(owner) ||
                   std::any_of(network.begin(), next, [&](const Entrance& it) {
                       return owner == Owner{Owner::Kind::room, it.room} && !bars_the_way(it.kind);
                   });
        };
        if (!router.dig(next->room, network.front().room, is_usual, any_length) &&
            !router.dig(next->room, network.front().room, will_do, any_length)) {
            throw DoesNotFit(no_way);
        }
    }
}

/// Where one cell parts two rooms, it gets the stouter of their doors.
void PlanEditor::hang_doors(const Network& network, std::size_t first_door) {
    for (const Entrance& entrance : network) {
        for (DoorPlan& door : std::span(layout.doors).subspan(first_door)) {
            const auto* const step = std::find_if(
                grid_steps.begin(), grid_steps.end(),
                [&](GridPoint it) { return room_holding(door.place.cell + it) == entrance.room; });
            if (step != grid_steps.end()) {
                door = entrance.kind > door.kind
                           ? DoorPlan{door.place, *step, entrance.kind, entrance.key}
                           : door;
                break;
            }
        }
    }
}

void PlanEditor::connect(int room, int other) {
    // The corridors that the other room opens on become passage 1, unless a door bars them from it.
    draft.passages.resize(2);
    Grid<std::uint8_t> seen(layout.area(), 0);
    for (const DoorPlan& door : layout.doors) {
        if (door.place.floor == floor && !bars_the_way(door.kind) &&
            room_holding(door.place.cell + door.towards) == other) {
            std::ignore = flood(door.place.cell, seen);
        }
    }
    for (const GridPoint node : draft.lattice.nodes) {
        Owner& owner = draft.owners[floor][node];
        owner.index =
            owner.kind == Owner::Kind::passage ? seen[draft.lattice.line(node)] : owner.index;
    }

    const auto accepts = [&](Owner owner) {
        return owner.index == (owner.kind == Owner::Kind::room ? other : 1);
    };
    if (!CorridorRouter(draft, "").dig(room, other, accepts, any_length)) {
        throw DoesNotFit(
            "No corridor fits between those rooms. It needs rock on both sides, and can enter a "
            "round room only on its axes.");
    }
}

void PlanEditor::join_nearest(int room) {
    if (!CorridorRouter(draft, "").dig(
            room, room, [](Owner) { return true; }, any_length)) {
        throw DoesNotFit(no_way);
    }
}

IndoorPlan PlanEditor::finish() {
    mend_markers();
    relink();

    const auto gone = std::find_if(layout.rooms.begin(), layout.rooms.end(),
                                   [](const Room& it) { return it.bounds.empty(); });
    if (gone != layout.rooms.end()) {
        const auto index = static_cast<int>(gone - layout.rooms.begin());
        layout.rooms.erase(gone);
        for (Link& link : layout.links) {
            link = {link.from - (link.from > index ? 1 : 0), link.to - (link.to > index ? 1 : 0),
                    link.kind};
        }
    }
    return std::move(layout);
}

void PlanEditor::mend_markers() {
    std::vector<Marker> markers;
    std::bitset<key_colours.size()> has_key;
    for (const Marker& marker : layout.markers) {
        const int room = marker.place.floor == floor ? room_holding(marker.place.cell) : -1;
        if (marker.kind == Marker::Kind::chest && room >= 0) {
            const std::vector<GridPoint> by_doors = layout.cells_by_doors(layout.rooms[room]);
            const bool may_stay =
                takes_chest(layout, layout.rooms[room], marker.place.cell, marker.facing) &&
                std::count(by_doors.begin(), by_doors.end(), marker.place.cell) == 0;
            if (const std::optional<Marker> chest =
                    may_stay ? marker : chest_marker(layout, layout.rooms[room])) {
                markers.push_back(*chest);
            }
        } else if (marker.kind != Marker::Kind::lock) {
            markers.push_back(marker);
        }
        if (marker.kind == Marker::Kind::key) {
            has_key.set(marker.key);
        }
    }

    // A key and its lock go together.
    std::bitset<key_colours.size()> has_lock;
    for (DoorPlan& door : layout.doors) {
        if (door.kind == DoorKind::locked && has_key[door.key]) {
            has_lock.set(door.key);
            markers.push_back({Marker::Kind::lock, door.place, door.towards, door.key});
        } else if (door.kind == DoorKind::locked) {
            door = {door.place, door.towards, DoorKind::plain};
        }
    }
    std::erase_if(markers, [&](const Marker& it) {
        return it.kind == Marker::Kind::key && !has_lock[it.key];
    });
    layout.markers = std::move(markers);
    mark_start_and_exit(layout);
}

/// Each network links its first room to each of the others.
void PlanEditor::relink() {
    std::erase_if(layout.links, [&](const Link& it) {
        return it.kind != Link::Kind::stairs && layout.rooms[it.from].floor == floor;
    });
    for (Link& link : layout.links) {
        if (link.kind == Link::Kind::stairs && layout.rooms[link.from].floor == floor) {
            link.from = room_at(layout.stairs[floor + 1]);
        } else if (link.kind == Link::Kind::stairs && layout.rooms[link.to].floor == floor) {
            link.to = room_at(layout.stairs[floor]);
        }
    }

    std::vector<std::pair<int, int>> pairs;
    Grid<std::uint8_t> seen(layout.area(), 0);
    for (const DoorPlan& door : layout.doors) {
        if (door.place.floor == floor && seen[door.place.cell] == 0) {
            const Network network = network_of(flood(door.place.cell, seen));
            const int first = std::min_element(network.begin(), network.end(),
                                               [](const Entrance& a, const Entrance& b) {
                                                   return a.room < b.room;
                                               })
                                  ->room;
            for (const Entrance& entrance : network) {
                pairs.emplace_back(entrance.room, first);
            }
        }
    }
    std::sort(pairs.begin(), pairs.end());

    // A link between rooms that are joined already closes a loop.
    std::vector<int> leaders(layout.rooms.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](int room) {
        while (leaders[room] != room) {
            room = leaders[room] = leaders[leaders[room]];
        }
        return room;
    };
    for (const auto& [room, first] : pairs) {
        if (room != first) {
            layout.links.push_back(
                {first, room,
                 leader_of(room) == leader_of(first) ? Link::Kind::loop : Link::Kind::tree});
            leaders[leader_of(room)] = leader_of(first);
        }
    }
}

}  // namespace undercroft
