#include "engine/scene/thumbnail.h"

#include <glm/vec4.hpp>

#include <algorithm>

#include "engine/core/grid.h"
#include "engine/core/rasterise.h"
#include "engine/core/srgb.h"
#include "engine/scene/camera.h"
#include "engine/scene/mesh_edits.h"

namespace undercroft {
namespace {

constexpr int supersample = 2;
constexpr glm::vec3 towards_light{0.3F, 0.74F, 0.6F};

struct Pixel {
    float depth = std::numeric_limits<float>::max();
    glm::vec4 colour{0};
};

/// `points` are the vertices in pixels, with their depths.
void draw_triangle(const Mesh& mesh, const Material& material, const std::uint32_t* indices,
                   const std::vector<glm::vec3>& points, Grid<Pixel>& pixels) {
    const glm::vec3 a = points[indices[0]];
    const glm::vec3 b = points[indices[1]];
    const glm::vec3 c = points[indices[2]];
    if (cross(glm::vec2(b - a), glm::vec2(c - a)) > 0 && !material.is_two_sided) {
        return;
    }
    rasterise(a, b, c, pixels.area(), glm::vec2(0.5F),
              [&](GridPoint pixel, float depth, glm::vec2 shares) {
                  if (depth >= pixels[pixel].depth) {
                      return;
                  }
                  const auto blend = [&](auto member) {
                      const auto first = mesh.vertices[indices[0]].*member;
                      return first + (mesh.vertices[indices[1]].*member - first) * shares.x +
                             (mesh.vertices[indices[2]].*member - first) * shares.y;
                  };
                  const float light =
                      0.55F + std::max(glm::dot(blend(&Vertex::normal), towards_light), 0.0F);
                  pixels[pixel] = {
                      depth,
                      {colour_at(material, blend(&Vertex::uv), blend(&Vertex::colour)) * light +
                           material.emission,
                       1}};
              });
}

}  // namespace

Image draw_thumbnail(const Mesh& mesh, int side) {
    const Camera camera{.yaw = 208, .pitch = -24};
    const glm::vec3 right = camera.right();
    const glm::vec3 down = -camera.up();
    const glm::vec3 ahead = camera.forward();
    std::vector<glm::vec3> points;
    Bounds seen;
    for (const Vertex& vertex : mesh.vertices) {
        seen.include(points.emplace_back(glm::dot(vertex.position, right),
                                         glm::dot(vertex.position, down),
                                         glm::dot(vertex.position, ahead)));
    }
    const auto fine = static_cast<float>(side * supersample);
    for (glm::vec3& point : points) {
        point = (point - seen.centre()) *
                    (0.9F * fine / std::max({seen.size().x, seen.size().y, 1e-9F})) +
                fine / 2;
    }

    Grid<Pixel> pixels({{0, 0}, GridPoint(side * supersample)}, {});
    for (const Mesh::Part& part : mesh.parts) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            draw_triangle(mesh, part.material, &part.indices[i], points, pixels);
        }
    }

    // A dark model would be lost on a dark panel.
    const glm::vec3 mean = mean_colour(mesh);
    const float exposure =
        std::clamp(0.25F / std::max({mean.r, mean.g, mean.b, 1e-3F}), 1.0F, 6.0F);
    Image image{side, side};
    for (const GridPoint pixel : GridRect{{0, 0}, GridPoint(side)}) {
        glm::vec4 sum(0);
        for (const GridPoint sample : GridRect{pixel * supersample, (pixel + 1) * supersample}) {
            sum += pixels[sample].colour;
        }
        const glm::vec4 shown(to_srgb(glm::vec3(sum) * exposure / std::max(sum.a, 1.0F)),
                              sum.a / (supersample * supersample));
        for (int channel = 0; channel < 4; ++channel) {
            image.rgba.push_back(static_cast<std::uint8_t>(shown[channel] * 255));
        }
    }
    return image;
}

}  // namespace undercroft
