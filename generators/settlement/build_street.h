#pragma once

#include "generators/settlement/building_site.h"

namespace undercroft {

/// A plot's paving, its quay or bridge with their railings and steps, and its ornament.
void build_street(const BuildingSite& site);

}  // namespace undercroft
