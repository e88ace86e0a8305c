#pragma once

#include <map>
#include <memory>
#include <optional>

#include "engine/core/coordinates.h"
#include "engine/core/flat_map.h"
#include "engine/scene/scene.h"

namespace undercroft {

/// Scenes never change once built, so threads share them freely, and a new pointer means new data.
using Chunks = FlatMap<ChunkCoord, std::shared_ptr<const Scene>>;

/// The smallest rectangle that holds them all. There must be at least one.
template <typename ByChunk>
ChunkRange range_of(const ByChunk& chunks) {
    ChunkRange range = ChunkRange::around(chunks.begin()->first, 0);
    for (const auto& [chunk, contents] : chunks) {
        range = range.including(chunk);
    }
    return range;
}

/// Those within some rings of a point's chunk.
inline Chunks chunks_around(const Chunks& chunks, glm::dvec3 point, int rings) {
    Chunks near;
    for (const ChunkCoord chunk :
         ChunkRange::around(ChunkCoord::containing(point), rings).chunks()) {
        if (const auto found = chunks.find(chunk); found != chunks.end()) {
            near.emplace(chunk, found->second);
        }
    }
    return near;
}

/// Where chunks come from. Every method may be called from any thread, and `build_chunk` is a pure
/// function: the same coordinate gives the same scene, whatever was built before.
class ChunkSource {
public:
    virtual ~ChunkSource() = default;

    /// All the chunks of a finite level; nothing for an endless one.
    [[nodiscard]] virtual std::optional<ChunkRange> extent() const = 0;

    /// Whether all its chunks are kept at once. An endless or very large level is streamed instead.
    [[nodiscard]] virtual bool is_loaded_whole() const { return extent().has_value(); }

    /// How many rings of a streamed level to keep around the viewer's chunk.
    [[nodiscard]] virtual int load_radius() const { return 1; }

    [[nodiscard]] virtual std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const = 0;

    /// Whether it is seen so far that it is loaded as a disc, in less detail with distance.
    [[nodiscard]] virtual bool has_details() const { return false; }
    [[nodiscard]] virtual std::shared_ptr<const Scene> build_in_detail(
        ChunkCoord chunk, ChunkDetail /*detail*/) const {
        return build_chunk(chunk);
    }
};

}  // namespace undercroft
