#pragma once

#include <functional>
#include <set>

#include "engine/scene/chunk_source.h"
#include "generators/kit/placing.h"
#include "generators/level/edit.h"

namespace undercroft {

/// As an edit names it, in any spelling.
std::optional<PieceIndex> piece_named(const std::string& name, const Kit& kit);

/// An instance, with what the walker can do with it.
struct Object {
    /// Nothing if the scene has no instance with that id.
    static std::optional<Object> find(ChunkCoord chunk, const Scene& scene, std::uint64_t id);

    ChunkCoord chunk;
    Instance instance;
    Use use = Use::none;
    std::string key;  ///< That it is, or that it needs.

    [[nodiscard]] glm::dvec3 place(const Kit& kit) const;

    /// Its place is rounded to the millimetre.
    [[nodiscard]] ObjectName name(const Kit& kit) const;

    bool operator==(const Object&) const = default;
};

/// What an edit of an object comes to in one level.
struct ObjectOutcome {
    ObjectEdit edit;
    std::optional<Object> taken;
    std::optional<Object> added;
    std::string refusal;  ///< Why it does not apply. Empty if it does.
};

/// The chunks that `resolve` may read for an edit.
std::vector<ChunkCoord> chunks_read_for(const ObjectEdit& edit);

/// `scene_of` gives a chunk as it was generated.
ObjectOutcome resolve(const ObjectEdit& edit, const Kit& kit,
                      const std::optional<ChunkRange>& extent,
                      const std::function<std::shared_ptr<const Scene>(ChunkCoord)>& scene_of);

/// All that edits do to one chunk.
struct ChunkChanges {
    std::set<std::uint64_t> taken;
    std::vector<Object> added;

    bool operator==(const ChunkChanges&) const = default;
};

/// The scene with those made, and with the colliders and lights that follow from them.
Scene with_changes(const Scene& scene, const ChunkChanges& changes, const Kit& kit);

}  // namespace undercroft
