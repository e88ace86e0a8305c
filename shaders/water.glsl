// The sea's surface.

#include "grain.glsl"
#include "ground_samples.glsl"
#include "lit.glsl"
#include "sky.glsl"

uniform vec3 u_shallows;
uniform vec3 u_deeps;

const float opaque_depth = 9.0;

// Where a line of sight meets the sea's level, which it must be going down to.
vec3 on_the_sea(vec3 from, vec3 way) {
    return from + way * ((u_sea_level - from.y) / min(way.y, -1e-4));
}

// Whole numbers in `lattice` keep the sheet repeating where the grain is anchored.
vec2 sheet(mat2 lattice, vec2 place, mat2 filtering) {
    mat2 steps = lattice * filtering;
    return textureGrad(u_albedo, lattice * place, steps[0], steps[1]).xy - 0.5;
}

// Sheets of ripples that cross. They are filtered by how fast `guide` changes over the picture, so
// this must be called outside any branch.
vec4 ripples_at(vec2 point, vec2 guide) {
    vec2 place = grain_place(point);
    mat2 filtering = mat2(dFdx(grain_place(guide)), dFdy(grain_place(guide)) * 0.4);
    vec2 drift = u_time * vec2(0.0011, 0.0004);

    vec4 ripples = vec4(sheet(mat2(2.0, 1.0, -1.0, 2.0), place + drift, filtering),
                        sheet(mat2(7.0, -5.0, 5.0, 7.0), place - drift.yx, filtering));
#if QUALITY > 0
    ripples.zw += 0.7 * sheet(mat2(9.0, 26.0, -37.0, 14.0), place + drift * 0.6, filtering);
#endif
    return ripples;
}

// A rim at the shore, and lines that roll in toward it and break up.
float foam_at(float depth, vec4 ripples) {
    float ragged = depth + ripples.z * 0.22;
    float rim = falling(0.1, 0.16, ragged + 0.05 * sin(u_time * 0.9 + ripples.x * 6.0));
    float roll = fract(ragged * 1.15 + u_time * 0.11 + ripples.x * 0.5);
    float line = smoothstep(0.0, 0.04, roll) * falling(0.08, 0.24, roll);
    return max(rim, line * falling(0.3, 1.5, depth - ripples.y * 1.6) * 0.75);
}

// `bed` is the colour of what lies `path` metres further on, and `downhill` the way that it slopes.
vec3 water(vec3 position, vec3 way, vec4 ripples, vec3 bed, vec2 downhill, float path,
           vec2 picture) {
    float depth = max(u_sea_level - height_at(position.xz), 0.0);
    float deep = smoothstep(0.0, 1.0, sqrt(depth / opaque_depth));
    float clear = (1.0 - deep) / (1.0 + 0.25 * path);
    vec3 body = mix(mix(u_shallows, u_deeps, deep), bed * vec3(0.75, 1.0, 0.95), clear * clear);
    body *= 1.0 + 0.35 * (1.0 - deep) * falling(0.0, 0.07, abs(ripples.z - ripples.w)) -
            0.3 * ripples.w;  // Ripples gather the light into a net.

    // Waves break only where they have deeper water to come from, so a shallow pool lies still.
    float offshore = u_sea_level - height_at(position.xz + downhill * 7.0);
    float foam = foam_at(depth, ripples) * smoothstep(0.15, 0.5, offshore);

    // Far off, where their repeats would show, the ripples die away.
    float range = distance(position, u_eye);
    vec2 tilt = (ripples.xy * 0.2 + ripples.zw * 0.34) / (1.0 + range * 0.008 * (1.0 + way.y));
    vec3 normal = normalize(vec3(tilt.x, 1.0, tilt.y));
    vec3 mirrored = reflect(way, normal);
    mirrored.y = abs(mirrored.y);
    float glance = 1.0 - max(dot(-way, normal), 0.0);
    float mirror = (0.03 + 0.75 * fifth_power(glance)) * (1.0 - foam) * smoothstep(0.0, 0.3, depth);

    // Light spreads in water, so shadows on it are faint.
    float sun = sun_visibility(position, vec3(0.0, 1.0, 0.0));
    vec3 light = u_sky_light + u_sunlight * dot(normal, u_light_direction) * (0.35 + 0.65 * sun);
    float glint = pow(max(dot(mirrored, u_disc_direction), 0.0), 350.0) * sun;

    vec3 colour = mix(body * (1.0 - 0.55 * u_night), vec3(0.8), foam) * light;
    colour = mix(colour, clear_sky(mirrored, haze(picture)), mirror) + u_sunlight * glint * 1.5;
    return through_air(colour, position, picture);
}
