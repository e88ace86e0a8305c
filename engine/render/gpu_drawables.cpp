#include "engine/render/gpu_drawables.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/scene/lighting/glows.h"

namespace undercroft {

namespace {

/// Turns an MTL file's specular colour into the height of a highlight.
constexpr float gloss_gain = 3;

GpuDrawables::GpuMaterial gpu_material_of(const Material& material, const MaterialEffects& effects,
                                          const GlTexture& texture) {
    return {material.colour,
            material.emission,
            {std::clamp(material.gloss, 0.0F, 1.0F) * gloss_gain,
             std::clamp(material.shininess, 8.0F, 200.0F)},
            material.glows() && effects.is_flame,
            effects.takes_tint,
            {effects.glows_only_by_night ? 1 : 0, effects.lit_share},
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

GpuDrawables::GpuDrawables(std::span<const Drawable> drawables) : entries_(drawables.size()) {
    texture_for(nullptr);
    std::vector<PieceIndex> by_layer(drawables.size());
    std::iota(by_layer.begin(), by_layer.end(), 0);
    std::stable_sort(by_layer.begin(), by_layer.end(), [&](PieceIndex a, PieceIndex b) {
        return drawables[a].layer < drawables[b].layer;
    });

    for (const PieceIndex piece : by_layer) {
        const Drawable& drawable = drawables[piece];
        const Mesh halos = halos_of(drawable.lods.front().mesh);
        Entry& entry = entries_[piece] = {
            drawable, {}, meshes_.size(), drawable.lods.size(), !halos.parts.empty()};
        for (const Lod& lod : std::exchange(entry.lods, {})) {
            entry.extent.include(lod.mesh.bounds());
            add_mesh(lod, halos, drawable);
            meshes_.back().piece = piece;
        }
    }
    glBindVertexArray(0);
}

void GpuDrawables::add_mesh(const Lod& lod, const Mesh& halos, const Drawable& drawable) {
    GpuMesh& mesh = meshes_.emplace_back();
    mesh.below_pixels = lod.below_pixels;

    std::vector<std::uint32_t> indices;
    for (const bool casts : {true, false}) {
        mesh.casting_indices = indices.size();
        for (const Mesh::Part& part : lod.mesh.parts) {
            const bool is_cut = part.material.cutoff > 0;
            if ((!part.material.glows() && !is_cut) == casts) {
                (is_cut ? mesh.cut_outs : mesh.parts).push_back(add_part(part, drawable, indices));
            }
        }
    }
    has_cut_outs_ = has_cut_outs_ || !mesh.cut_outs.empty();

    std::vector<Vertex> vertices = lod.mesh.vertices;
    for (Mesh::Part part : halos.parts) {
        for (std::uint32_t& index : part.indices) {
            index += static_cast<std::uint32_t>(vertices.size());
        }
        mesh.halos.push_back(add_part(part, drawable, indices));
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

GpuDrawables::Part GpuDrawables::add_part(const Mesh::Part& part, const Drawable& drawable,
                                          std::vector<std::uint32_t>& indices) {
    const auto effects = drawable.effects.find(part.material.name);
    const auto uploaded = [&](const Material& material) {
        return gpu_material_of(
            material, effects != drawable.effects.end() ? effects->second : MaterialEffects(),
            texture_for(material.texture.get()));
    };
    Part added{
        uploaded(part.material), {}, indices.size(), part.indices.size(), part.material.cutoff};
    for (const auto& [palette, material] : part.repaints) {
        added.repaints[palette] = uploaded(material);
    }
    indices.insert(indices.end(), part.indices.begin(), part.indices.end());
    return added;
}

const GlTexture& GpuDrawables::texture_for(const Image* image) {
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
