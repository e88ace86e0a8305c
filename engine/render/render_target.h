#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/grid.h"
#include "engine/render/gl_handle.h"

namespace undercroft {

/// The off-screen picture that every frame is drawn to, for a window and for a file alike.
class RenderTarget {
public:
    /// Binds it for drawing. `samples` is 0 for no anti-aliasing. Throws `RunError`.
    void begin(glm::ivec2 size, int samples);

    /// Averages the samples, after which the picture can be shown or read.
    void end();

    /// Stretches the picture over a part of the window, and leaves the window bound.
    void show(const GridRect& area) const;

    /// RGB, bottom row first.
    [[nodiscard]] std::vector<std::uint8_t> read() const;

private:
    void allocate();
    [[nodiscard]] const GlFramebuffer& finished() const {
        return samples_ > 0 ? resolved_ : drawn_;
    }

    glm::ivec2 size_{0};
    int samples_ = 0;
    GlFramebuffer drawn_;
    GlRenderbuffer colour_;
    GlRenderbuffer depth_;
    GlFramebuffer resolved_;
    GlRenderbuffer resolved_colour_;
};

}  // namespace undercroft
