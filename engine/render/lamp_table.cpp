#include "engine/render/lamp_table.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/scene/lighting/flicker.h"

namespace undercroft {
namespace {

/// As shaders/lamps.glsl reads them.
using HorizonTexels = std::array<std::array<std::uint16_t, 4>, PolarShadowMap::directions>;

constexpr std::size_t first_slots = 256;

/// To a 16-bit float, for numbers that have no need of its smallest and largest.
std::uint16_t to_half(float number) {
    constexpr std::uint32_t bias_difference = (127U - 15U) << 23U;
    const float size = std::min(std::abs(number), 1000.0F);
    const std::uint32_t sign = number < 0 ? 0x8000U : 0U;
    return size < 1e-4F ? 0 : sign | (std::bit_cast<std::uint32_t>(size) - bias_difference) >> 13U;
}

}  // namespace

LampTable::LampTable()
    : slots_(first_slots, DataTexture::most_texels() / PolarShadowMap::directions) {
    fit_buffers();
}

LampTable::Slot LampTable::take() {
    const Slot slot = slots_.take();
    fit_buffers();
    return slot;
}

void LampTable::write(Slot slot, const Light& lamp, const PolarShadowMap& polar_map) {
    records_[slot] = {glm::vec4(lamp.position, 1 / (lamp.radius * lamp.radius)),
                      glm::vec4(lamp.colour, rhythm_of(lamp)), glm::vec4(0, 0, lamp.radius, 0)};
    upload_record(slot);

    HorizonTexels texels;
    for (std::size_t i = 0; i < texels.size(); ++i) {
        const PolarShadowMap::Ray& ray = polar_map.rays()[i];
        const PolarShadowMap::Ray& next = polar_map.rays()[(i + 1) % texels.size()];
        texels[i] = {to_half(ray.wall), to_half(next.wall), to_half(ray.lintel),
                     to_half(ray.lintel_slope)};
    }
    polar_maps_.write(slot * sizeof(texels), std::as_bytes(std::span(texels)));
}

void LampTable::set_shadow(Slot slot, int place, float strength) {
    glm::vec4& shadow = records_[slot][2];
    const glm::vec4 wanted(place, strength, shadow.z, 0);
    if (std::exchange(shadow, wanted) != wanted) {
        upload_record(slot);
    }
}

void LampTable::apply(const Shader& shader, float seconds) const {
    record_buffer_.bind();
    polar_maps_.bind();
    glm::uvec4 bytes(0);
    int rhythm = 0;
    for (const float brightness : flicker_at(seconds)) {
        bytes[rhythm / 4] |= static_cast<unsigned>(std::lround((brightness - 0.75F) * 512))
                             << (rhythm % 4 * 8);
        ++rhythm;
    }
    shader.set("u_flicker", bytes);
}

void LampTable::fit_buffers() {
    records_.resize(slots_.capacity());
    record_buffer_.reserve(slots_.capacity() * sizeof(Record));
    polar_maps_.reserve(slots_.capacity() * sizeof(HorizonTexels));
}

void LampTable::upload_record(Slot slot) const {
    record_buffer_.write(slot * sizeof(Record), std::as_bytes(std::span(records_[slot])));
}

}  // namespace undercroft
