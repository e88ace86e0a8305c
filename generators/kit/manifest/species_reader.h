#pragma once

#include "engine/core/setting.h"
#include "generators/kit/kit.h"

namespace undercroft {

/// The keys that `read_species` reads.
const std::vector<std::string>& species_keys();

/// Reads a manifest's entry for a piece of a wild role. What it leaves out follows from the piece's
/// role and bounds. Throws `InputError`.
Species read_species(const Setting& entry, const Piece& piece);

}  // namespace undercroft
