#include "generators/level/inspection.h"

namespace undercroft {

Inspection::Inspection(const Level& level, const Kit& kit, const std::optional<ChunkRange>& region,
                       const Progress& progress)
    : built{kit,
            {},
            level.extent() ? *level.extent() : region.value(),
            {},
            level.start().feet,
            level.traits().exit,
            progress},
      plan(level.plan(built.region)) {
    built.origin = plan->origin;
    const std::vector<ChunkCoord> chunks = built.region.padded(level.extent() ? 0 : 1).chunks();
    for (const ChunkCoord chunk : chunks) {
        progress("Building for the check", built.chunks.size(), chunks.size());
        built.chunks[chunk] = level.build_chunk(chunk);
    }
    progress("Checking", 0, 0);
}

Faults Inspection::faults() const {
    Faults found;
    plan->check(built, found);
    return found;
}

}  // namespace undercroft
