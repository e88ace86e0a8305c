#include "tests/support/rendering.h"

namespace undercroft {

Chunks Rendering::field(const ChunkRange& range, int side) {
    Scene scene;
    for (const GridPoint place : GridRect{{0, 0}, {side, side}}) {
        for (const PieceIndex piece : {cube, tile}) {
            const glm::vec2 spot = glm::vec2(place) * chunk_size_m / static_cast<float>(side);
            add_piece(scene, {.piece = piece, .position = at_height(spot, 0)}, *kit);
        }
    }
    Chunks chunks;
    for (const ChunkCoord chunk : range.chunks()) {
        chunks[chunk] = std::make_shared<const Scene>(scene);
    }
    return chunks;
}

Pixels Rendering::draw(const Chunks& chunks, const Poses& poses) {
    gl.renderer.set_scene(kit, chunks, poses);
    stats = gl.renderer.draw(frame);
    return gl.renderer.read_pixels();
}

Pixels Rendering::draw_in_tiles(const Chunks& chunks, glm::ivec2 tile_size) {
    Pixels whole(std::size_t{4} * frame.size.x * frame.size.y);
    gl.renderer.set_scene(kit, chunks);
    stats = gl.renderer.draw_in_tiles(
        frame, tile_size, [&](const GridRect& place, std::span<const std::uint8_t> pixels) {
            const int width = place.size().x;
            for (int row = 0; row < place.size().y; ++row) {
                const int y = frame.size.y - place.max.y + row;
                std::copy_n(&pixels[4 * row * width], 4 * width,
                            &whole[4 * (y * frame.size.x + place.min.x)]);
            }
        });
    return whole;
}

void Rendering::look_down() {
    frame.camera = overview_camera(View::top);
    frame.camera.distance = 6 / frame.camera.half_height();
    frame.camera.aim_at({});
}

glm::ivec4 Rendering::colour_at(const Pixels& pixels, glm::vec2 metres) const {
    const GridPoint pixel = frame.size / 2 + GridPoint(glm::vec2(metres.x, -metres.y) *
                                                       (static_cast<float>(frame.size.y) / 12));
    const std::size_t at = 4 * static_cast<std::size_t>(pixel.y * frame.size.x + pixel.x);
    return {pixels.at(at), pixels.at(at + 1), pixels.at(at + 2), pixels.at(at + 3)};
}

double share_differing(const Pixels& a, const Pixels& b, int tolerance) {
    double count = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        count += std::abs(a[i] - b.at(i)) > tolerance ? 1 : 0;
    }
    return count / static_cast<double>(a.size());
}

}  // namespace undercroft
