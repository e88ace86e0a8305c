#include "app/export/models/assembly.h"

#include <fmt/core.h>
#include <glm/exponential.hpp>

#include <algorithm>
#include <filesystem>
#include <set>

#include "app/export/models/made_meshes.h"
#include "app/export/models/markers.h"
#include "engine/collision/merge_colliders.h"
#include "engine/core/json.h"
#include "engine/scene/mesh_edits.h"
#include "generators/kit/material_names.h"
#include "generators/recipe/recipe_format.h"
#include "generators/recipe/use.h"

namespace undercroft {
namespace {

/// Tints are rounded in steps of this ratio. Those of a few per cent, which all masonry has,
/// become 1.
constexpr float tint_step = 1.22F;

glm::ivec3 steps_of(glm::vec3 tint) {
    return glm::round(glm::log(glm::max(tint, 0.01F)) / std::log(tint_step));
}

std::string use_of(const Instance& instance, const Scene& scene) {
    Value record = Value::record();
    use_in_words(instance, scene).add_to(record);
    return record.items().empty() ? "" : compact_json(record);
}

/// Over a stairwell the soil is thinner than the roots of undergrowth are long.
bool is_over_shaft(const Instance& instance, const Piece& piece, const Scene& scene) {
    return is_wild(piece.role) && scene.ground && scene.ground->shaft &&
           scene.ground->shaft->area.meets(on_plan(instance.place(piece.bounds).bounds()));
}

class Assembler {
public:
    Assembler(const Region& region, Assembly& assembly)
        : region_(region),
          assembly_(assembly),
          look_(region.blueprint.recipe.look),
          air_(atmosphere_of(look_.environment())) {}

    void add_chunk(ChunkCoord chunk, const Scene& scene, bool with_collision) {
        const glm::vec3 offset = region_.offset_of(chunk);
        std::map<Role, Mesh> baked;
        for (const Instance& instance : scene.instances) {
            const Piece& piece = region_.kit().pieces[instance.piece];
            if (instance.bend) {
                baked[piece.role].append(
                    painted(bent_mesh(instance, piece.mesh()), piece, steps_of(instance.tint)));
            } else {
                assembly_.groups[name_of(piece.role)].push_back(
                    {fmt::format("{}_{:016x}", piece.name, instance.id),
                     shape_for(instance, is_over_shaft(instance, piece, scene)),
                     instance.position + offset, instance.yaw, instance.scale,
                     use_of(instance, scene)});
            }
        }
        for (Light light : scene.lights) {
            light.position += offset;
            assembly_.lights.push_back(light);
        }

        for (const auto& [role, mesh] : baked) {
            add_made(name_of(role), chunk, mesh);
        }
        if (scene.ground) {
            land_ = land_.texture ? land_ : land_material(region_, air_.terrain);
            add_made("land", chunk,
                     land_mesh(*scene.ground, land_,
                               on_plan(chunk.offset_from(region_.range.first)) / ground_spacing_m));
            add_made("sea", chunk, sea_mesh(*scene.ground, air_.terrain));
        }
        if (with_collision) {
            add_made("collision", chunk, collision_mesh(scene), "-colonly");  // As Godot asks.
        }
    }

private:
    /// With the materials that the look and a tint give it.
    [[nodiscard]] Mesh painted(Mesh mesh, const Piece& piece, glm::ivec3 steps) const {
        for (Mesh::Part& part : mesh.parts) {
            Material material = part.material_in(look_.palette);
            if (takes_tint(part.material, piece.module.has_value())) {
                const glm::vec3 tint = glm::pow(glm::vec3(tint_step), glm::vec3(steps));
                material.colour *= tint;
                material.emission *= tint;
            }
            material.colour = glm::clamp(material.colour, 0.0F, 1.0F);
            material.emission =
                glm::max(material.emission, 0.0F) * (glows_only_by_night(material) ? air_.dusk : 1);
            part.material = std::move(material);
        }
        return mesh;
    }

    std::size_t index_of(const Material& material) {
        std::vector<std::pair<Material, std::size_t>>& namesakes = materials_[material.name];
        for (const auto& [known, index] : namesakes) {
            if (known == material) {
                return index;
            }
        }
        namesakes.emplace_back(material, assembly_.materials.size());
        assembly_.materials.push_back(material);
        assembly_.materials.back().name =
            unique(material.name.empty() ? "material" : material.name, material_names_);
        return namesakes.back().second;
    }

    static std::string unique(const std::string& wanted, std::map<std::string, int>& counts) {
        const int count = ++counts[wanted];
        return count == 1 ? wanted : unique(fmt::format("{}_{}", wanted, count), counts);
    }

