#include "engine/render/gpu_kit.h"

#include <array>

namespace undercroft {

GpuKit::GpuKit(const Kit& kit) : pieces_(kit.pieces.size()) {
    for (std::size_t role = 0; role < role_names().size(); ++role) {
        for (PieceIndex index = 0; index < kit.pieces.size(); ++index) {
            const Piece& piece = kit.pieces[index];
            if (piece.role != static_cast<Role>(role)) {
                continue;
            }
            pieces_[index] = {piece.role, {}, meshes_.size(), piece.details.size()};
            for (const Piece::Detail& detail : piece.details) {
                pieces_[index].extent.include(detail.mesh.bounds());
                add_mesh(detail);
            }
        }
    }
    glBindVertexArray(0);
}

void GpuKit::add_mesh(const Piece::Detail& detail) {
    GpuMesh& mesh = meshes_.emplace_back();
    mesh.below_pixels = detail.below_pixels;

    std::vector<std::uint32_t> indices;
    for (const auto& [material, own] : detail.mesh.parts) {
        mesh.parts.push_back({material.colour, material.emission,
                              &texture_for(material.texture.get()), indices.size(), own.size()});
        indices.insert(indices.end(), own.begin(), own.end());
    }

    glBindVertexArray(mesh.layout.name());
    upload(GL_ARRAY_BUFFER, mesh.vertices, detail.mesh.vertices, GL_STATIC_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, indices, GL_STATIC_DRAW);

    // In the order of the locations in shaders/instance.glsl.
    constexpr std::array<std::pair<GLint, std::size_t>, 4> attributes{
        {{3, offsetof(Vertex, position)},
         {3, offsetof(Vertex, normal)},
         {2, offsetof(Vertex, uv)},
         {3, offsetof(Vertex, colour)}}};
    for (GLuint location = 0; location < attributes.size(); ++location) {
        const auto [components, offset] = attributes[location];
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, components, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                              buffer_offset(offset));
    }
}

const GlTexture& GpuKit::texture_for(const Image* image) {
    const auto [entry, is_new] = textures_.try_emplace(image);
    if (is_new) {
        const Image white{1, 1, {255, 255, 255, 255}};
        const Image& source = image != nullptr ? *image : white;
        bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, entry->second);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, source.width, source.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, source.rgba.data());
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return entry->second;
}

}  // namespace undercroft
