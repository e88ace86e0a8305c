#include "engine/render/instance_pool.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "engine/core/error.h"

namespace undercroft {
namespace {

struct Turn {
    std::array<std::int16_t, 2> heading;
    float scale_x;
    float scale_z;
};

/// Two texels, as shaders/instance.glsl unpacks them.
struct PackedInstance {
    glm::vec3 position;
    Turn turn_or_bend;
    float scale_y;  ///< Negative for a bend.
    std::array<std::uint8_t, 4> tint_and_phase;
};
static_assert(sizeof(PackedInstance) == 32);

constexpr std::size_t texels_per_page = std::size_t{2} * InstancePool::page_size;
constexpr std::size_t page_bytes = sizeof(PackedInstance) * InstancePool::page_size;
constexpr std::size_t first_capacity = 64;

PackedInstance pack(const Instance& instance) {
    const glm::vec2 heading = glm::round(Heading::from_yaw(instance.yaw).forward() * 32767.0F);
    const glm::vec3 tint = glm::clamp(instance.tint * 128.0F + 0.5F, 0.0F, 255.0F);
    const Turn turn{{static_cast<std::int16_t>(heading.x), static_cast<std::int16_t>(heading.y)},
                    instance.scale.x,
                    instance.scale.z};
    return {instance.position,
            instance.bend ? std::bit_cast<Turn>(instance.bend) : turn,
            instance.bend ? -instance.scale.y : instance.scale.y,
            {static_cast<std::uint8_t>(tint.r), static_cast<std::uint8_t>(tint.g),
             static_cast<std::uint8_t>(tint.b), static_cast<std::uint8_t>(instance.id)}};
}

}  // namespace

InstancePool::InstancePool() {
    reserve(first_capacity);
}

std::vector<InstancePool::Page> InstancePool::store(std::span<const Instance> instances,
                                                    std::span<const std::uint32_t> order) {
    reserve(pages_for(order.size()));

    std::vector<Page> pages;
    std::array<PackedInstance, page_size> packed{};
    while (!order.empty()) {
        const std::size_t count = std::min<std::size_t>(order.size(), page_size);
        for (std::size_t i = 0; i < count; ++i) {
            packed[i] = pack(instances[order[i]]);
        }
        order = order.subspan(count);

        pages.push_back(free_.back());
        free_.pop_back();
        buffer_.write(pages.back() * page_bytes, std::as_bytes(std::span(packed).first(count)));
    }
    return pages;
}

void InstancePool::replace(std::uint32_t slot, const Instance& instance) {
    const PackedInstance packed = pack(instance);
    buffer_.write(slot * sizeof(packed), std::as_bytes(std::span(&packed, 1)));
}

std::size_t InstancePool::bytes() const {
    return capacity_ * page_bytes;
}

void InstancePool::release(const std::vector<Page>& pages) {
    free_.insert(free_.end(), pages.rbegin(), pages.rend());
}

void InstancePool::reserve(std::size_t pages) {
    if (free_.size() >= pages) {
        return;
    }
    const std::size_t limit = DataTexture::most_texels() / texels_per_page;
    const std::size_t needed = pages_in_use() + pages;
    if (needed > limit) {
        throw RunError(
            fmt::format("This graphics driver holds at most {} instances. Make the level smaller.",
                        limit * page_size));
    }
    const std::size_t capacity = std::clamp(capacity_ + capacity_ / 4, needed, limit);
    buffer_.reserve(capacity * page_bytes);

    for (std::size_t page = capacity; page > capacity_; --page) {
        free_.push_back(static_cast<Page>(page - 1));
    }
    capacity_ = capacity;
}

}  // namespace undercroft