    /// Returns the index of the first part's.
    std::size_t add_geometries(const Mesh& mesh) {
        const std::size_t first = assembly_.geometries.size();
        for (const Mesh::Part& part : mesh.parts) {
            Mesh alone{mesh.vertices, {part}};
            tidy(alone);
            assembly_.geometries.push_back({std::move(alone.vertices),
                                            std::move(alone.parts.at(0).indices),
                                            part.material.texture != nullptr});
        }
        return first;
    }

    std::size_t add_shape(std::string name, const Mesh& mesh, std::size_t first_geometry) {
        Assembly::Shape shape{std::move(name)};
        for (const Mesh::Part& part : mesh.parts) {
            shape.surfaces.push_back(
                {first_geometry + shape.surfaces.size(), index_of(part.material)});
        }
        assembly_.shapes.push_back(std::move(shape));
        return assembly_.shapes.size() - 1;
    }

    std::size_t shape_for(const Instance& instance, bool is_rootless) {
        const glm::ivec3 steps = steps_of(instance.tint);
        const std::pair form(instance.piece, is_rootless);
        const auto [shape, is_new] = shapes_.try_emplace({form, steps.x, steps.y, steps.z});
        if (is_new) {
            const Piece& piece = region_.kit().pieces[instance.piece];
            Mesh mesh = painted(piece.mesh(), piece, steps);
            for (Vertex& vertex : mesh.vertices) {
                vertex.position.y =
                    is_rootless ? std::max(vertex.position.y, 0.0F) : vertex.position.y;
            }
            if (!geometries_.contains(form)) {
                geometries_[form] = add_geometries(mesh);
            }
            shape->second = add_shape(unique(piece.name, shape_names_), mesh, geometries_[form]);
        }
        return shape->second;
    }

    void add_made(const std::string& group, ChunkCoord chunk, const Mesh& mesh,
                  std::string_view suffix = {}) {
        if (mesh.parts.empty()) {
            return;
        }

        const std::string name = fmt::format("{}_{}_{}{}", group, chunk.x, chunk.z, suffix);
        assembly_.groups[group].push_back(
            {name, add_shape(name, mesh, add_geometries(mesh)), region_.offset_of(chunk)});
    }

    const Region& region_;
    Assembly& assembly_;
    const Look& look_;
    Atmosphere air_;
    Material land_;
    std::map<std::string, std::vector<std::pair<Material, std::size_t>>> materials_;
    std::map<std::string, int> material_names_;
    std::map<std::string, int> shape_names_;
    using Form = std::pair<PieceIndex, bool>;  ///< A piece, and whether its roots are cut off.
    std::map<Form, std::size_t> geometries_;
    std::map<std::tuple<Form, int, int, int>, std::size_t> shapes_;
};

}  // namespace

bool Assembly::Geometry::has_colours() const {
    return std::any_of(vertices.begin(), vertices.end(),
                       [](const Vertex& it) { return it.colour != glm::vec3(1); });
}

std::vector<const Image*> Assembly::textures() const {
    std::vector<const Image*> images;
    for (const Material& material : materials) {
        if (material.texture &&
            std::find(images.begin(), images.end(), material.texture.get()) == images.end()) {
            images.push_back(material.texture.get());
        }
    }
    return images;
}

Quota triangle_quota(const Kit& kit, const ExportOptions& options) {
    constexpr std::size_t box_triangles = 12;
    const bool is_obj = options.format == ExportFormat::obj;
    const auto count = [&kit, is_obj,
                        has_collision = options.has_collision && !is_obj](const Scene& scene) {
        const std::size_t land = scene.ground ? 2 * ground_squares * ground_squares : 0;
        std::size_t total =
            land +
            (has_collision ? land + box_triangles * merge_colliders(scene.colliders).size() : 0);
        for (const Instance& instance : scene.instances) {
            total +=
                is_obj || instance.bend ? kit.pieces[instance.piece].mesh().triangle_count() : 0;
        }
        return total;
    };
    return {max_export_triangles, "triangles",
            is_obj ? "Export it as .glb, which shares meshes, or in parts, with --region."
                   : "Do it in parts, with --region.",
            count};
}

Assembly assemble(const Region& region, bool with_collision, const Progress& progress) {
    const Recipe& recipe = region.blueprint.recipe;

    Assembly assembly{.name = recipe.generator + " " + recipe.seed,
                      .extras = Value::record({{"recipe", write_recipe(recipe)},
                                               {"origin", region.plan->origin.corner()}}),
                      .markers = markers_of(region)};
    Assembler assembler(region, assembly);
    std::size_t done = 0;
    for (const auto& [chunk, scene] : region.chunks) {
        assembler.add_chunk(chunk, *scene, with_collision);
        progress("Assembling", ++done, region.chunks.size());
    }
    return assembly;
}

}  // namespace undercroft
