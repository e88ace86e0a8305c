#include "engine/render/shadow_map.h"

#include "engine/render/render_texture.h"

namespace undercroft {

ShadowMap::ShadowMap(TextureUnit unit) : unit_(unit) {
    resize(1, 1);
    glClear(GL_DEPTH_BUFFER_BIT);
}

bool ShadowMap::resize(int side, int layers) {
    if (side == side_ && layers <= layers_) {
        return false;
    }
    side_ = 0;
    bind();
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, side, side, layers, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    set_filter(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_.name(), 0, 0);
    constexpr GLenum no_colour = GL_NONE;
    glDrawBuffers(1, &no_colour);
    glReadBuffer(GL_NONE);
    check_framebuffer(glm::ivec2(side));
    side_ = side;
    layers_ = layers;
    return true;
}

void ShadowMap::begin(int layer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_.name(), 0, layer);
    glViewport(0, 0, side_, side_);
}

}  // namespace undercroft
