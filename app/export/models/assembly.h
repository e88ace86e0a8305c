#pragma once

#include "app/export/export_options.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// The most triangles that a file may spell out one by one.
constexpr std::size_t max_export_triangles = 20'000'000;

/// A level as model formats see it: shared shapes, placed by position, turn and scale.
struct Assembly {
    /// Triangles of one material, with the vertices that they use.
    struct Geometry {
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;
        bool is_textured = false;

        [[nodiscard]] bool has_colours() const;
    };

    struct Surface {
        std::size_t geometry = 0;
        std::size_t material = 0;
    };

    /// A piece in one tint, or something that was made for its one place.
    struct Shape {
        std::string name;
        std::vector<Surface> surfaces;
    };

    struct Placement {
        std::string name;
        std::size_t shape = 0;
        glm::vec3 position{};
        float yaw = 0;
        glm::vec3 scale{1};
        std::string extras;  ///< A JSON record of what a game can do with it, or nothing.
    };

    /// Something with no shape: a light, or a place in the plan.
    struct Mark {
        std::string name;
        glm::vec3 position{};
        float yaw = 0;
        std::string extras;
    };

    std::string name;
    Value extras;  ///< The recipe and the origin.
    std::vector<Geometry> geometries;
    std::vector<Material> materials;  ///< Their names are unique, and their colours at most 1.
    std::vector<Shape> shapes;
    std::map<std::string, std::vector<Placement>> groups;  ///< By role, and land and collision.
    std::vector<Light> lights;
    std::vector<Mark> markers;

    /// Each once, in the order of first use.
    [[nodiscard]] std::vector<const Image*> textures() const;
};

/// Bent pieces are baked, a chunk at a time. Tints become materials, to the nearest of a few steps,
/// so the slight ones of masonry are lost.
Assembly assemble(const Region& region, bool with_collision, const Progress& progress);

/// The limit on the triangles that a file spells out: all of an OBJ's, and those that a GLB bakes.
Quota triangle_quota(const Kit& kit, const ExportOptions& options);

}  // namespace undercroft
