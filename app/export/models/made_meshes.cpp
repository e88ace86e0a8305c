#include "app/export/models/made_meshes.h"

#include "app/viewer/outlines.h"
#include "engine/collision/merge_colliders.h"
#include "engine/core/srgb.h"

namespace undercroft {
namespace {

/// As in shaders/ground.glsl, without its grain.
glm::vec3 colour_of(const Ground& ground, GridPoint sample, const Atmosphere::Terrain& colours) {
    const glm::vec4 turf = glm::vec4(ground.turf[sample]) / 255.0F;
    const glm::vec4 bare = glm::vec4(ground.bare[sample]) / 255.0F;
    const float road = static_cast<float>(ground.trodden.value_or(sample, 0)) / 255;
    const auto over = [](glm::vec3 below, glm::vec3 above, float share) {
        return glm::mix(below, above, glm::smoothstep(0.25F, 0.75F, share));
    };

    glm::vec3 colour = glm::vec3(turf * turf) * colours.turf_tint;
    colour = glm::mix(colour, colours.sand * glm::vec3(0.26F, 0.24F, 0.18F), turf.a * 0.3F);
    colour = over(over(colour, colours.sand, bare.x), colours.stone, bare.y + bare.z);
    colour = over(colour, {0.62F, 0.7F, 0.82F}, bare.z) * (0.62F + 0.5F * bare.w);
    return over(colour, colours.sand * glm::vec3(0.56F, 0.5F, 0.52F), road);
}

/// The corners go counter-clockwise, seen from the front.
void add_face(Mesh& mesh, const Material& material, const std::array<glm::vec3, 4>& corners) {
    const glm::vec3 normal = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
    if (glm::length(normal) < 1e-8F) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 corner : corners) {
        mesh.vertices.push_back({corner, glm::normalize(normal)});
    }
    std::vector<std::uint32_t>& indices = mesh.indices_for(material);
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

template <typename Height>
std::array<glm::vec3, 4> facing_up(const Rect& area, Height height_at) {
    const auto at = [&](float x, float z) { return at_height({x, z}, height_at(glm::vec2(x, z))); };
    return {at(area.min.x, area.min.y), at(area.min.x, area.max.y), at(area.max.x, area.max.y),
            at(area.max.x, area.min.y)};
}

/// The strips of `area` that lie to each side of a hole. Some may have no size.
std::array<Rect, 4> round_hole(const Rect& area, const Rect& hole) {
    const glm::vec2 low = area.nearest(hole.min);
    const glm::vec2 high = area.nearest(hole.max);
    return {{{area.min, {area.max.x, low.y}},
             {{area.min.x, high.y}, area.max},
             {{area.min.x, low.y}, {low.x, high.y}},
             {{high.x, low.y}, {area.max.x, high.y}}}};
}

void add_box(Mesh& mesh, const Material& material, const OrientedBox& box) {
    Quad plan = box.corners();
    if (cross(plan[2] - plan[0], plan[3] - plan[1]) > 0) {
        std::swap(plan[1], plan[3]);
    }
    std::array<glm::vec3, 4> top{};
    std::array<glm::vec3, 4> bottom{};
    for (std::size_t i = 0; i < 4; ++i) {
        top[i] = top_at(box, plan[i]);
        bottom[i] = at_height(plan[i], box.bottom);
    }
    add_face(mesh, material, top);
    add_face(mesh, material, {bottom[3], bottom[2], bottom[1], bottom[0]});
    for (std::size_t i = 0; i < 4; ++i) {
        add_face(mesh, material, {top[i], bottom[i], bottom[(i + 1) % 4], top[(i + 1) % 4]});
    }
}

}  // namespace

Material land_material(const Region& region, const Atmosphere::Terrain& colours) {
    const GridPoint size =
        GridPoint(region.range.width(), region.range.depth()) * ground_squares + 1;
    Image image{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y, 255)};
    for (const auto& [chunk, scene] : region.chunks) {
        const GridPoint first(on_plan(chunk.offset_from(region.range.first)) / ground_spacing_m);
        for (const GridPoint sample :
             scene->ground ? GridRect{{0, 0}, GridPoint(ground_squares + 1)} : GridRect{}) {
            const GridPoint nearest = glm::min(sample, scene->ground->heights.area().max - 1);
            const glm::vec3 srgb = to_srgb(colour_of(*scene->ground, nearest, colours));
            const GridPoint texel = first + sample;
            for (int channel = 0; channel < 3; ++channel) {
                image.rgba[std::size_t{4} * (texel.y * size.x + texel.x) + channel] =
                    static_cast<std::uint8_t>(std::lround(srgb[channel] * 255));
            }
        }
    }
    return {.name = "land",
            .colour = glm::vec3(1),
            .texture = std::make_shared<const Image>(std::move(image))};
}

