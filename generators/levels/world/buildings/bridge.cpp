#include "generators/levels/world/buildings/bridge.h"

#include "generators/levels/world/buildings/parts.h"

namespace undercroft {

std::vector<Instance> build_bridge(glm::vec2 span, Seed id, const Modules& modules) {
    constexpr float arch_m = 6;
    const float length = glm::length(span);
    const Heading heading{span.x / length, span.y / length};
    const int arches = static_cast<int>(std::lround(length / arch_m));
    const float pitch = length / static_cast<float>(arches);

    std::vector<Instance> instances;

    for (int arch = 0; arch < arches; ++arch) {
        const auto quarters =
            quarters_of(heading.forward() * (pitch * (static_cast<float>(arch) + 0.5F)),
                        {bridge_half_width_m, pitch / 2}, heading);
        for (std::size_t i = 0; i < quarters.size(); ++i) {
            const auto lay = [&](Module module, const Quad& frame) {
                instances.push_back(modules.bent(
                    module, frame, 0, id.derive(arch, static_cast<int>(i)), glm::vec3(1)));
            };
            const bool is_right = i % 2 == 1;
            const Quad side = is_right ? quarters.at(i) : starting_at(quarters.at(i), 3);
            lay(Module::paving, quarters.at(i));
            lay(is_right ? Module::bridge_right : Module::bridge_left, side);
            lay(Module::parapet, side);
        }
    }

    // A lamp stands at each end, on the traveller's left.
    for (const float end : {0.0F, 1.0F}) {
        const Seed lamp = id.derive("lamp").absorb(end);
        const glm::vec2 place =
            span * end +
            heading.turn(glm::vec2(bridge_half_width_m - 0.15F, -0.25F)) * (1 - 2 * end);
        instances.push_back(
            {lamp.bits(), modules.choose(Module::lamp, lamp), at_height(place, -0.1F)});
    }
    return instances;
}

}  // namespace undercroft
