#pragma once

#include <glm/vec4.hpp>

#include "engine/render/data_texture.h"
#include "engine/render/shader.h"
#include "engine/render/slot_allocator.h"
#include "engine/scene/lighting/polar_shadow_map.h"

namespace undercroft {

/// Every resident lamp with its polar shadow map, on the GPU. shaders/lamps.glsl reads it.
class LampTable {
public:
    /// A place in the table. Zero is never lent.
    using Slot = SlotAllocator::Slot;

    LampTable();

    /// Zero, which leaves the lamp dark, once all the slots are taken: 65,535, if the driver
    /// has room.
    Slot take();
    void release(Slot slot) { slots_.release(slot); }

    void write(Slot slot, const Light& lamp, const PolarShadowMap& polar_map);

    /// Gives a lamp a place in the shadow atlas. A `strength` of 0 takes it away.
    void set_shadow(Slot slot, int place, float strength);

    void apply(const Shader& shader, float seconds) const;

private:
    using Record = std::array<glm::vec4, 4>;  ///< The last is spare, so that none spans two rows.

    void fit_buffers();
    void upload_record(Slot slot) const;

    std::vector<Record> records_;
    SlotAllocator slots_;

    DataTexture record_buffer_{TextureUnit::lamps, DataTexture::four_floats};
    DataTexture polar_maps_{TextureUnit::polar_maps, DataTexture::four_halves};
};

}  // namespace undercroft
