#include "engine/render/render_target.h"

namespace undercroft {
namespace {

void store(const GlRenderbuffer& buffer, GLenum format, glm::ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
}

void assemble(const GlFramebuffer& framebuffer, const GlRenderbuffer& colour, GLuint depth,
              glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    check_framebuffer(size);
}

/// To the framebuffer that is bound for drawing.
void copy(const GlFramebuffer& from, glm::ivec2 from_size, const GridRect& area,
          GLbitfield what = GL_COLOR_BUFFER_BIT) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
    glBlitFramebuffer(0, 0, from_size.x, from_size.y, area.min.x, area.min.y, area.max.x,
                      area.max.y, what, from_size == area.size() ? GL_NEAREST : GL_LINEAR);
}

}  // namespace

void RenderTarget::begin(glm::ivec2 size, const QualitySettings& settings) {
    if (size != size_ || settings.samples != samples_ || settings.is_composited != has_light_) {
        samples_ = settings.samples;
        has_light_ = settings.is_composited;
        allocate(size);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (has_light_ ? light_ : drawn_).name());
    glViewport(0, 0, size.x, size.y);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void RenderTarget::copy_light(RenderTexture& to) const {
    to.begin(size_);
    copy(light_, size_, {{0, 0}, size_}, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void RenderTarget::resume(bool with_depth) {
    if (with_depth && !std::exchange(has_drawn_, true)) {
        store(drawn_colour_, GL_RGBA8, size_, samples_);
        assemble(drawn_, drawn_colour_, depth_.name(), size_);
    }
    is_resolved_ = !with_depth;
    glBindFramebuffer(GL_FRAMEBUFFER, (with_depth ? drawn_ : resolved_).name());
    glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::end() {
    if (resolves() && !std::exchange(is_resolved_, false)) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
        copy(drawn_, size_, {{0, 0}, size_});
    }
}

void RenderTarget::show(const GridRect& area, glm::vec3 surround) const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    const std::array colour{surround.r, surround.g, surround.b, 1.0F};
    glClearBufferfv(GL_COLOR, 0, colour.data());
    if (size_.x > 0 && !area.empty()) {
        copy(finished(), size_, area);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

std::vector<std::uint8_t> RenderTarget::read(const GridRect& part) const {
    std::vector<std::uint8_t> rgba(std::size_t{4} * part.area());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, finished().name());
    glReadPixels(part.min.x, part.min.y, part.size().x, part.size().y, GL_RGBA, GL_UNSIGNED_BYTE,
                 rgba.data());
    return rgba;
}

/// A buffer that the quality has no use for shrinks to a pixel.
void RenderTarget::allocate(glm::ivec2 size) {
    size_ = {};
    store(depth_, GL_DEPTH_COMPONENT24, size, samples_);
    store(light_colour_, GL_RGBA16F, has_light_ ? size : glm::ivec2(1), samples_);
    has_drawn_ = !has_light_;
    store(drawn_colour_, GL_RGBA8, has_drawn_ ? size : glm::ivec2(1), samples_);
    store(resolved_colour_, GL_RGBA8, resolves() ? size : glm::ivec2(1), 0);

    assemble(light_, light_colour_, depth_.name(), size);
    assemble(drawn_, drawn_colour_, depth_.name(), size);
    assemble(resolved_, resolved_colour_, 0, size);
    size_ = size;
}

}  // namespace undercroft
