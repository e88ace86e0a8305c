#include "generators/indoor/dressing/dress_chunk.h"

#include "generators/indoor/dressing/border_rooms.h"
#include "generators/indoor/dressing/chunk_cutter.h"
#include "generators/indoor/dressing/dress.h"
#include "generators/indoor/tracing/trace_spaces.h"

namespace undercroft {
namespace {

/// In a level of many rooms, a prop rule's counts are for a room of this area, and scale with the
/// square root of a room's own, as its walls do.
constexpr float reference_room_m2 = 240;

std::vector<Placed> dress_space(const Space& space, const Dressing& dressing) {
    const glm::vec2 size = space.interior ? space.interior->area.size() : glm::vec2(0);
    Notices ignored;  // Among many rooms, some are always too small for a rule's minimum.
    std::vector<Placed> pieces = dress(space, dressing.style, Flooring::tiles, dressing.kit,
                                       ignored, std::sqrt(size.x * size.y / reference_room_m2));
    if (!dressing.stone_tint) {
        return pieces;
    }

    const GridPoint first_cell = cell_holding(on_plan(space.origin), cell_size_m);
    for (Placed& placed : pieces) {
        const Role role = dressing.kit.pieces[placed.instance.piece].role;
        if (role == Role::wall || role == Role::doorway || role == Role::pillar ||
            role == Role::floor) {
            placed.instance.tint *=
                dressing.stone_tint(first_cell + cell_holding(placed.anchor, cell_size_m));
        }
    }
    return pieces;
}

int count_chunks_under(const Space& room) {
    const Rect area = room.interior.value().area.moved(on_plan(room.origin)).grown(-1);
    return GridRect::under(area, chunk_size_m).area();
}

}  // namespace

std::shared_ptr<const Scene> dress_chunk(const IndoorPlan& layout, const Nearby& around,
                                         ChunkCoord chunk, const Dressing& dressing) {
    ChunkCutter cutter(dressing.kit, layout.origin, chunk);
    for (const Space& space :
         trace_spaces(layout, around, layout.cells_of({chunk, chunk}), dressing.seed)) {
        const auto dress_it = [&] { return dress_space(space, dressing); };
        const int chunks =
            space.interior && dressing.border_rooms != nullptr ? count_chunks_under(space) : 1;
        if (chunks > 1) {
            cutter.add(*dressing.border_rooms->take(space.id, chunks, dress_it), space);
        } else {
            cutter.add(dress_it(), space);
        }
    }
    return cutter.take(chunk);
}

}  // namespace undercroft
