#include "generators/level/look.h"

#include "engine/core/coordinates.h"
#include "engine/core/parameter_table.h"

namespace undercroft {

bool Look::shows(Role role) const {
    switch (role) {
        case Role::wall:
        case Role::doorway:
        case Role::door:
            return walls;
        case Role::pillar:
            return pillars;
        case Role::floor:
        case Role::stairs:
            return floors;
        case Role::ceiling:
            return ceilings;
        case Role::roof:
            return roofs;
        case Role::tree:
            return trees;
        case Role::rock:
        case Role::bush:
        case Role::cover:
        case Role::prop:
        case Role::key:
            break;
    }
    return props;
}

Environment Look::environment() const {
    Environment it = environment_in(palette);
    it.time_of_day = time_of_day;
    it.fog = fog;
    it.exposure = exposure;
    it.animation_time = animation_time;
    it.bedrock = bedrock;
    it.is_open_to_sky = !ceilings;
    return it;
}

const ParameterTable<Look>& look_table() {
    static const auto table =
        ParameterTable<Look>()
            .choice("palette", &Look::palette, palette_names(),
                    "The colours of the stone, the air and the land.")
            .real("time_of_day", &Look::time_of_day, 0, 24, "h",
                  "Moves the sun and colours the sky. The sun is up from 6 to 18.")
            .real("fog", &Look::fog, 0, 4, "", "How thick the air is.")
            .real("exposure", &Look::exposure, 0.25F, 4, "", "Brightens or darkens the picture.")
            .real("animation_time", &Look::animation_time, 0, 3600, "s",
                  "The moment at which a picture catches the flames, the wind and the waves.")
            .flag("walls", &Look::walls, "Show walls, doorways and doors.")
            .flag("pillars", &Look::pillars, "Show pillars.")
            .flag("floors", &Look::floors, "Show floors and stairs.")
            .flag("ceilings", &Look::ceilings,
                  "Show ceilings from inside, or else let the sky in. From above they are always "
                  "hidden.")
            .flag("roofs", &Look::roofs, "Show a town's roofs.")
            .flag("props", &Look::props, "Show props, keys, rocks and undergrowth.")
            .flag("trees", &Look::trees, "Show trees.")
            .flag("bedrock", &Look::bedrock, "From above, show the crag that the level stands on.")
            .flag("colliders", &Look::colliders, "Outline the boxes that the walker collides with.")
            .flag("chunks", &Look::chunks,
                  "Outline each chunk in the colour of its streaming state.")
            .flag("solution", &Look::solution,
                  "Draw the main path, and mark the start, the exit, the keys and the locks.")
            .flag("graph", &Look::graph,
                  "Draw the room graph: the tree in blue, and the links that make loops in pink.")
            .flag("grid_vertices", &Look::grid_vertices, "Mark the vertices of a town's grid.")
            .flag("grid_edges", &Look::grid_edges, "Draw the edges of a town's grid.")
            .flag("grid_boundary", &Look::grid_boundary, "Draw the boundary of a town's grid.")
            .colour("grid_colour", &Look::grid_colour, "What those three are drawn in.")
            .integer("floor", &Look::floor, 0, max_floors, "",
                     "Show one floor alone, counting down from 1 at the top, or the last if there "
                     "are fewer. 0 shows them all, as "
                     "does walking.")
            .real("timeline", &Look::timeline, 0, 1, "",
                  "How far the making of a finite level has got. 1 is the finished level.");
    return table;
}

}  // namespace undercroft
