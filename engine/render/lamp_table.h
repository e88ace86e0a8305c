#pragma once

#include <glm/vec4.hpp>

#include "engine/render/growing_buffer.h"
#include "engine/render/shader.h"
#include "engine/render/slot_lender.h"
#include "engine/scene/lighting/horizon.h"

namespace undercroft {

/// Every resident lamp with its horizon, on the GPU. shaders/lamps.glsl reads it.
class LampTable {
public:
    /// A place in the table. Zero is never lent.
    using Slot = SlotLender::Slot;

    LampTable();

    /// Zero, which leaves the lamp dark, once all the slots are taken: 65,535, if the driver
    /// has room.
    Slot take();
    void release(Slot slot) { slots_.release(slot); }

    void write(Slot slot, const Light& lamp, const Horizon& horizon);

    /// Gives a lamp a place in the shadow atlas. A `strength` of 0 takes it away.
    void set_shadow(Slot slot, int place, float strength);

    void apply(const Shader& shader, float seconds) const;

private:
    using Record = std::array<glm::vec4, 3>;

    void fit_buffers();
    void upload_record(Slot slot) const;

    std::vector<Record> records_;
    SlotLender slots_;

    GrowingBuffer record_buffer_{TextureUnit::lamps, GL_RGBA32F};
    GrowingBuffer horizon_buffer_{TextureUnit::horizons, GL_RGBA16F};
};

}  // namespace undercroft
