#include "generators/levels/dungeon/stairs.h"

#include "generators/indoor/shapes.h"

namespace undercroft {

bool can_dig_well(const Draft& draft, int room, const Stair& stair, int reach) {
    const IndoorPlan& layout = draft.layout;
    const GridPoint landing = stair.head - stair.down;
    const GridRect needed = GridRect::spanning(stair.head, landing + stair.down * reach);
    if (!layout.holds(layout.rooms[room], landing) ||
        !has_wall_on_edge(layout.rooms[room], landing, -stair.down) ||
        !draft.lattice.holds(needed)) {
        return false;
    }

    for (const GridPoint cell : stair.cells().grown(1)) {
        const bool is_in_wall = (cell - landing) * stair.down == GridPoint(0);
        if (layout.is_open(stair.upper, cell) &&
            !(is_in_wall && layout.holds(layout.rooms[room], cell))) {
            return false;
        }
    }
    for (const GridPoint node : draft.lattice.claim(stair.cells())) {
        const Owner owner = draft.owners[stair.upper][node];
        if (owner.kind != Owner::Kind::nothing && owner != Owner{Owner::Kind::room, room}) {
            return false;
        }
    }
    return true;
}

std::optional<Stair> find_site(const Draft& draft, int index, int reach, Random& random) {
    const Room& room = draft.layout.rooms[index];
    std::array ways = grid_steps;
    random.shuffle(ways);

    const GridPoint middle = room.bounds.min + room.bounds.size() / 2;
    const int longest = std::max(room.bounds.size().x, room.bounds.size().y);
    for (int off = 0; off <= longest; ++off) {
        for (const GridPoint down : ways) {
            const GridPoint along = across(down) * outward_from_middle(off);
            const GridPoint landing =
                glm::clamp(middle + along + down * longest, room.bounds.min, room.bounds.max - 1);
            if (const Stair stair{room.floor, landing + down, down};
                can_dig_well(draft, index, stair, reach)) {
                return stair;
            }
        }
    }
    return std::nullopt;
}

void mark_start_and_exit(IndoorPlan& layout) {
    const Stair& first = layout.stairs.front();
    const Stair& last = layout.stairs.back();
    std::erase_if(layout.markers, [](const Marker& it) {
        return it.kind == Marker::Kind::start || it.kind == Marker::Kind::exit;
    });
    layout.markers.insert(layout.markers.begin(),
                          {{Marker::Kind::start, {0, first.foot() + first.down}, first.down},
                           {Marker::Kind::exit, {last.upper, last.foot()}, last.down}});
}

Stair choose_entrance(const Lattice& lattice, Seed seed) {
    Random random(seed);
    const GridRect& interior = lattice.interior;
    const GridPoint down = grid_steps[random.index(grid_steps.size())];
    const int along = down.x != 0 ? 0 : 1;

    GridPoint head;
    head[along] = down[along] > 0 ? interior.min[along] : interior.max[along] - 1;
    head[1 - along] = random.between(interior.min[1 - along] + 1, interior.max[1 - along] - 2);
    return {-1, head, down};
}

void dig_well(Draft& draft, const Stair& stair, int floor, int room) {
    draft.layout.floors[floor].fill(stair.cells(), Cell::stairs);
    draft.owners[floor].fill(draft.lattice.claim(stair.cells()), {Owner::Kind::room, room});
    if (draft.timeline != nullptr) {
        draft.timeline->step(floor == stair.upper ? "Corridors" : "Rooms");
        draft.timeline->draw(PlanMark::patch(floor, stair.cells(), inks::stairs));
    }
}

bool add_stair_down(Draft& draft, int floor, Seed seed) {
    std::vector<std::pair<int, int>> farthest_first;
    for (auto room = draft.order.rbegin();
         room != draft.order.rend() && draft.layout.rooms[*room].floor == floor; ++room) {
        if (!draft.layout.rooms[*room].pin) {
            farthest_first.emplace_back(-draft.room_nodes[*room].distance, *room);
        }
    }
    std::sort(farthest_first.begin(), farthest_first.end());

    Random random(seed);
    const bool is_last = floor + 1 == draft.parameters.floors;
    // The room below is better for having space to be wider than the gaps between the lattice's
    // lines.
    for (const int reach : {stair_reach_cells + draft.lattice.pitch, stair_reach_cells}) {
        for (const auto& [nearness, room] : farthest_first) {
            if (const std::optional<Stair> stair =
                    find_site(draft, room, is_last ? well_cells : reach, random)) {
                draft.layout.stairs.push_back(*stair);
                draft.exit_room = room;
                dig_well(draft, *stair, floor, room);
                return true;
            }
        }
    }
    return false;
}

}  // namespace undercroft
