#pragma once

#include "engine/render/frame.h"
#include "engine/render/gl_handle.h"

namespace undercroft {

/// Runs the fragment shader in use, with shaders/screen.vert, over all that is being drawn to.
class ScreenTriangle {
public:
    void draw(FrameStats& stats) const {
        glBindVertexArray(no_attributes_.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        stats.draw_calls += 1;
        stats.triangles += 1;
    }

private:
    GlVertexArray no_attributes_;
};

}  // namespace undercroft
