#include "engine/render/render_target.h"

#include <fmt/core.h>

#include "engine/core/error.h"

namespace undercroft {
namespace {

void attach(GLenum attachment, const GlRenderbuffer& buffer, GLenum format, glm::ivec2 size,
            int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

void copy(GLuint from, glm::ivec2 from_size, GLuint to, const GridRect& area) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.x, from_size.y, area.min.x, area.min.y, area.max.x,
                      area.max.y, GL_COLOR_BUFFER_BIT,
                      from_size == area.size() ? GL_NEAREST : GL_LINEAR);
}

}  // namespace

void RenderTarget::begin(glm::ivec2 size, int samples) {
    if (size != size_ || samples != samples_) {
        size_ = size;
        samples_ = samples;
        allocate();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.name());
    glViewport(0, 0, size.x, size.y);
}

void RenderTarget::end() {
    if (samples_ > 0) {
        copy(drawn_.name(), size_, resolved_.name(), {{0, 0}, size_});
    }
}

void RenderTarget::show(const GridRect& area) const {
    copy(finished().name(), size_, 0, area);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

std::vector<std::uint8_t> RenderTarget::read() const {
    std::vector<std::uint8_t> rgb(std::size_t{3} * size_.x * size_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, finished().name());
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    return rgb;
}

void RenderTarget::allocate() {
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
    attach(GL_COLOR_ATTACHMENT0, resolved_colour_, GL_RGBA8, samples_ > 0 ? size_ : glm::ivec2(1),
           0);

    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.name());
    attach(GL_COLOR_ATTACHMENT0, colour_, GL_RGBA8, size_, samples_);
    attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, size_, samples_);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        const glm::ivec2 refused = std::exchange(size_, glm::ivec2(0));
        throw RunError(
            fmt::format("OpenGL cannot draw {} x {} pixels. Try a smaller size or a lower quality.",
                        refused.x, refused.y));
    }
}

}  // namespace undercroft
