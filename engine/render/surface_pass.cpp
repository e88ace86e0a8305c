#include "engine/render/surface_pass.h"

namespace undercroft {

SurfacePass::SurfacePass(const std::filesystem::path& shaders)
    : plain_(shaders, "surface"), shadowed_(shaders, "surface", "#define SUN_SHADOW") {}

void SurfacePass::draw(const GpuChunks& chunks, const GpuKit& kit, const FrameView& view,
                       const LightGrid& lights, const ShadowPass* shadows, FrameStats& stats) {
    const Shader& shader = shadows != nullptr ? shadowed_ : plain_;
    shader.use();
    shader.set("u_instances", TextureUnit::instances);
    shader.set("u_albedo", TextureUnit::albedo);
    shader.set("u_sun_direction", sun_direction());
    view.apply(shader);
    lights.apply(shader, view.anchor);
    if (shadows != nullptr) {
        shadows->apply(shader);
    }

    const auto albedo_unit = static_cast<GLuint>(TextureUnit::albedo);
    glSamplerParameteri(
        sampler_.name(), GL_TEXTURE_MIN_FILTER,
        view.frame.quality == Quality::low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glBindSampler(albedo_unit, sampler_.name());

    list_.build(chunks, kit, view, view.clip);
    list_.draw(kit, shader, DrawList::Materials::used, stats);
    stats.instances_drawn += list_.size();
    glBindSampler(albedo_unit, 0);
}

}  // namespace undercroft
