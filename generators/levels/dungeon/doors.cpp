#include "generators/levels/dungeon/doors.h"

namespace undercroft {

void hang_plain_doors(Draft& draft) {
    const Seed seed = draft.seed.derive("doors");
    for (DoorPlan& door : draft.layout.doors) {
        const auto [floor, cell] = door.place;
        const Owner owner = draft.owners[floor][(cell + door.towards - 1) / draft.lattice.pitch];
        if (door.kind == DoorKind::open && draft.layout.rooms[owner.index].shape != Shape::cave &&
            Random(seed.derive(floor).derive(cell.x, cell.y)).chance(draft.parameters.doors)) {
            door.kind = DoorKind::plain;
        }
    }
}

}  // namespace undercroft
