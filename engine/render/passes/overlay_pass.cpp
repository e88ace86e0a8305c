#include "engine/render/passes/overlay_pass.h"

namespace undercroft {

namespace {

/// Indoors, the hidden lines of every room beyond would bury the picture.
constexpr float hidden_reach_m = 14;

constexpr float line_lift = 1e-4F;

}  // namespace

OverlayPass::OverlayPass(ShaderLibrary& shaders)
    : shader_(shaders.add("overlay.vert", "overlay.frag")) {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    for (const GLuint location : {0, 1}) {
        point_per_vertex(location, location == 0 ? 3 : 4, sizeof(Overlay::Point),
                         location * sizeof(glm::vec3));
    }
}

void OverlayPass::draw(const DrawContext& context) const {
    const Overlay& overlay = context.view.frame.overlay;
    if (overlay.empty()) {
        return;
    }

    context.view.use(shader_);
    glBindVertexArray(layout_.name());
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);

    draw_points(GL_TRIANGLES, overlay.triangles, context);
    draw_points(GL_LINES, overlay.lines, context);

    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void OverlayPass::draw_points(GLenum mode, const std::vector<Overlay::Point>& points,
                              const DrawContext& context) const {
    if (points.empty()) {
        return;
    }
    upload(GL_ARRAY_BUFFER, vertices_, points, GL_STREAM_DRAW);
    shader_.set("u_lift", mode == GL_LINES ? line_lift : 0);

    // Core OpenGL has no wide lines, so one is drawn several times, a pixel apart.
    const int copies = mode == GL_LINES ? 2 * context.view.frame.overlay.line_pixels - 1 : 1;
    shader_.set("u_pixel_step", 2.0F / glm::vec2(context.view.tile.size()));
    for (const GLenum depth_test : {GL_GREATER, GL_LEQUAL}) {
        glDepthFunc(depth_test);
        shader_.set("u_hidden", depth_test == GL_LEQUAL ? 0.0F : 1.0F);
        shader_.set("u_indoor_reach",
                    depth_test == GL_LEQUAL ? context.view.cull_view.sight_m : hidden_reach_m);
        glDrawArraysInstanced(mode, 0, static_cast<GLsizei>(points.size()), copies);
        context.stats.draw_calls += 1;
    }
}

}  // namespace undercroft
