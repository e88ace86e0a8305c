#pragma once

#include "app/export/export_options.h"
#include "library/excerpt.h"
#include "library/sink.h"

namespace undercroft {

/// Writes one storey as a Universal VTT file, as docs/exporting.md describes it. The excerpt has a
/// ring of chunks round its region. Returns lines that tell the game master where the secret doors,
/// locks, keys and spawns are, or nothing if there are none. Throws `InputError`.
std::string write_tabletop(Excerpt excerpt, const ExportOptions& options, Workers& workers,
                           const Sink& sink, const Progress& progress);

}  // namespace undercroft
