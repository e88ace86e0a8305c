#pragma once

#include "engine/scene/look.h"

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
        glm::vec3 sky_tint;
        glm::vec3 vault_light;  ///< Ambient, under the roof.
        glm::vec3 vault_fog;
        glm::vec3 turf;  ///< The top of the bedrock.
        glm::vec3 rock;  ///< Its cliffs.
    };

    /// The colours of a landscape, which also change with the palette.
    struct Terrain {
        glm::vec3 turf_tint;
        glm::vec3 sand;
        glm::vec3 stone;
        glm::vec3 shallows;
        glm::vec3 deeps;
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

/// The sun rises at 6 in the east, which is +X, is in the south at 12, and sets at 18.
Atmosphere atmosphere_of(const Look& look);

}  // namespace undercroft
