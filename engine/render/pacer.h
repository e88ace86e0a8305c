#pragma once

#include <glad/gl.h>

#include <array>
#include <cstddef>

namespace undercroft {

/// Keeps a software renderer's queue short. It holds every triangle in memory until it is told to
/// rasterise, so its memory would swing by some 80 MB between a cellar and a forest.
class Pacer {
public:
    Pacer() = default;
    ~Pacer();
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;

    /// Call it after each draw call. Now and then it sends a batch off, once there is room. A few
    /// may be waiting, so that neither the threads that rasterise nor the one that sets up is idle.
    void add(std::size_t triangles);

private:
    std::size_t queued_ = 0;
    std::size_t sent_ = 0;
    std::array<GLsync, 8> batches_{};
};

}  // namespace undercroft
