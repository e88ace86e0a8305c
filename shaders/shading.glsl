// How a surface answers one light.

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 to_eye;  // A unit vector.
    float gloss;  // The height of its highlight, as a multiple of its diffuse light.
    float shininess;
};

// At least 1. The highlight takes the surface's own colour, as on metal or in a painting.
float highlight(Surface surface, vec3 to_light) {
#if QUALITY == 0
    return 1.0;
#else
    // (1 - x n / 4)^4 is close to Blinn's (1 - x)^n, and much cheaper.
    float askew = 1.0 - dot(surface.normal, normalize(to_light + surface.to_eye + 1e-6));
    float peak = max(1.0 - askew * surface.shininess / 4.0, 0.0);
    peak *= peak;
    return 1.0 + surface.gloss * peak * peak;
#endif
}

// Lamplight wraps a little way round a surface, in place of bounced light.
const float wrap = 0.18;

// False where `lamp_on` would give 0.
bool may_light(Surface surface, vec3 to_lamp, float radius) {
    float range = length(to_lamp);
    return range < radius && dot(surface.normal, to_lamp) * (1.0 - wrap) > -wrap * range;
}

// A lamp's light ends at its radius.
// Its peak is flat and it favours floors, so that it pools rather than bleaches the wall behind.
float lamp_on(Surface surface, vec3 to_lamp, float inverse_square_radius) {
    float square = dot(to_lamp, to_lamp);
    to_lamp *= inversesqrt(square + 1e-4);
    float window = max(1.0 - square * inverse_square_radius, 0.0);
    float facing = max(dot(surface.normal, to_lamp) * (1.0 - wrap) + wrap, 0.0);
    facing *= 1.0 + 0.3 * max(surface.normal.y, 0.0);
    return facing * highlight(surface, to_lamp) * window * window / (1.75 + 0.14 * square);
}
