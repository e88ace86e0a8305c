#include "engine/render/passes/surface_pass.h"

namespace undercroft {

void SurfacePass::draw(const DrawContext& context, const DrawList& pieces,
                       Lighting& lighting) const {
    const auto albedo_unit = static_cast<GLuint>(TextureUnit::albedo);
    const bool is_low = context.view.frame.quality == Quality::low;
    glSamplerParameteri(sampler_.name(), GL_TEXTURE_MIN_FILTER,
                        is_low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glBindSampler(albedo_unit, sampler_.name());

    // What stands on the land is lit as the land is: by day, with no thought of lamps.
    for (const bool is_outdoors : {false, true}) {
        if (pieces.has_any(context, is_outdoors)) {
            lighting.use(shader_, context.view, is_outdoors && context.view.is_over_land());
            pieces.draw_surfaces(context, shader_, is_outdoors);
        }
    }
    if (context.drawables.has_cut_outs()) {
        lighting.use(cut_out_shader_, context.view);
        pieces.draw_cut_outs(context, cut_out_shader_);
    }
    glBindSampler(albedo_unit, 0);
}

}  // namespace undercroft
