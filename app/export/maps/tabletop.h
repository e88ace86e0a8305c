#pragma once

#include "app/export/export_options.h"
#include "engine/core/sink.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// Writes one storey as a Universal VTT file, as docs/exporting.md describes it. The region has a
/// ring of chunks round the part that is wanted. Returns lines that tell the game master where the
/// secret doors, locks, keys and spawns are, or nothing if there are none. Throws `InputError`.
std::string write_tabletop(Region region, const ExportOptions& options, ThreadPool& workers,
                           const Sink& sink, const Progress& progress);

}  // namespace undercroft
