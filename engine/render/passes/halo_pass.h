#pragma once

#include "engine/render/draw_list.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Adds the glare round each flame. It is what makes a torch show from far above, where the flame
/// is less than a pixel, and at low quality, which has no bloom.
class HaloPass {
public:
    explicit HaloPass(ShaderLibrary& shaders) : shader_(shaders.add("halo.vert", "halo.frag")) {}

    void draw(const DrawContext& context, const DrawList& pieces) const;

private:
    Shader& shader_;
};

}  // namespace undercroft
