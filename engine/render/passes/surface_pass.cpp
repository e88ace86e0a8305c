#include "engine/render/passes/surface_pass.h"

namespace undercroft {

void SurfacePass::draw(const DrawContext& context, const DrawList& pieces,
                       Lighting& lighting) const {
    const auto albedo_unit = static_cast<GLuint>(TextureUnit::albedo);
    const bool is_low = context.view.frame.quality == Quality::low;
    glSamplerParameteri(sampler_.name(), GL_TEXTURE_MIN_FILTER,
                        is_low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glBindSampler(albedo_unit, sampler_.name());

    lighting.use(shader_, context.view);
    pieces.draw_surfaces(context, shader_);
    if (context.kit.has_cut_outs()) {
        lighting.use(cut_out_shader_, context.view);
        pieces.draw_cut_outs(context, cut_out_shader_);
    }
    glBindSampler(albedo_unit, 0);
}

}  // namespace undercroft
