#pragma once

#include <span>
#include <vector>

#include "engine/render/growing_buffer.h"
#include "engine/scene/scene.h"

namespace undercroft {

/// Every resident instance, in one buffer texture that the vertex shader indexes. That is how one
/// draw call reaches instances of any number of chunks, since OpenGL 3.3 has no indirect draws.
///
/// The buffer is divided into equal pages. A chunk borrows some and gives them back, so an endless
/// walk neither fragments it nor makes it grow.
class InstancePool {
public:
    using Page = std::uint32_t;
    static constexpr std::uint32_t page_size = 128;
    static constexpr int slot_bits = 24;

    InstancePool();

    /// Instance `i` gets the slot `pages[i / page_size] * page_size + i % page_size`.
    /// Throws `RunError` beyond the driver's limit.
    std::vector<Page> store(std::span<const Instance> instances);
    void release(const std::vector<Page>& pages);

    void bind() const { buffer_.bind(); }

    [[nodiscard]] std::size_t pages_free() const { return free_.size(); }
    [[nodiscard]] std::size_t pages_in_use() const { return capacity_ - free_.size(); }

    [[nodiscard]] std::size_t bytes() const;

private:
    void grow(std::size_t least_free);

    GrowingBuffer buffer_{TextureUnit::instances, GL_RGBA32UI};
    std::size_t capacity_ = 0;
    std::vector<Page> free_;
};

}  // namespace undercroft
