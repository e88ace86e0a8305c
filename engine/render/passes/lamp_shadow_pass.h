#pragma once

#include "engine/render/canvas.h"
#include "engine/render/draw_list.h"
#include "engine/render/lamp_grid.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Draws a cube of depth round each of the lamps nearest to the camera, so that props cast shadows.
/// All the faces of all the cubes share one texture, and take one call for each mesh. They are kept
/// until the choice of lamps or the level changes.
class LampShadowPass {
public:
    explicit LampShadowPass(ShaderLibrary& shaders)
        : shader_(shaders.add("lamp_shadow.vert", "depth_only.frag")) {}

    /// Also tells the table of lamps which have shadows.
    void draw(const Stage& stage, LampGrid& lamps);

    void bind() const { map_.bind(); }

    /// Makes the next `draw` draw everything.
    void forget() { drawn_.clear(); }

private:
    void draw_atlas(const Stage& stage);

    Shader& shader_;
    DrawList list_;
    ShadowMap map_{TextureUnit::lamp_shadow};
    Casters casters_;
    std::vector<glm::vec4> drawn_;  ///< Each lamp's position and radius.
    std::vector<LampTable::Slot> slots_;
};

}  // namespace undercroft
