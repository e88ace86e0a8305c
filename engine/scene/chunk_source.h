#pragma once

#include <map>
#include <memory>
#include <optional>

#include "engine/core/coordinates.h"
#include "engine/core/flat_map.h"
#include "engine/scene/pose.h"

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
    [[nodiscard]] const std::optional<ChunkRange>& extent() const { return streaming_.extent; }

    /// Whether all its chunks are kept at once. An endless or very large level is streamed instead.
    [[nodiscard]] bool is_loaded_whole() const { return extent() && !streaming_.is_too_large; }

    /// How many rings of a streamed level to keep around the viewer's chunk.
    [[nodiscard]] int load_radius() const { return streaming_.load_radius; }

    /// Whether it is seen so far that it is loaded as a disc, in less detail with distance.
    [[nodiscard]] bool has_details() const { return streaming_.has_details; }

    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(
        ChunkCoord chunk, ChunkDetail detail = ChunkDetail::whole) const {
        return build(chunk, detail);
    }

protected:
    /// A source fills it in when it is made.
    struct {
        std::optional<ChunkRange> extent;
        bool is_too_large = false;
        int load_radius = 1;
        bool has_details = false;
    } streaming_;

private:
    /// Only a source with details need heed `detail`.
    [[nodiscard]] virtual std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                             ChunkDetail detail) const = 0;
};

}  // namespace undercroft
