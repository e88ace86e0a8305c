#include "engine/render/backdrop_pass.h"

namespace undercroft {

void BackdropPass::draw(const FrameView& view, FrameStats& stats) const {
    shader_.use();
    view.apply(shader_);
    glBindVertexArray(no_attributes_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    stats.draw_calls += 1;
    stats.triangles += 1;
}

}  // namespace undercroft
