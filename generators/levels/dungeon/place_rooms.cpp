#include "generators/levels/dungeon/place_rooms.h"

#include "generators/indoor/shapes.h"
#include "generators/levels/dungeon/pinned_rooms.h"
#include "generators/levels/dungeon/ports.h"
#include "generators/levels/dungeon/stairs.h"

namespace undercroft {
namespace {

constexpr int tries_per_room = 30;
constexpr int tries_at_full_size = 14;
constexpr int tries_per_smaller_size = 4;

/// After this many rooms in a row find no place, the floor is full.
constexpr int max_misses = 12;

/// The timeline shows only the first few tries of each room.
constexpr int tries_shown = 3;

Shape draw_shape(const ShapeWeights& it, Random& random) {
    const std::array weights{it.rectangles,  it.l_shapes,       it.crosses,
                             it.round_rooms, it.pillared_halls, it.caves};
    return static_cast<Shape>(random.weighted(weights));  // The first, if all are 0.
}

/// Halls and caves need space to show their shape, and may be half as long again.
GridPoint draw_size(Shape shape, int room_size, int smallest, Random& random) {
    const bool is_grand = shape == Shape::pillared || shape == Shape::cave;
    const int longest = std::max(smallest, is_grand ? room_size * 3 / 2 : room_size);
    const int shortest = shape == Shape::rectangle ? (longest + 1) / 2 : (2 * longest + 2) / 3;
    const int length = random.between(std::max(shortest, smallest), longest);
    if (shape == Shape::round || shape == Shape::cross) {
        return GridPoint(std::min(length + 1, longest));  // An even size loses a cell.
    }

    const int narrowest = std::max(smallest, (length * 3 + 2) / 5);
    const int widest = std::max(narrowest, is_grand ? length - 2 : length);
    int breadth = random.between(narrowest, widest);
    if (shape == Shape::pillared) {
        breadth = std::max(3, (breadth - 1) | 1);  // A door can then be on its axis.
    } else if (shape == Shape::cave || shape == Shape::l_shape) {
        breadth = std::min(length, breadth + 1);  // Some of it is cut away.
    }
    return random.chance(0.5F) ? GridPoint(length, breadth) : GridPoint(breadth, length);
}

GridRect draw_bounds(const Lattice& lattice, Shape shape, GridPoint size, Random& random) {
    GridPoint corner;
    for (const int axis : {0, 1}) {
        corner[axis] =
            random.between(lattice.interior.min[axis], lattice.interior.max[axis] - size[axis]);
    }
    return onto_lines(lattice, shape, {corner, corner + size});
}

/// Fails if the room's shape leaves it fewer than `least_ports` places for doors.
bool add_room(Draft& draft, int floor, const GridRect& bounds, Shape shape,
              std::size_t least_ports) {
    // A room is named by its place, so an id never passes to another room.
    const Seed id = draft.seed.derive("room")
                        .derive(floor)
                        .derive(bounds.min.x, bounds.min.y)
                        .derive(bounds.max.x, bounds.max.y);
    const Room room{id, floor, bounds, shape};
    Grid<Cell>& cells = draft.layout.floors[floor];
    hollow_out(room, draft.layout);
    if (ports_of(draft, room).size() < least_ports) {
        cells.fill(bounds, Cell::solid);
        return false;
    }

    enrol_room(draft, room);
    return true;
}

bool scatter_one(Draft& draft, int floor, Random& random) {
    const Lattice& lattice = draft.lattice;
    const int smallest = lattice.pitch;  // Any smaller, and it might lie between the lines.
    const Shape wanted_shape = draw_shape(draft.parameters.shapes, random);
    GridPoint wanted = draw_size(wanted_shape, draft.parameters.room_size, smallest, random);
    wanted = glm::min(wanted, lattice.interior.size());

    for (int attempt = 0; attempt < tries_per_room; ++attempt) {
        if (attempt >= tries_at_full_size && attempt % tries_per_smaller_size == 0) {
            wanted = glm::max(wanted - glm::max(wanted / 4, 1), smallest);
        }
        const std::optional<GridPoint> size = size_for(wanted_shape, wanted);
        const Shape shape = size ? wanted_shape : Shape::rectangle;
        const GridRect bounds = draw_bounds(lattice, shape, size.value_or(wanted), random);
        if (is_unclaimed(draft, floor, bounds) && add_room(draft, floor, bounds, shape, 2)) {
            return true;
        }
        if (draft.timeline != nullptr && attempt < tries_shown) {
            draft.timeline->step("Rooms");
            draft.timeline->draw(PlanMark::patch(floor, bounds, inks::dropped),
                                 Timeline::Life::moment);
        }
    }
    return false;
}

/// A rectangle with the stair on its axis. It is kept narrow enough that another stair and the room
/// below it always fit at one of its sides.
GridRect arrival_bounds(const Draft& draft, const Stair& stair, Random& random) {
    const GridRect& interior = draft.lattice.interior;
    const GridPoint side = glm::abs(across(stair.down));
    const int room_size = draft.parameters.room_size;
    const int widest = std::min(room_size, (side.x != 0 ? interior.size().x : interior.size().y) -
                                               2 * stair_reach_cells + 1);

    const int least = std::max(draft.lattice.pitch, room_size / 2);
    const int length = random.between(least, std::max(least, room_size * 3 / 4));
    const int half_width = std::min(random.between(least, least + 1), widest - 1) / 2;
    const GridPoint first = stair.foot() + stair.down;
    return GridRect::spanning(first - side * half_width,
                              first + stair.down * (length - 1) + side * half_width)
        .clipped(interior);
}

}  // namespace

bool is_unclaimed(const Draft& draft, int floor, const GridRect& cells) {
    for (const GridPoint node : draft.lattice.claim(cells)) {
        if (draft.owners[floor][node].kind != Owner::Kind::nothing) {
            return false;
        }
    }
    return draft.lattice.holds(cells);
}

void hollow_out(const Room& room, IndoorPlan& layout) {
    const Grid<Cell> own = cells_of_shape(room);
    for (const GridPoint cell : room.bounds) {
        layout.floors[room.floor][cell] = own[cell];
    }
}

void enrol_room(Draft& draft, const Room& room) {
    draft.owners[room.floor].fill(draft.lattice.claim(room.bounds),
                                  {Owner::Kind::room, draft.room_count()});
    draft.layout.rooms.push_back(room);
    draft.room_nodes.emplace_back();
    if (draft.timeline != nullptr) {
        draft.timeline->step("Rooms");
        for (const GridPoint cell : room.bounds) {
            if (draft.layout.holds(room, cell)) {
                draft.timeline->draw(PlanMark::patch(room.floor, {cell, cell + 1}, inks::room));
            }
        }
    }
}

GridRect onto_lines(const Lattice& lattice, Shape shape, const GridRect& bounds) {
    if (shape != Shape::round && shape != Shape::cross) {
        return bounds;
    }
    const GridPoint middle = bounds.min + bounds.size() / 2;
    return bounds.moved(lattice.line((middle - 1) / lattice.pitch) - middle);
}

void place_rooms(Draft& draft, int floor, int count, Seed seed) {
    Random random(seed);
    const Stair stair = draft.layout.stairs.back();
    add_room(draft, floor, arrival_bounds(draft, stair, random), Shape::rectangle, 0);
    dig_well(draft, stair, floor, draft.room_count() - 1);

    for (int placed = 1 + place_pinned_rooms(draft, floor), misses = 0;
         placed < count && misses < max_misses;) {
        const bool fits = scatter_one(draft, floor, random);
        placed += fits ? 1 : 0;
        misses = fits ? 0 : misses + 1;
    }
}

}  // namespace undercroft
