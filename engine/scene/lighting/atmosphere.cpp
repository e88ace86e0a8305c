#include "engine/scene/lighting/atmosphere.h"

#include <array>

namespace undercroft {
namespace {

constexpr float degrees_an_hour = 15;
constexpr float sunrise_h = 6;
constexpr float highest_degrees = 62;
constexpr float lowest_light_degrees = 20;

/// The sky when the sun has climbed that far, from -1 at midnight to 1 at noon.
struct Moment {
    float climb;
    Atmosphere::Sky sky;
};

// Sunlight is black at the horizon, which is when the moon takes the sun's place.
// clang-format off
constexpr std::array<Moment, 7> moments{{
    //        sunlight                sky light                 ground light              zenith                     horizon                   abyss
    {-1.00F, {{0.20F, 0.32F, 0.58F}, {0.070F, 0.115F, 0.25F}, {0.045F, 0.060F, 0.12F}, {0.004F, 0.007F, 0.025F}, {0.020F, 0.035F, 0.09F}, {0.007F, 0.012F, 0.034F}}},
    {-0.25F, {{0.20F, 0.32F, 0.58F}, {0.070F, 0.115F, 0.25F}, {0.045F, 0.060F, 0.12F}, {0.004F, 0.007F, 0.025F}, {0.020F, 0.035F, 0.09F}, {0.007F, 0.012F, 0.034F}}},
    { 0.00F, {{0.00F, 0.00F, 0.00F}, {0.330F, 0.250F, 0.46F}, {0.260F, 0.130F, 0.15F}, {0.045F, 0.060F, 0.200F}, {0.750F, 0.220F, 0.13F}, {0.060F, 0.034F, 0.085F}}},
    { 0.07F, {{1.90F, 0.66F, 0.22F}, {0.240F, 0.240F, 0.46F}, {0.190F, 0.125F, 0.17F}, {0.055F, 0.100F, 0.290F}, {0.900F, 0.320F, 0.14F}, {0.050F, 0.038F, 0.090F}}},
    { 0.20F, {{1.90F, 1.22F, 0.62F}, {0.170F, 0.260F, 0.46F}, {0.130F, 0.130F, 0.20F}, {0.070F, 0.150F, 0.380F}, {0.800F, 0.440F, 0.26F}, {0.017F, 0.044F, 0.092F}}},
    { 0.55F, {{1.65F, 1.32F, 0.88F}, {0.210F, 0.310F, 0.52F}, {0.200F, 0.180F, 0.20F}, {0.100F, 0.270F, 0.680F}, {0.640F, 0.700F, 0.76F}, {0.055F, 0.160F, 0.290F}}},
    { 1.00F, {{1.50F, 1.34F, 1.05F}, {0.230F, 0.330F, 0.54F}, {0.250F, 0.230F, 0.23F}, {0.100F, 0.290F, 0.750F}, {0.580F, 0.740F, 0.88F}, {0.080F, 0.230F, 0.400F}}},
}};
// clang-format on

Atmosphere::Sky sky_at(float climb, glm::vec3 tint) {
    std::size_t next = 1;
    while (next + 1 < moments.size() && moments[next].climb < climb) {
        ++next;
    }
    const auto& [low, before] = moments[next - 1];
    const auto& [high, after] = moments[next];
    const auto blend = [&, share = (climb - low) / (high - low), &a = before,
                        &b = after](glm::vec3 Atmosphere::Sky::*colour) {
        return glm::mix(a.*colour, b.*colour, share);
    };

    using Sky = Atmosphere::Sky;
    return {blend(&Sky::sunlight),      blend(&Sky::sky_light) * tint, blend(&Sky::ground_light),
            blend(&Sky::zenith) * tint, blend(&Sky::horizon),          blend(&Sky::abyss) * tint};
}

glm::vec3 toward(glm::vec2 bearing, float elevation_degrees) {
    const Heading tilt = Heading::from_yaw(elevation_degrees);
    return at_height(bearing * tilt.cosine, tilt.sine);
}

}  // namespace

Atmosphere atmosphere_of(const Environment& environment) {
    const Heading hour = Heading::from_yaw((environment.time_of_day - sunrise_h) * degrees_an_hour);
    const float climb = hour.sine;

    // The moon is opposite the sun, so it crosses the same half of the sky.
    const glm::vec2 bearing = glm::vec2(hour.cosine, hour.sine) * (climb < 0 ? -1.0F : 1.0F);
    return {
        .sky = sky_at(climb, environment.mood.sky_tint),
        .mood = environment.mood,
        .terrain = environment.terrain,
        .disc_direction = toward(bearing, highest_degrees * std::abs(climb)),
        .light_direction =
            toward(bearing, glm::mix(lowest_light_degrees, highest_degrees, std::abs(climb))),
        .night = glm::smoothstep(0.0F, 0.25F, -climb),
        .dusk = glm::smoothstep(-0.25F, 0.03F, -climb),
    };
}

}  // namespace undercroft
