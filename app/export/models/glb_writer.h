#pragma once

#include "app/export/models/assembly.h"
#include "engine/core/sink.h"

namespace undercroft {

/// Writes binary glTF, as docs/exporting.md describes it. With instancing, all the placements of a
/// shape are one node, but for those that a game can use.
void write_glb(const Assembly& assembly, bool has_instancing, const Sink& sink);

}  // namespace undercroft
