#pragma once

#include <glad/gl.h>

#include <array>
#include <cstddef>

#include "engine/render/driver.h"

namespace undercroft {

/// Keeps a software renderer's queue short. Left alone, such a renderer transforms a whole frame's
/// triangles on one thread, and holds them all in memory, before its other threads start to fill
/// them in. With any other driver this does nothing.
class Pacer {
public:
    Pacer() = default;
    ~Pacer();
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;

    /// Call it after each draw call. Now and then it sends a batch off, once there is room. A few
    /// may be waiting, so that no thread is left idle.
    void add(std::size_t triangles);

private:
    bool is_needed_ = is_software_renderer();
    std::size_t queued_ = 0;
    std::size_t sent_ = 0;
    std::array<GLsync, 8> batches_{};
};

}  // namespace undercroft
