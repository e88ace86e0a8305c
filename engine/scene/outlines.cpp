#include "engine/scene/outlines.h"

namespace undercroft {
namespace {

constexpr glm::vec3 collider_colour{0.2F, 0.95F, 1.0F};
constexpr int collider_rings = 2;

void outline(std::vector<LineVertex>& lines, const OrientedBox& box, glm::vec3 colour) {
    const auto add = [&](glm::vec3 from, glm::vec3 to) {
        lines.push_back({from, colour});
        lines.push_back({to, colour});
    };

    const auto corners = box.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec2 here = corners[i];
        const glm::vec2 next = corners[(i + 1) % corners.size()];
        add(at_height(here, box.bottom), at_height(next, box.bottom));
        add(at_height(here, box.top), at_height(next, box.top));
        add(at_height(here, box.bottom), at_height(here, box.top));
    }
}

}  // namespace

glm::vec3 state_colour(ChunkStreamer::State state) {
    constexpr std::array<glm::vec3, 5> colours{{{0.2F, 0.21F, 0.26F},
                                                {0.95F, 0.35F, 0.3F},
                                                {1.0F, 0.8F, 0.2F},
                                                {0.35F, 0.85F, 0.45F},
                                                {0.4F, 0.55F, 1.0F}}};
    return colours.at(static_cast<std::size_t>(state));
}

std::vector<LineVertex> trace_outlines(const ChunkStreamer& chunks, const Look& look,
                                       glm::dvec3 focus, ChunkCoord anchor) {
    std::vector<LineVertex> lines;
    const ChunkCoord centre = ChunkCoord::containing(focus);
    const std::optional<ChunkRange> extent = chunks.source().extent();

    if (look.colliders) {
        for (const auto& [chunk, scene] : chunks.resident()) {
            if (!extent && chunk.rings_from(centre) > collider_rings) {
                continue;
            }
            for (const OrientedBox& collider : scene->colliders) {
                outline(lines, collider.moved(chunk.offset_from(anchor)), collider_colour);
            }
        }
    }

    if (look.chunks) {
        // A little inside the chunk, so that two neighbours' colours both show.
        const auto box = OrientedBox::from_bounds(
            {{0.2F, 0.05F, 0.2F},
             {chunk_size_m - 0.2F, storey_height_m + 0.5F, chunk_size_m - 0.2F}});
        const ChunkRange near = ChunkRange::around(centre, chunks.source().load_radius() + 1);
        for (const ChunkCoord chunk : extent.value_or(near).chunks()) {
            if (const auto state = chunks.state(chunk); state != ChunkStreamer::State::absent) {
                outline(lines, box.moved(chunk.offset_from(anchor)), state_colour(state));
            }
        }
    }
    return lines;
}

}  // namespace undercroft
