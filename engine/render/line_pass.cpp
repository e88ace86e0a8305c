#include "engine/render/line_pass.h"

namespace undercroft {

namespace {

/// Indoors, the hidden lines of every room beyond would bury the picture.
constexpr float hidden_reach_m = 14;

}  // namespace

LinePass::LinePass(const std::filesystem::path& shaders) : shader_(shaders, "line") {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    for (const GLuint location : {0, 1}) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, 3, GL_FLOAT, GL_FALSE, sizeof(LineVertex),
                              buffer_offset(location * sizeof(glm::vec3)));
    }
}

void LinePass::draw(const FrameView& view, FrameStats& stats) const {
    const std::vector<LineVertex>& lines = view.frame.lines;
    if (lines.empty()) {
        return;
    }
    shader_.use();
    view.apply(shader_);
    glBindVertexArray(layout_.name());
    upload(GL_ARRAY_BUFFER, vertices_, lines, GL_STREAM_DRAW);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    for (const GLenum depth_test : {GL_GREATER, GL_LEQUAL}) {
        glDepthFunc(depth_test);
        shader_.set("u_opacity", depth_test == GL_LEQUAL ? 1.0F : 0.15F);
        shader_.set("u_indoor_reach", depth_test == GL_LEQUAL ? view.sight_m : hidden_reach_m);
        glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(lines.size()));
        stats.draw_calls += 1;
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

}  // namespace undercroft
