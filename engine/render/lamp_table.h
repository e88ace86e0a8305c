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
    /// One texel, since every lit pixel reads it. Each word is listed from its lowest bits up.
    struct Record {
        std::uint32_t plan = 0;  ///< X and Z, in 65,536ths of a chunk. They wrap round.
        float height = 0;
        std::uint32_t colour = 0;  ///< As RGBE: three bytes, and the exponent that they share.
        /// 16 bits of radius in 256ths of a metre, 4 of rhythm, 5 of its place in the shadow atlas
        /// and 7 of that shadow's strength.
        std::uint32_t rest = 0;
    };

    void fit_buffers();
    void upload_record(Slot slot) const;

    std::vector<Record> records_;
    SlotAllocator slots_;

    DataTexture record_buffer_{TextureUnit::lamps, DataTexture::four_words};
    DataTexture polar_maps_{TextureUnit::polar_maps, DataTexture::two_words};
};

}  // namespace undercroft
