#include "generators/finite_level.h"

namespace undercroft {

FiniteLevel::FiniteLevel(Parts parts)
    : parts_(std::move(parts)), extent_(ChunkRange::around(parts_.chunks.begin()->first, 0)) {
    for (const auto& [chunk, scene] : parts_.chunks) {
        extent_ = extent_.including(chunk);
    }
}

std::shared_ptr<const Scene> FiniteLevel::build_chunk(ChunkCoord chunk) const {
    const auto found = parts_.chunks.find(chunk);
    return found != parts_.chunks.end() ? found->second : std::make_shared<const Scene>();
}

}  // namespace undercroft
