#include "engine/render/passes/land_pass.h"

#include "engine/scene/grain.h"

namespace undercroft {

LandPass::LandPass(ShaderLibrary& shaders)
    : ground_shader_(shaders.add("ground.vert", "ground.frag")),
      horizon_shader_(shaders.add("screen.vert", "horizon.frag")) {}

void LandPass::draw_ground(const DrawContext& context, Lighting& lighting) {
    use(ground_shader_, context, lighting);
    ground_.draw(context, context.view.lens, ground_shader_);
}

void LandPass::draw_horizon(const DrawContext& context, Lighting& lighting) {
    use(horizon_shader_, context, lighting);
    context.chunks.ground().apply(horizon_shader_, context.view.anchor);
    screen_.draw(context.stats);
}

void LandPass::use(Shader& shader, const DrawContext& context, Lighting& lighting) {
    if (!grain_) {
        bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, grain_.emplace());
        upload_with_mipmaps(GL_RGBA8, make_grain());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, *grain_);

    const Atmosphere::Terrain& colours = context.view.atmosphere.terrain;
    lighting.use(shader, context.view);
    shader.set("u_turf_tint", colours.turf_tint);
    shader.set("u_sand", colours.sand);
    shader.set("u_stone", colours.stone);
    shader.set("u_shallows", colours.shallows);
    shader.set("u_deeps", colours.deeps);
}

}  // namespace undercroft
