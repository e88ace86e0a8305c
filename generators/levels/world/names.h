#pragma once

#include "generators/levels/world/sites.h"

namespace undercroft {

/// A name in the manner of English places, which suits the kind of site.
std::string name_site(Site::Kind kind, Seed seed);

}  // namespace undercroft
