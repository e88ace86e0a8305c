#pragma once

#include "generators/settlement/building_site.h"

namespace undercroft {

/// The walls, roofs, arches and stilts of a plot's blocks. Each module follows from which of the
/// four plots of its quad have a block on that storey, and on those next to it.
void build_house(const BuildingSite& site);

}  // namespace undercroft
