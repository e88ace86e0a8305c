#pragma once

#include "engine/scene/mesh.h"

namespace undercroft {

/// The light and the air at one time of day, in one palette. Colours are linear.
struct Atmosphere {
    /// What changes with the height of the sun.
    struct Sky {
        glm::vec3 sunlight;      ///< By night it is the moon's.
        glm::vec3 sky_light;     ///< Ambient, from above.
        glm::vec3 ground_light;  ///< Ambient, from below.
        glm::vec3 zenith;
        glm::vec3 horizon;
        glm::vec3 abyss;  ///< The mist below the horizon, which a level stands in.
    };

    /// What changes with the palette.
    struct Mood {
        glm::vec3 sky_tint{1};
        glm::vec3 vault_light{0.085F, 0.140F, 0.270F};  ///< Ambient, under the roof.
        glm::vec3 vault_fog{0.010F, 0.017F, 0.040F};
        glm::vec3 turf{0.125F, 0.190F, 0.055F};  ///< The top of the bedrock.
        glm::vec3 rock{0.175F, 0.150F, 0.115F};  ///< Its cliffs.
    };

    /// The colours of a landscape, which also change with the palette.
    struct Terrain {
        glm::vec3 turf_tint{1};
        glm::vec3 sand{0.62F, 0.50F, 0.30F};
        glm::vec3 stone{0.175F, 0.170F, 0.165F};
        glm::vec3 shallows{0.030F, 0.330F, 0.340F};
        glm::vec3 deeps{0.008F, 0.075F, 0.175F};
    };

    Sky sky;
    Mood mood;
    Terrain terrain;

    /// Toward the sun, or by night the moon, as it is seen in the sky.
    glm::vec3 disc_direction;

    /// Toward where its light comes from. That is never lower than 20 degrees, so that shadows keep
    /// a length that a shadow map can hold.
    glm::vec3 light_direction;

    float night = 0;  ///< From 0 by day to 1 once the stars are out.
    float dusk = 0;   ///< From 0 by day to 1 at sunset, when street lamps are fully lit.
};

/// The conditions that a picture is taken in.
struct Environment {
    Palette palette{};
    Atmosphere::Mood mood;
    Atmosphere::Terrain terrain;

    /// The sun rises at 6 in the east, which is +X, is in the south at 12, and sets at 18.
    float time_of_day = 17;
    float fog = 1;
    float exposure = 1;
    float animation_time = 0;  ///< In seconds.
    /// From outside, a building that is not on land stands on a crag, in mist.
    bool bedrock = true;
    bool is_open_to_sky = false;  ///< Daylight comes in, even under the roof.
};

Atmosphere atmosphere_of(const Environment& environment);

}  // namespace undercroft
