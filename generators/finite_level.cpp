#include "generators/finite_level.h"

namespace undercroft {

FiniteLevel::FiniteLevel(Parts parts)
    : parts_(std::move(parts)), extent_(range_of(parts_.chunks)) {}

std::shared_ptr<const Scene> FiniteLevel::build_chunk(ChunkCoord chunk) const {
    const auto found = parts_.chunks.find(chunk);
    return found != parts_.chunks.end() ? found->second : std::make_shared<const Scene>();
}

}  // namespace undercroft
