#include "engine/scene/look.h"

#include "engine/core/parameter_table.h"

namespace undercroft {

bool Look::shows(Role role) const {
    switch (role) {
        case Role::wall:
        case Role::doorway:
            return walls;
        case Role::pillar:
            return pillars;
        case Role::floor:
            return floors;
        case Role::ceiling:
            return ceilings;
        case Role::prop:
            break;
    }
    return props;
}

const ParameterTable<Look>& look_table() {
    static const auto table =
        ParameterTable<Look>()
            .flag("walls", &Look::walls, "Show walls and doorways.")
            .flag("pillars", &Look::pillars, "Show pillars.")
            .flag("floors", &Look::floors, "Show floors.")
            .flag("ceilings", &Look::ceilings,
                  "Show ceilings from inside. From above they are always hidden.")
            .flag("props", &Look::props, "Show props.")
            .flag("colliders", &Look::colliders, "Outline the boxes that the walker collides with.")
            .flag("chunks", &Look::chunks,
                  "Outline each chunk in the colour of its streaming state.")
            .real("exposure", &Look::exposure, 0.25F, 4, "", "Brightens or darkens the picture.");
    return table;
}

}  // namespace undercroft
