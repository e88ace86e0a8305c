#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/render/data_texture.h"
#include "engine/scene/scene.h"

namespace undercroft {

/// Every resident instance, in one texture that the vertex shader indexes. That is how one
/// draw call reaches instances of any number of chunks, since OpenGL 3.3 has no indirect draws.
///
/// It is divided into equal pages. A chunk borrows some and gives them back, so an endless
/// walk neither fragments it nor makes it grow.
class InstancePool {
public:
    using Page = std::uint32_t;
    static constexpr std::uint32_t page_size = 128;

    InstancePool();

    static std::size_t pages_for(std::size_t instances) {
        return (instances + page_size - 1) / page_size;
    }

    /// Of the instance that was stored at `place` in these pages.
    static std::uint32_t slot_of(std::span<const Page> pages, std::uint32_t place) {
        return pages[place / page_size] * page_size + place % page_size;
    }

    /// How many of the instances from `place` up to `end` have slots that follow each other.
    static std::uint32_t run_length(std::span<const Page> pages, std::uint32_t place,
                                    std::uint32_t end) {
        std::uint32_t next = place / page_size + 1;
        while (next * page_size < end && pages[next] == pages[next - 1] + 1) {
            ++next;
        }
        return std::min(end, next * page_size) - place;
    }

    /// Makes that many pages free. Throws `RunError` beyond the driver's limit.
    void reserve(std::size_t pages);

    /// `order` lists the instances in the order that they are to lie in. Throws as `reserve` does.
    std::vector<Page> store(std::span<const Instance> instances,
                            std::span<const std::uint32_t> order);
    void replace(std::uint32_t slot, const Instance& instance);
    void release(const std::vector<Page>& pages);

    void bind() const { buffer_.bind(); }

    [[nodiscard]] std::size_t pages_free() const { return free_.size(); }
    [[nodiscard]] std::size_t pages_in_use() const { return capacity_ - free_.size(); }

    [[nodiscard]] std::size_t bytes() const;

private:
    DataTexture buffer_{TextureUnit::instances, DataTexture::four_words};
    std::size_t capacity_ = 0;
    std::vector<Page> free_;
};

}  // namespace undercroft
