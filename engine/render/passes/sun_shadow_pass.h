#pragma once

#include "engine/render/cascades.h"
#include "engine/render/draw_list.h"
#include "engine/render/ground_list.h"
#include "engine/render/shader_library.h"
#include "engine/render/shadow_map.h"

namespace undercroft {

/// Draws the sun's shadow maps. A map is kept until it, the sun or a chunk in it changes.
class SunShadowPass {
public:
    explicit SunShadowPass(ShaderLibrary& shaders)
        : shader_(shaders.add("depth_only.vert", "depth_only.frag")),
          cut_out_shader_(shaders.add("cut_out_depth.vert", "cut_out_depth.frag")),
          ground_shader_(shaders.add("ground.vert", "depth_only.frag")) {}

    void draw(const DrawContext& context);

    /// Sets the uniforms that shaders/sun_shadow.glsl declares.
    void apply(const Shader& shader) const;

    /// Makes the next `draw` draw everything.
    void forget() { cascades_.clear(); }

private:
    Shader& shader_;
    Shader& cut_out_shader_;
    Shader& ground_shader_;
    DrawList list_;
    GroundList ground_;
    ShadowMap map_{TextureUnit::sun_shadow};
    ChunkCoord anchor_;
    InstanceFilter filter_;
    std::vector<Cascade> wanted_;
    std::vector<Cascade> cascades_;
    /// The serials of the chunks in each.
    std::array<std::vector<std::size_t>, max_cascades> casters_;
    std::vector<std::size_t> found_;
    int texels_ = 1;
};

}  // namespace undercroft
