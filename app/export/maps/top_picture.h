#pragma once

#include "app/export/maps/storey.h"

namespace undercroft {

/// A PNG of exactly `area`, straight from above. Lintels are taken off so that doors show, and
/// secret doors look as other walls do.
std::string top_picture(const Storey& storey, const Rect& area, glm::ivec2 size,
                        ThreadPool& workers, const Progress& progress);

}  // namespace undercroft
