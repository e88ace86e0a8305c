#include "engine/render/data_texture.h"

#include <algorithm>

namespace undercroft {

std::size_t DataTexture::most_texels() {
    GLint rows = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &rows);
    return std::size_t{width} * static_cast<std::size_t>(rows);
}

void DataTexture::reserve(std::size_t bytes) {
    const std::size_t row_bytes = width * format_.texel_bytes;
    const auto rows = static_cast<GLsizei>((bytes + row_bytes - 1) / row_bytes);
    if (rows <= rows_) {
        return;
    }
    const GlTexture smaller = std::exchange(texture_, {});
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, format_.internal, width, rows, 0, format_.channels, format_.type,
                 nullptr);
    set_filter(GL_TEXTURE_2D, GL_NEAREST);
    if (const GLsizei kept = std::exchange(rows_, rows); kept > 0) {
        const GlFramebuffer source;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source.name());
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               smaller.name(), 0);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, kept);
    }
}

void DataTexture::write(std::size_t offset, std::span<const std::byte> bytes) const {
    bind();
    for (std::size_t texel = offset / format_.texel_bytes; !bytes.empty();) {
        const std::size_t count =
            std::min(bytes.size() / format_.texel_bytes, width - texel % width);
        glTexSubImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(texel % width),
                        static_cast<GLint>(texel / width), static_cast<GLsizei>(count), 1,
                        format_.channels, format_.type, bytes.data());
        texel += count;
        bytes = bytes.subspan(count * format_.texel_bytes);
    }
}

}  // namespace undercroft
