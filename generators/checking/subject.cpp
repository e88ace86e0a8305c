#include "generators/checking/subject.h"

namespace undercroft {

Subject Subject::of(const Level& level, const Kit& kit, const std::optional<ChunkRange>& region,
                    const Progress& progress) {
    const std::optional<ChunkRange> extent = level.extent();
    const ChunkRange judged = extent ? *extent : region.value();
    Subject subject{kit,          {},      judged, level.layout(judged), level.start().feet,
                    level.exit(), progress};
    const std::vector<ChunkCoord> chunks = (extent ? judged : judged.padded(1)).chunks();
    for (const ChunkCoord chunk : chunks) {
        progress("Building for the check", subject.chunks.size(), chunks.size());
        subject.chunks[chunk] = level.build_chunk(chunk);
    }
    progress("Checking", 0, 0);

    // Any part of an endless level is connected, so any door of it will do to start from.
    if (!subject.layout.doors.empty() && !subject.layout.heightfield && !extent &&
        !judged.contains(ChunkCoord::containing(subject.start))) {
        subject.start = subject.in_world(subject.layout.doors.at(0).place.middle());
    }
    return subject;
}

}  // namespace undercroft
