#include "app/export/plans/players_view.h"

#include "engine/scene/refit.h"
#include "generators/editing/objects.h"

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
    for (const Door& door : scene.doors) {
        if (!door.is_secret && door.key.empty()) {
            continue;
        }
        Instance disguise = door.is_secret || plain_doors.empty()
                                ? door.shut
                                : refitted(door.shut, plain_doors.front(), kit);
        disguise.tint = glm::vec3(1);
        changes.taken.insert(door.shut.id);
        changes.added.push_back({{}, disguise, door.is_secret ? Use::none : Use::door});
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
