#include "engine/render/sketch_pass.h"

namespace undercroft {

namespace {

/// Indoors, the hidden lines of every room beyond would bury the picture.
constexpr float hidden_reach_m = 14;

constexpr float line_lift = 1e-4F;

}  // namespace

SketchPass::SketchPass(const std::filesystem::path& shaders) : shader_(shaders, "sketch") {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    for (const GLuint location : {0, 1}) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, location == 0 ? 3 : 4, GL_FLOAT, GL_FALSE,
                              sizeof(Sketch::Point), buffer_offset(location * sizeof(glm::vec3)));
    }
}

void SketchPass::draw(const FrameView& view, FrameStats& stats) const {
    const Sketch& sketch = view.frame.sketch;
    if (sketch.lines.empty() && sketch.triangles.empty()) {
        return;
    }

    shader_.use();
    view.apply(shader_);
    glBindVertexArray(layout_.name());
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);

    draw_points(GL_TRIANGLES, sketch.triangles, view, stats);
    draw_points(GL_LINES, sketch.lines, view, stats);

    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void SketchPass::draw_points(GLenum mode, const std::vector<Sketch::Point>& points,
                             const FrameView& view, FrameStats& stats) const {
    if (points.empty()) {
        return;
    }
    upload(GL_ARRAY_BUFFER, vertices_, points, GL_STREAM_DRAW);
    shader_.set("u_lift", mode == GL_LINES ? line_lift : 0);
    for (const GLenum depth_test : {GL_GREATER, GL_LEQUAL}) {
        glDepthFunc(depth_test);
        shader_.set("u_hidden", depth_test == GL_LEQUAL ? 0.0F : 1.0F);
        shader_.set("u_indoor_reach", depth_test == GL_LEQUAL ? view.sight_m : hidden_reach_m);
        glDrawArrays(mode, 0, static_cast<GLsizei>(points.size()));
        stats.draw_calls += 1;
    }
}

}  // namespace undercroft
