#pragma once

#include "engine/core/gl_loader.h"

namespace undercroft {

/// An OpenGL 3.3 core context with no window, current on the thread that made it. It takes a GPU if
/// EGL offers one, and otherwise renders in software.
class HeadlessContext {
public:
    /// Throws a `RunError` with the remedy.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    static GlLoader loader();

private:
    bool try_display(void* display);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace undercroft
