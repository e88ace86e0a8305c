#pragma once

#include <glad/gl.h>

#include <cstddef>

namespace undercroft {

/// Keeps a software renderer's queue short. It holds every triangle in memory until it is told to
/// rasterise, so its memory would swing by some 80 MB between a cellar and a forest.
class Pacer {
public:
    Pacer() = default;
    ~Pacer() { glDeleteSync(last_batch_); }
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;

    /// Call it after each draw call. Now and then it sends a batch off, once the one before is
    /// done, so that one is rasterised while the next is set up.
    void add(std::size_t triangles);

private:
    std::size_t queued_ = 0;
    GLsync last_batch_ = nullptr;
};

}  // namespace undercroft
