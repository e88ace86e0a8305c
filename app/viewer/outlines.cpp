#include "app/viewer/outlines.h"

namespace undercroft {
namespace {

constexpr glm::vec3 collider_colour{0.2F, 0.95F, 1.0F};
constexpr glm::vec3 door_colour{1.0F, 0.55F, 0.2F};
constexpr int collider_rings = 2;

void outline(Overlay& overlay, const OrientedBox& box, glm::vec3 colour) {
    const Ink ink{colour, 0.15F};

    const auto corners = box.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec2 here = corners[i];
        const glm::vec2 next = corners[(i + 1) % corners.size()];
        overlay.add_line(at_height(here, box.bottom), at_height(next, box.bottom), ink);
        overlay.add_line(top_at(box, here), top_at(box, next), ink);
        overlay.add_line(at_height(here, box.bottom), top_at(box, here), ink);
    }
}

/// A little inside the chunk, so that two neighbours' colours both show.
OrientedBox box_round(ChunkCoord chunk, const Chunks& resident) {
    Bounds box{{0.2F, 0.05F, 0.2F},
               {chunk_size_m - 0.2F, storey_height_m + 0.5F, chunk_size_m - 0.2F}};
    if (const auto found = resident.find(chunk); found != resident.end() && found->second->ground) {
        const Ground& ground = *found->second->ground;
        box.min.y = std::max(ground.bounds().min.y, ground.sea_level);
        box.max.y = std::max(ground.bounds().max.y, ground.sea_level);
    }
    return OrientedBox::from_bounds(box);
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

void trace_outlines(const ChunkStreamer& chunks, const Look& look, glm::dvec3 focus,
                    ChunkCoord anchor, Overlay& overlay) {
    const ChunkCoord centre = ChunkCoord::containing(focus);
    const std::optional<ChunkRange> extent =
        chunks.source().is_loaded_whole() ? chunks.source().extent() : std::nullopt;

    if (look.colliders) {
        for (const auto& [chunk, scene] : chunks.resident()) {
            if ((!extent || scene->ground) && chunk.rings_from(centre) > collider_rings) {
                continue;
            }
            for (const OrientedBox& collider : scene->colliders) {
                outline(overlay, collider.moved(chunk.offset_from(anchor)), collider_colour);
            }
            for (const Actor& door : scene->actors) {
                if (door.is_solid &&
                    find_pose(poses_in(chunks.poses(), chunk), door.rest.id) == nullptr) {
                    outline(overlay, door.box.moved(chunk.offset_from(anchor)), door_colour);
                }
            }
        }
    }

    if (look.chunks) {
        const ChunkRange near = ChunkRange::around(centre, chunks.source().load_radius() + 1);
        for (const ChunkCoord chunk : extent.value_or(near).chunks()) {
            if (const auto state = chunks.state(chunk); state != ChunkStreamer::State::absent) {
                outline(overlay,
                        box_round(chunk, chunks.resident()).moved(chunk.offset_from(anchor)),
                        state_colour(state));
            }
        }
    }
}

}  // namespace undercroft
