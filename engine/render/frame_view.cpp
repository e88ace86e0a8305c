#include "engine/render/frame_view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "engine/render/shader.h"

namespace undercroft {
namespace {

/// Less than a chunk, so that the edge of the loaded world is never seen from inside.
constexpr float indoor_sight_m = 52;
constexpr float outdoor_sight_m = 4000;

/// The climb above the roof over which night gives way to day.
constexpr float dawn_m = 3;

float openness_of(const Frame& frame) {
    if (frame.camera.orbits()) {
        return 1;
    }
    const auto above_roof = static_cast<float>(frame.camera.position.y) - frame.roof_height;
    return frame.camera.view == View::eye ? 0 : glm::smoothstep(0.0F, dawn_m, above_roof);
}

glm::mat4 projection_of(const Frame& frame, glm::vec4 tile, float sight_m) {
    const Camera& camera = frame.camera;
    const glm::vec2 half =
        glm::vec2(frame.size) / static_cast<float>(frame.size.y) * camera.half_height();
    const glm::vec2 low = half * (2.0F * glm::vec2(tile.x, tile.y) - 1.0F);
    const glm::vec2 high = low + half * 2.0F * glm::vec2(tile.z, tile.w);

    if (camera.is_orthographic()) {
        const float scale = camera.distance;
        const float depth = 4 * camera.distance + 100;
        return glm::ortho(low.x * scale, high.x * scale, low.y * scale, high.y * scale, -depth,
                          depth);
    }

    // The further off the level is, the further out the near plane can go, to keep depth precise.
    const float clearance = camera.orbits()
                                ? camera.distance
                                : static_cast<float>(camera.position.y) - frame.roof_height;
    const float nearest = std::clamp(clearance * 0.03F, 0.08F, sight_m / 2);
    return glm::frustum(low.x * nearest, high.x * nearest, low.y * nearest, high.y * nearest,
                        nearest, sight_m);
}

}  // namespace

FrameView::FrameView(const Frame& from)
    : frame(from),
      anchor(ChunkCoord::containing(from.camera.position)),
      eye(from.camera.position - anchor.corner()),
      openness(openness_of(from)) {
    const Camera& camera = frame.camera;
    const float farthest = outdoor_sight_m + (camera.orbits() ? 2 * camera.distance : 0);
    sight_m = glm::mix(indoor_sight_m, farthest, openness * openness * openness);

    const GridRect pixels = frame.tile.empty() ? GridRect{{0, 0}, frame.size} : frame.tile;
    tile = glm::vec4(pixels.min.x, frame.size.y - pixels.max.y, pixels.size()) /
           glm::vec4(frame.size, frame.size);

    const glm::mat4 turn = glm::lookAt(glm::vec3(0), camera.forward(), camera.up());
    clip = projection_of(frame, tile, sight_m) * glm::translate(turn, -eye);
}

float FrameView::pixels_per_metre(float distance) const {
    const float depth =
        frame.camera.is_orthographic() ? frame.camera.distance : std::max(distance, 0.01F);
    return static_cast<float>(frame.size.y) / (2 * frame.camera.half_height() * depth);
}

bool FrameView::shows(Role role, float height, float order) const {
    const float lowest = frame.lowest - (role == Role::stairs ? storey_height_m : 0);
    return frame.look.shows(role) && (role != Role::ceiling || openness == 0) && height >= lowest &&
           height <= frame.highest && order < 1 - frame.unbuilt[static_cast<std::size_t>(role)];
}

void FrameView::apply(const Shader& shader) const {
    shader.set("u_clip", clip);
    shader.set("u_eye", eye);
    shader.set("u_tile", tile);
    shader.set("u_openness", openness);
    shader.set("u_sight", sight_m);
    shader.set("u_lamps", 1 - frame.unbuilt[static_cast<std::size_t>(Role::prop)]);
    shader.set("u_ground", frame.ground_height);
    shader.set("u_exposure", frame.look.exposure);
}

}  // namespace undercroft