Mesh land_mesh(const Ground& ground, const Material& material, GridPoint first_texel) {
    const GridRect samples = ground.heights.area();
    Mesh mesh;
    for (const GridPoint sample : samples) {
        const glm::vec2 tilt = ground.normals[sample];
        mesh.vertices.push_back(
            {at_height(glm::vec2(sample) * ground_spacing_m, ground.heights[sample]),
             glm::normalize(at_height(tilt, std::sqrt(std::max(1 - glm::dot(tilt, tilt), 0.0F))))});
    }
    for (const GridPoint square : GridRect{samples.min, samples.max - 1}) {
        const Rect area{glm::vec2(square) * ground_spacing_m,
                        glm::vec2(square + 1) * ground_spacing_m};
        if (ground.shaft && ground.shaft->mouth.meets(area)) {
            for (const Rect& strip : round_hole(area, ground.shaft->mouth)) {
                add_face(mesh, material, facing_up(strip, [&](glm::vec2 point) {
                             return surface_at(ground.heights, point).height;
                         }));
            }
            continue;
        }
        const auto first = static_cast<std::uint32_t>(square.y * samples.size().x + square.x);
        const std::uint32_t below = first + static_cast<std::uint32_t>(samples.size().x);
        std::vector<std::uint32_t>& indices = mesh.indices_for(material);
        indices.insert(indices.end(), {first, below, below + 1, first, below + 1, first + 1});
    }
    for (Vertex& vertex : mesh.vertices) {
        if (material.texture) {
            vertex.uv =
                (on_plan(vertex.position) / ground_spacing_m + glm::vec2(first_texel) + 0.5F) /
                glm::vec2(material.texture->width, material.texture->height);
        }
    }
    return mesh;
}

Mesh sea_mesh(const Ground& ground, const Atmosphere::Terrain& colours) {
    const Material water{.name = "sea",
                         .colour = glm::mix(colours.shallows, colours.deeps, 0.6F),
                         .gloss = 0.5F,
                         .shininess = 200};
    const Rect hole = ground.shaft ? ground.shaft->area : Rect{{0, 0}, {0, 0}};
    Mesh mesh;
    if (ground.bounds().min.y < ground.sea_level) {
        for (const Rect& strip : round_hole(ground.area(), hole)) {
            add_face(mesh, water,
                     facing_up(strip, [&](glm::vec2 /*point*/) { return ground.sea_level; }));
        }
    }
    return mesh;
}

Mesh collision_mesh(const Scene& scene) {
    const Material material{.name = "collision"};
    Mesh mesh = scene.ground ? land_mesh(*scene.ground, material, {}) : Mesh();
    for (const OrientedBox& box : merge_colliders(scene.colliders)) {
        add_box(mesh, material, box);
    }
    return mesh;
}

Mesh bent_mesh(const Instance& instance, const Mesh& piece) {
    Mesh mesh = piece;
    for (Vertex& vertex : mesh.vertices) {
        // The map is straight along each axis, so a step along one gives its slope exactly.
        const glm::vec2 point = on_plan(vertex.position);
        const glm::vec2 here = instance.bend.place(point);
        const glm::vec3 x = at_height(instance.bend.place(point + glm::vec2(1, 0)) - here, 0);
        const glm::vec3 z = at_height(instance.bend.place(point + glm::vec2(0, 1)) - here, 0);
        const glm::vec3 y(0, instance.scale.y, 0);
        const glm::vec3 normal = glm::cross(y, z) * vertex.normal.x +
                                 glm::cross(z, x) * vertex.normal.y +
                                 glm::cross(x, y) * vertex.normal.z;
        vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : vertex.normal;
        vertex.position = instance.place(vertex.position);
    }
    return mesh;
}

}  // namespace undercroft
