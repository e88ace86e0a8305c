#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/grid.h"
#include "engine/render/quality.h"
#include "engine/render/render_texture.h"

namespace undercroft {

/// The off-screen picture that every frame is drawn to, for a window and for a file alike.
///
/// Where the quality composites, the scene goes to a buffer of linear light that shares the
/// picture's depth: call `begin`, draw the scene, `copy_light`, and `resume` to draw the picture.
class RenderTarget {
public:
    /// Binds and clears what the scene is drawn to. Throws `RunError`.
    void begin(glm::ivec2 size, const QualitySettings& settings);

    /// Copies the scene's light, with its samples averaged, and its depth.
    void copy_light(RenderTexture& to) const;

    /// Without `with_depth`, the picture needs no samples, which saves memory and a second average.
    void resume(bool with_depth);

    /// Averages the samples, after which the picture can be shown or read.
    void end();

    /// Stretches the picture over a part of the window, fills the rest with `surround`, and leaves
    /// the window bound.
    void show(const GridRect& area, glm::vec3 surround) const;

    /// Premultiplied RGBA, bottom row first.
    [[nodiscard]] std::vector<std::uint8_t> read(const GridRect& part) const;

    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    void allocate(glm::ivec2 size);
    [[nodiscard]] bool resolves() const { return samples_ > 0 || has_light_; }
    [[nodiscard]] const GlFramebuffer& finished() const { return resolves() ? resolved_ : drawn_; }

    glm::ivec2 size_{0};
    int samples_ = 0;
    bool has_light_ = false;
    bool has_drawn_ = false;  ///< Whether `drawn_` has its full size.
    bool is_resolved_ = false;

    GlRenderbuffer depth_;
    GlFramebuffer light_;
    GlRenderbuffer light_colour_;
    GlFramebuffer drawn_;
    GlRenderbuffer drawn_colour_;
    GlFramebuffer resolved_;
    GlRenderbuffer resolved_colour_;
};

}  // namespace undercroft
