#pragma once

#include "app/export/export_options.h"
#include "library/excerpt.h"
#include "library/sink.h"

namespace undercroft {

class Renderer;

/// Runs a job with a renderer, on the thread that has OpenGL, and waits for it.
using WithRenderer = std::function<void(const std::function<void(Renderer&)>&)>;

/// Writes one storey as a Universal VTT file, as docs/exporting.md describes it. The excerpt has a
/// ring of chunks round its region. Throws `InputError`.
void write_tabletop(const Excerpt& excerpt, const ExportOptions& options, Workers& workers,
                    const WithRenderer& with_renderer, const Sink& sink);

}  // namespace undercroft
