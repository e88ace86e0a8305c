#pragma once

#include <glm/vec4.hpp>

#include "app/export/headless.h"
#include "tests/support/support.h"

namespace undercroft {

/// RGBA, bottom row first.
using Pixels = std::vector<std::uint8_t>;

/// Draws small pictures of scenes made from the box kit, with no bedrock under them.
class Rendering : public testing::Test {
protected:
    static constexpr PieceIndex wall = 0;
    static constexpr PieceIndex doorway = 2;
    static constexpr PieceIndex tile = 3;
    static constexpr PieceIndex cube = 6;

    static Chunks chunks_of(const Scene& scene) {
        return {{{}, std::make_shared<const Scene>(scene)}};
    }

    /// A cube and a tile at each of side x side places in each chunk.
    Chunks field(const ChunkRange& range, int side);

    Pixels draw(const Chunks& chunks, const Poses& poses = {});
    Pixels draw(const Scene& scene) { return draw(chunks_of(scene)); }

    /// The same picture, put together from tiles.
    Pixels draw_in_tiles(const Chunks& chunks, glm::ivec2 tile_size);

    /// Looks straight down at the origin, with north up and 12 m from top to bottom.
    void look_down();

    /// In a picture that looks down.
    [[nodiscard]] glm::ivec4 colour_at(const Pixels& pixels, glm::vec2 metres) const;

    Headless gl;
    std::shared_ptr<const Kit> kit = box_kit();
    Frame frame{.camera = {View::fly, {3, 9, 3}, 40, -25},
                .environment = {.bedrock = false},
                .quality = Quality::low,
                .size = {160, 120}};
    FrameStats stats;
};

/// The share of two pictures' bytes that differ by more than `tolerance`.
double share_differing(const Pixels& a, const Pixels& b, int tolerance);

}  // namespace undercroft
