#pragma once

#include <string_view>

#include "generators/kit/kit.h"

namespace undercroft {

/// What the walker can do with an instance.
enum class Use { none, door, secret_door, key };

/// Adds an instance to a scene with its piece's colliders and light.
void add_piece(Scene& scene, const Instance& instance, const Kit& kit);

/// The same for any use. Doors and keys become actors, whose `name` is `key`: that of the key that
/// it is, or that it needs. A door that is not locked has none.
void add_piece(Scene& scene, const Instance& instance, const Kit& kit, Use use,
               std::string_view key = {});

inline Use use_of(const Actor& actor) {
    return static_cast<Use>(actor.kind);
}

inline bool is_key(const Actor& actor) {
    return use_of(actor) == Use::key;
}

/// It passes for wall, and sinks when it is pushed. Other doors swing.
inline bool is_secret_door(const Actor& actor) {
    return use_of(actor) == Use::secret_door;
}

inline bool is_door(const Actor& actor) {
    return use_of(actor) == Use::door || is_secret_door(actor);
}

}  // namespace undercroft
