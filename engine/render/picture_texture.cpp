#include "engine/render/picture_texture.h"

#include "engine/render/gl_handle.h"

namespace undercroft {

struct PictureTexture::Handle : GlTexture {};

PictureTexture::PictureTexture(const Image& image) : handle_(std::make_unique<Handle>()) {
    bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, *handle_);
    upload_with_mipmaps(GL_RGBA8, image);
    set_filter(GL_TEXTURE_2D, GL_LINEAR);
}

PictureTexture::~PictureTexture() = default;

std::uintptr_t PictureTexture::name() const {
    return handle_->name();
}

}  // namespace undercroft
