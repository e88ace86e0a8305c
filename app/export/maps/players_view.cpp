#include "app/export/maps/players_view.h"

#include "generators/level/objects.h"
#include "generators/level/refit.h"

namespace undercroft {

Edits without_spawns(Edits edits) {
    std::erase_if(edits, [](const Edit& edit) {
        const auto* const own = std::get_if<PlanEdit>(&edit);
        return own != nullptr && own->kind == PlanEdit::Kind::add_spawn;
    });
    return edits;
}

Scene without_secrets(const Scene& scene, const Kit& kit) {
    const std::vector<PieceIndex> plain_doors = kit.with_role(Role::door);
    ChunkChanges changes;
    for (const Actor& door : scene.actors) {
        if (!door.is_barrier) {
            continue;
        }
        Instance disguise = is_secret_door(door) || plain_doors.empty()
                                ? door.rest
                                : refitted(door.rest, plain_doors.front(), kit);
        disguise.tint = glm::vec3(1);
        changes.taken.insert(door.rest.id);
        changes.added.push_back({{}, disguise, is_secret_door(door) ? Use::none : Use::door});
    }
    for (const Instance& instance : scene.instances) {
        if (const Piece& piece = kit.pieces[instance.piece];
            piece.role == Role::key || piece.has_tag(sigil_tag)) {
            changes.taken.insert(instance.id);
        }
    }
    return changes.taken.empty() ? scene : with_changes(scene, changes, kit);
}

}  // namespace undercroft
