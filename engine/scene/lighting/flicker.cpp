#include "engine/scene/lighting/flicker.h"

#include "engine/core/random.h"

namespace undercroft {
namespace {

/// Smooth noise from -1 to 1, with a new value at each whole `time`.
float waver(Seed seed, double time) {
    const double step = std::floor(time);
    const auto value_at = [&](double whole) {
        return Random(seed.derive(static_cast<std::int64_t>(whole))).uniform(-1.0F, 1.0F);
    };
    return glm::mix(value_at(step), value_at(step + 1),
                    glm::smoothstep(0.0F, 1.0F, static_cast<float>(time - step)));
}

}  // namespace

int rhythm_of(const Light& lamp) {
    const Seed place = Seed().absorb(lamp.position.x).absorb(lamp.position.z);
    return lamp.flickers ? 1 + static_cast<int>(place.bits() % (flicker_rhythms - 1)) : 0;
}

std::array<float, flicker_rhythms> flicker_at(float seconds) {
    std::array<float, flicker_rhythms> brightness{1};
    for (int rhythm = 1; rhythm < flicker_rhythms; ++rhythm) {
        const Seed seed = Seed().derive(rhythm);
        const double time = seconds + rhythm * 0.37;
        brightness.at(rhythm) = 1 + 0.11F * waver(seed.derive("swell"), time * 2.3) +
                                0.07F * waver(seed.derive("flutter"), time * 9.1);
    }
    return brightness;
}

}  // namespace undercroft
