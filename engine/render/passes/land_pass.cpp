#include "engine/render/passes/land_pass.h"

#include <algorithm>

#include "engine/scene/grain.h"

namespace undercroft {

namespace {

/// From there up the picture has no sea in it, and a simpler shader will do. The camera never
/// rolls.
int first_row_of_sky(const FrameView& view) {
    const Camera& camera = view.frame.camera;
    const float rise = camera.up().y * view.half_view_at(1).y;
    const float horizon = std::clamp(-camera.forward().y / std::max(rise, 1e-6F), -2.0F, 2.0F);
    return view.cull_view.is_perspective
               ? 2 + static_cast<int>((horizon + 1) / 2 * static_cast<float>(view.picture_size.y))
               : view.picture_size.y;
}

}  // namespace

LandPass::LandPass(ShaderLibrary& shaders)
    : ground_shader_(shaders.add("ground.vert", "ground.frag")),
      dry_shader_(shaders.add("ground.vert", "dry_ground.frag")),
      horizon_shader_(shaders.add("screen.vert", "horizon.frag")),
      sky_shader_(shaders.add("screen.vert", "sky.frag")) {}

void LandPass::draw_ground(const DrawContext& context, Lighting& lighting) {
    use(ground_shader_, context, lighting);
    use(dry_shader_, context, lighting);
    ground_.draw(context, context.view.cull_view, {ground_shader_, dry_shader_});
}

void LandPass::draw_horizon(const DrawContext& context, Lighting& lighting) {
    const FrameView& view = context.view;
    const glm::ivec2 size = view.tile.size();
    const int rows = std::clamp(first_row_of_sky(view) - view.tile.min.y, 0, size.y);
    glEnable(GL_SCISSOR_TEST);
    if (rows > 0) {
        glScissor(0, 0, size.x, rows);
        use(horizon_shader_, context, lighting);
        context.chunks.ground().apply(horizon_shader_, context.view.anchor);
        screen_.draw(context.stats);
    }
    if (rows < size.y) {
        glScissor(0, rows, size.x, size.y - rows);
        view.out_of_doors().use(sky_shader_);
        screen_.draw(context.stats);
    }
    glDisable(GL_SCISSOR_TEST);
}

void LandPass::use(Shader& shader, const DrawContext& context, Lighting& lighting) {
    if (!grain_) {
        bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, grain_.emplace());
        upload_with_mipmaps(GL_RGBA8, make_grain());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, *grain_);

    const Atmosphere::Terrain& colours = context.view.atmosphere.terrain;
    lighting.use(shader, context.view, true);
    shader.set("u_turf_tint", colours.turf_tint);
    shader.set("u_sand", colours.sand);
    shader.set("u_stone", colours.stone);
    shader.set("u_shallows", colours.shallows);
    shader.set("u_deeps", colours.deeps);
}

}  // namespace undercroft
