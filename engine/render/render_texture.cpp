#include "engine/render/render_texture.h"

#include <fmt/core.h>

#include "engine/core/error.h"

namespace undercroft {

void check_framebuffer(glm::ivec2 size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw RunError(
            fmt::format("OpenGL cannot draw {} x {} pixels. Try a smaller size or a lower quality.",
                        size.x, size.y));
    }
}

void RenderTexture::begin(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    if (size == size_) {
        return;
    }

    // Every pass that draws sets its own albedo, so that unit is free to work in.
    const auto attach = [&](GLenum attachment, const GlTexture& texture, GLint format,
                            GLenum channels, GLenum type, GLint filter) {
        bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, channels, type, nullptr);
        set_filter(GL_TEXTURE_2D, filter);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
    };
    size_ = {};
    attach(GL_COLOR_ATTACHMENT0, colour_, format_.internal, format_.channels, GL_FLOAT,
           format_.filter);
    if (has_depth_) {
        attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_INT, GL_NEAREST);
    }
    check_framebuffer(size);
    size_ = size;
}

}  // namespace undercroft
