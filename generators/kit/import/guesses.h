#pragma once

#include "generators/kit/import/candidate.h"

namespace undercroft {

/// The stages of an import, in order. The first three see the models in their own units.

/// Whether the models lie on their backs, as those saved with Z up do.
bool guess_z_up(const Candidates& all);

/// Takes the plainest whole wall, and turns it to face +Z.
void choose_main_wall(Candidates& all);

struct GuessedScale {
    float metres = 1;  ///< To a unit of the models.
    std::string reason;
};
GuessedScale guess_scale(const Candidates& all);

/// Doorways, doors, and the main wall's variants.
void guess_walls(Candidates& all);

/// Floors, ceilings, pillars and stairs.
void guess_structure(Candidates& all);

/// Everything else: what stands in a room or on the land, or is left out.
void guess_props(Candidates& all);

/// Whether it stands upright, runs along X and has a gap to walk through.
bool is_doorway_shaped(const Candidate& candidate);

/// Whether it lies flat and fills its rectangle.
bool is_tile_shaped(const Candidate& candidate);

/// The nearest length of which a whole number make a cell; 0 if it is longer than a cell.
float cell_fraction(float length);

}  // namespace undercroft
