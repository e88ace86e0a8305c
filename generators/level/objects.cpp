#include "generators/level/objects.h"

#include "engine/collision/merge_colliders.h"
#include "engine/core/text.h"
#include "generators/level/refit.h"

namespace undercroft {
namespace {

using Kind = ObjectEdit::Kind;
using SceneOf = std::function<std::shared_ptr<const Scene>(ChunkCoord)>;

/// An object that has moved further than this, on the plan, is taken for another.
constexpr double same_place_m = 1;

/// No object's anchor lies further than this outside its chunk.
constexpr double overhang_m = 8;

Object object_in(ChunkCoord chunk, const Scene& scene, const Instance& instance) {
    const Actor* const actor = scene.find_actor(instance.id);
    return actor != nullptr ? Object{chunk, instance, use_of(*actor), actor->name}
                            : Object{chunk, instance};
}

/// Its own comes first.
std::vector<ChunkCoord> chunks_near(glm::dvec3 place) {
    std::vector<ChunkCoord> chunks = ChunkRange{ChunkCoord::containing(place - overhang_m),
                                                ChunkCoord::containing(place + overhang_m)}
                                         .chunks();
    std::iter_swap(chunks.begin(),
                   std::find(chunks.begin(), chunks.end(), ChunkCoord::containing(place)));
    return chunks;
}

/// A wall is the same wall whichever variant is drawn for it. A barrel is not a crate.
bool is_same_thing(const Piece& named, const Piece& found) {
    return &named == &found ||
           (are_variants(named, found) && found.role != Role::prop && !is_wild(found.role));
}

std::optional<Object> find_target(const ObjectEdit& edit, const Kit& kit, const SceneOf& scene_of) {
    const ObjectName& name = edit.target.value();
    const std::optional<PieceIndex> piece = piece_named(name.piece, kit);
    for (const ChunkCoord chunk : chunks_near(name.place)) {
        std::optional<Object> found = Object::find(chunk, *scene_of(chunk), name.id);
        if (!found) {
            continue;
        }
        // What is placed stays where it is, so it matters only that its floor is still there.
        const bool is_same =
            edit.kind == Kind::place ||
            (piece && is_same_thing(kit.pieces[*piece], kit.pieces[found->instance.piece]) &&
             glm::length(wide_on_plan(found->place(kit) - name.place)) <= same_place_m);
        return is_same ? found : std::nullopt;
    }
    return std::nullopt;
}

/// It changes chunk only if it has to.
Object moved(Object object, glm::dvec3 move, const Kit& kit,
             const std::optional<ChunkRange>& extent) {
    const glm::dvec3 place = object.place(kit) + move;
    const std::vector<ChunkCoord> near = chunks_near(place);
    ChunkCoord home =
        std::count(near.begin(), near.end(), object.chunk) > 0 ? object.chunk : near.front();
    home = extent ? extent->nearest(home) : home;
    object.instance.position += glm::vec3(move + (object.chunk.corner() - home.corner()));
    object.chunk = home;
    return object;
}

Object placed(const ObjectEdit& edit, PieceIndex piece, const Kit& kit,
              const std::optional<ChunkRange>& extent, const SceneOf& scene_of) {
    const ChunkCoord under = ChunkCoord::containing(edit.move);
    Object object{extent ? extent->nearest(under) : under,
                  {.id = edit.id, .piece = piece, .yaw = wrap_degrees(edit.turn)}};
    glm::vec3 place(edit.move - object.chunk.corner());
    if (const std::shared_ptr<const Scene> scene = edit.target ? nullptr : scene_of(object.chunk);
        scene && scene->ground) {
        place.y += surface_at(scene->ground->heights, scene->ground->area().nearest(on_plan(place)))
                       .height;
    }
    object.instance.position = place - anchor_of(object.instance, kit);
    return object;
}

}  // namespace

std::optional<PieceIndex> piece_named(const std::string& name, const Kit& kit) {
    const auto found = std::find_if(kit.pieces.begin(), kit.pieces.end(),
                                    [&](const Piece& it) { return same_name(it.name, name); });
    return found != kit.pieces.end() ? std::optional<PieceIndex>(found - kit.pieces.begin())
                                     : std::nullopt;
}

std::optional<Object> Object::find(ChunkCoord chunk, const Scene& scene, std::uint64_t id) {
    const auto found = std::find_if(scene.instances.begin(), scene.instances.end(),
                                    [&](const Instance& it) { return it.id == id; });
    return found != scene.instances.end() ? std::optional(object_in(chunk, scene, *found))
                                          : std::nullopt;
}

glm::dvec3 Object::place(const Kit& kit) const {
    return chunk.corner() + glm::dvec3(anchor_of(instance, kit));
}

ObjectName Object::name(const Kit& kit) const {
    return {instance.id, kit.pieces[instance.piece].name, glm::round(place(kit) * 1000.0) / 1000.0};
}

std::vector<ChunkCoord> chunks_read_for(const ObjectEdit& edit) {
    return chunks_near(edit.target ? edit.target->place : edit.move);
}

ObjectOutcome resolve(const ObjectEdit& edit, const Kit& kit,
                      const std::optional<ChunkRange>& extent, const SceneOf& scene_of) {
    const auto refused = [&](std::string cause) {
        return ObjectOutcome{edit, {}, {}, std::move(cause)};
    };
    const std::optional<PieceIndex> piece = piece_named(edit.piece, kit);
    if (!piece && (!edit.piece.empty() || edit.kind == Kind::place)) {
        return refused("The kit has no piece " + quote(edit.piece) + ".");
    }
    const std::optional<Object> target =
        edit.target ? find_target(edit, kit, scene_of) : std::nullopt;
    if (edit.target && !target) {
        return refused(edit.kind == Kind::place
                           ? "The floor that it stood on is gone."
                           : "That " + quote(edit.target->piece) + " is not in this level.");
    }
    if (const ChunkCoord near = chunks_read_for(edit).front();
        edit.is_new() && Object::find(near, *scene_of(near), edit.id)) {
        return refused("Another object has that id.");
    }
    if (edit.kind == Kind::place) {
        return {edit, {}, placed(edit, *piece, kit, extent, scene_of)};
    }
    if (edit.kind == Kind::remove) {
        return {edit, target};
    }

    Object result = *target;
    if (piece && !are_variants(kit.pieces[*piece], kit.pieces[result.instance.piece])) {
        return refused(quote(edit.piece) + " cannot stand in for " + quote(edit.target->piece) +
                       ".");
    }
    result.instance = turned(refitted(result.instance, piece.value_or(result.instance.piece), kit),
                             edit.turn, kit);
    result.instance.id = edit.id;
    return {edit, edit.is_new() ? std::nullopt : target, moved(result, edit.move, kit, extent)};
}

Scene with_changes(const Scene& scene, const ChunkChanges& changes, const Kit& kit) {
    Scene result{.detail = scene.detail};
    result.instances.reserve(scene.instances.size() + changes.added.size());
    for (const Instance& instance : scene.instances) {
        if (!changes.taken.contains(instance.id)) {
            const Object kept = object_in({}, scene, instance);
            add_piece(result, kept.instance, kit, kept.use, kept.key);
        }
    }
    for (const Object& object : changes.added) {
        add_piece(result, object.instance, kit, object.use, object.key);
    }
    for (const OrientedBox& barrier : scene.barriers) {
        result.add_barrier(barrier);
    }
    if (scene.ground) {
        result.set_ground(*scene.ground);
    }

    result.colliders = scene.detail <= ChunkDetail::surface ? merge_colliders(result.colliders)
                                                            : std::vector<OrientedBox>();
    if (scene.detail == ChunkDetail::far) {
        result.lights.clear();
    }
    return result;
}

}  // namespace undercroft
