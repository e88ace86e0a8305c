#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/heading.h"

namespace undercroft {

/// 8-bit sRGB with alpha, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;

    /// A bit for each of 64 x 64 patches, set if a texel in it is more clear than solid. Only
    /// textures that were read from files have any.
    static constexpr int patches = 64;
    std::array<std::uint64_t, patches> holes{};
};

/// Colours are linear.
struct Material {
    std::string name;
    glm::vec3 colour{0.6F};
    glm::vec3 emission{0};
    std::shared_ptr<const Image> texture;  ///< Multiplies `colour`. May be null.
    float gloss = 0;                       ///< How strong its highlights are.
    float shininess = 1;                   ///< How tight they are: the Blinn exponent.
    float cutoff = 0;  ///< It is cut out where its texture's alpha is less than this.
    bool is_two_sided = false;

    [[nodiscard]] bool glows() const { return emission != glm::vec3(0); }

    bool operator==(const Material&) const = default;
};

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{};  ///< (0, 0) is the image's top left.
    glm::vec3 colour{1};
};

/// The number of a colour scheme. A mesh may have other materials for some of them.
enum class Palette {};

/// Indexed triangles, counter-clockwise from the front, grouped by material.
struct Mesh {
    struct Part {
        Material material;
        std::vector<std::uint32_t> indices;
        std::map<Palette, Material> repaints;  ///< What some palettes have in place of `material`.

        [[nodiscard]] const Material& material_in(Palette palette) const {
            const auto repaint = repaints.find(palette);
            return repaint != repaints.end() ? repaint->second : material;
        }
    };

    std::vector<Vertex> vertices;
    std::vector<Part> parts;

    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] std::size_t triangle_count() const;
    [[nodiscard]] double area() const;

    /// It is added if it is new.
    Part& part_for(const Material& material);
    std::vector<std::uint32_t>& indices_for(const Material& material) {
        return part_for(material).indices;
    }

    void append(const Mesh& other);
    void transform(float scale, Heading turn);

    /// Calls `visit(a, b, c)` with each triangle's corner positions.
    template <typename Visit>
    void for_each_triangle(Visit visit) const {
        for (const Part& part : parts) {
            for (std::size_t i = 0; i + 2 < part.indices.size(); i += 3) {
                visit(vertices[part.indices[i]].position, vertices[part.indices[i + 1]].position,
                      vertices[part.indices[i + 2]].position);
            }
        }
    }
};

/// One level of detail: a mesh that is used while its instance looks smaller than `below_pixels`,
/// and no coarser one applies.
struct Lod {
    Mesh mesh;
    float below_pixels = 0;
};

}  // namespace undercroft
