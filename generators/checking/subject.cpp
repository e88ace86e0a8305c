#include "generators/checking/subject.h"

#include <fmt/core.h>

namespace undercroft {

Subject Subject::of(const Level& level, const Kit& kit, const std::optional<ChunkRange>& region) {
    const std::optional<ChunkRange> extent = level.extent();
    const ChunkRange judged = extent ? *extent : region.value();
    Subject subject{kit, {}, judged, level.layout(judged), level.start().feet, level.exit()};
    for (const ChunkCoord chunk : (extent ? judged : judged.padded(1)).chunks()) {
        subject.chunks[chunk] = level.build_chunk(chunk);
    }

    // Any part of an endless level is connected, so any door of it will do to start from.
    if (!subject.layout.doors.empty() && !subject.layout.heightfield && !extent &&
        !judged.contains(ChunkCoord::containing(subject.start))) {
        subject.start = subject.in_world(subject.layout.doors.at(0).place.middle());
    }
    return subject;
}

void Faults::add(Kind kind, const std::string& message, glm::dvec3 position) {
    constexpr std::ptrdiff_t most_of_a_kind = 5;
    ++count_;
    if (std::count_if(listed_.begin(), listed_.end(),
                      [&](const Fault& it) { return it.kind == kind; }) < most_of_a_kind) {
        listed_.push_back({kind,
                           fmt::format("{}, at {:.1f}, {:.1f}, {:.1f}.", message, position.x,
                                       position.y, position.z),
                           position});
    }
}

void Faults::take(const Faults& other, const std::string& preamble) {
    count_ += other.count_;
    for (const Fault& fault : other.listed_) {
        listed_.push_back({fault.kind, preamble + fault.message, fault.position});
    }
}

}  // namespace undercroft
