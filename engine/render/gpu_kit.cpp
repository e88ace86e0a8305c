#include "engine/render/gpu_kit.h"

#include <algorithm>
#include <array>

#include "engine/scene/lighting/glows.h"
#include "engine/scene/material_names.h"

namespace undercroft {

namespace {

constexpr float widest_lamp_stand_m = 1.5F;

/// Turns an MTL file's specular colour into the height of a highlight.
constexpr float gloss_gain = 3;

/// The share of the windows that are lit at night.
constexpr float lit_windows = 0.6F;

GpuKit::Finish finish_of(const Material& material, const GlTexture& texture) {
    return {material.colour,
            material.emission,
            {std::clamp(material.gloss, 0.0F, 1.0F) * gloss_gain,
             std::clamp(material.shininess, 8.0F, 200.0F)},
            material.glows() && is_flame(material),
            true,
            {glows_only_by_night(material) ? 1 : 0, is_named(material, "window") ? lit_windows : 1},
            &texture,
            material.is_two_sided};
}

/// A square for each of a mesh's glows, in the material of that glow.
Mesh halos_of(const Mesh& mesh) {
    Mesh halos;
    for (const Mesh::Part& part : mesh.parts) {
        halos.parts.push_back({part.material, {}, part.repaints});
    }
    for (const Glow& glow : find_glows(mesh)) {
        const auto first = static_cast<std::uint32_t>(halos.vertices.size());
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            halos.vertices.push_back(
                {glow.bounds.centre(), glm::vec3(glow.bounds.size().y), corner});
        }
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
            halos.parts[glow.part].indices.push_back(first + corner);
        }
    }
    std::erase_if(halos.parts, [](const Mesh::Part& part) { return part.indices.empty(); });
    return halos;
}

}  // namespace

GpuKit::GpuKit(const Kit& kit) : pieces_(kit.pieces.size()) {
    texture_for(nullptr);
    for (std::size_t role = 0; role < role_names().size(); ++role) {
        for (PieceIndex index = 0; index < kit.pieces.size(); ++index) {
            const Piece& piece = kit.pieces[index];
            if (piece.role != static_cast<Role>(role)) {
                continue;
            }
            pieces_[index] = {piece.role,
                              {},
                              meshes_.size(),
                              piece.details.size(),
                              piece.light && piece.bounds.size().x < widest_lamp_stand_m};
            const Mesh halos = halos_of(piece.mesh());
            pieces_[index].glows = !halos.parts.empty();
            pieces_[index].blinds = blinds_of(piece);
            for (const Piece::Detail& detail : piece.details) {
                pieces_[index].extent.include(detail.mesh.bounds());
                add_mesh(detail, halos, piece.module.has_value());
                meshes_.back().sway = {piece.species.sway, 1 / std::max(piece.bounds.max.y, 0.01F)};
                meshes_.back().role = piece.role;
            }
        }
    }
    glBindVertexArray(0);
}

void GpuKit::add_mesh(const Piece::Detail& detail, const Mesh& halos, bool is_module) {
    GpuMesh& mesh = meshes_.emplace_back();
    mesh.below_pixels = detail.below_pixels;

    std::vector<std::uint32_t> indices;
    for (const bool casts : {true, false}) {
        mesh.casting_indices = indices.size();
        for (const Mesh::Part& part : detail.mesh.parts) {
            const bool is_cut = part.material.cutoff > 0;
            if ((!part.material.glows() && !is_cut) == casts) {
                Part& added =
                    (is_cut ? mesh.cut_outs : mesh.parts).emplace_back(add_part(part, indices));
                for (Finish& finish : added.finishes) {
                    finish.is_tinted = takes_tint(part.material, is_module);
                }
            }
        }
    }
    has_cut_outs_ = has_cut_outs_ || !mesh.cut_outs.empty();

    std::vector<Vertex> vertices = detail.mesh.vertices;
    for (Mesh::Part part : halos.parts) {
        for (std::uint32_t& index : part.indices) {
            index += static_cast<std::uint32_t>(vertices.size());
        }
        mesh.halos.push_back(add_part(part, indices));
    }
    vertices.insert(vertices.end(), halos.vertices.begin(), halos.vertices.end());

    glBindVertexArray(mesh.layout.name());
    upload(GL_ARRAY_BUFFER, mesh.vertices, vertices, GL_STATIC_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, indices, GL_STATIC_DRAW);

    // In the order of the locations in shaders/instance.glsl.
    constexpr std::array<std::pair<GLint, std::size_t>, 4> attributes{
        {{3, offsetof(Vertex, position)},
         {3, offsetof(Vertex, normal)},
         {2, offsetof(Vertex, uv)},
         {3, offsetof(Vertex, colour)}}};
    for (GLuint location = 0; location < attributes.size(); ++location) {
        const auto [components, offset] = attributes[location];
        point_per_vertex(location, components, sizeof(Vertex), offset);
    }
}

GpuKit::Part GpuKit::add_part(const Mesh::Part& part, std::vector<std::uint32_t>& indices) {
    Part added{{}, indices.size(), part.indices.size(), part.material.cutoff};
    indices.insert(indices.end(), part.indices.begin(), part.indices.end());
    for (std::size_t palette = 0; palette < palette_count; ++palette) {
        const Material& material = part.material_in(static_cast<Palette>(palette));
        added.finishes.at(palette) = finish_of(material, texture_for(material.texture.get()));
    }
    return added;
}

const GlTexture& GpuKit::texture_for(const Image* image) {
    const auto [entry, is_new] = textures_.try_emplace(image);
    if (is_new) {
        const Image white{1, 1, {255, 255, 255, 255}};
        const Image& source = image != nullptr ? *image : white;
        bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, entry->second);
        upload_with_mipmaps(GL_SRGB8_ALPHA8, source);
    }
    return entry->second;
}

}  // namespace undercroft
