#include "engine/render/lamp_table.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/scene/lighting/flicker.h"

namespace undercroft {
namespace {

/// As shaders/lamps.glsl reads them.
using PolarTexels = std::array<std::array<std::uint16_t, 4>, PolarShadowMap::directions>;

constexpr std::size_t first_slots = 256;

/// To a 16-bit float, for numbers that have no need of its smallest and largest.
std::uint16_t to_half(float number) {
    constexpr std::uint32_t bias_difference = (127U - 15U) << 23U;
    const float size = std::min(std::abs(number), 1000.0F);
    const std::uint32_t sign = number < 0 ? 0x8000U : 0U;
    return size < 1e-4F ? 0 : sign | (std::bit_cast<std::uint32_t>(size) - bias_difference) >> 13U;
}

std::uint32_t to_fixed(float number, float steps) {
    return static_cast<std::uint32_t>(std::lround(number * steps)) & 0xFFFFU;
}

std::uint32_t to_rgbe(glm::vec3 colour) {
    int exponent = 0;
    std::frexp(std::max({colour.r, colour.g, colour.b, 1e-6F}) / 255, &exponent);
    const glm::uvec3 bytes(glm::round(colour * std::ldexp(1.0F, -exponent)));
    return bytes.r | bytes.g << 8U | bytes.b << 16U |
           static_cast<std::uint32_t>(exponent + 127) << 24U;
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
    constexpr float steps_a_metre = 65536 / chunk_size_m;
    records_[slot] = {
        to_fixed(lamp.position.x, steps_a_metre) | to_fixed(lamp.position.z, steps_a_metre) << 16U,
        lamp.position.y, to_rgbe(lamp.colour),
        to_fixed(lamp.radius, 256) | static_cast<std::uint32_t>(rhythm_of(lamp)) << 16U};
    upload_record(slot);

    PolarTexels texels;
    for (std::size_t i = 0; i < texels.size(); ++i) {
        const PolarShadowMap::Ray& ray = polar_map.rays()[i];
        const PolarShadowMap::Ray& next = polar_map.rays()[(i + 1) % texels.size()];
        texels[i] = {to_half(ray.wall), to_half(next.wall), to_half(ray.lintel),
                     to_half(ray.lintel_slope)};
    }
    polar_maps_.write(slot * sizeof(texels), std::as_bytes(std::span(texels)));
}

void LampTable::set_shadow(Slot slot, int place, float strength) {
    std::uint32_t& rest = records_[slot].rest;
    const std::uint32_t wanted = (rest & 0xFFFFFU) | static_cast<std::uint32_t>(place) << 20U |
                                 to_fixed(strength, 127) << 25U;
    if (std::exchange(rest, wanted) != wanted) {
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
    polar_maps_.reserve(slots_.capacity() * sizeof(PolarTexels));
}

void LampTable::upload_record(Slot slot) const {
    record_buffer_.write(slot * sizeof(Record), std::as_bytes(std::span(&records_[slot], 1)));
}

}  // namespace undercroft
