// What lies beyond the land: open sea below the horizon, and sky above it.

#include "display.glsl"
#include "water.glsl"

out vec4 o_colour;

void main() {
    vec2 picture = picture_at(gl_FragCoord.xy);
    vec3 ray = ray_through(picture);
    vec3 from = u_eye + (ray - u_forward) * u_focus * (1.0 - u_perspective);
    vec3 way = normalize(mix(u_forward, ray, u_perspective));
    vec3 surface = on_the_sea(from, way);
    vec4 ripples = ripples_at(surface.xz, surface.xz);

    vec3 colour;
    if (way.y >= 0.0) {
        colour = dome(way, haze(picture));
    } else if (u_eye.y > u_sea_level) {
        colour = water(surface, way, ripples, vec3(0.0), vec2(0.0), 1e3, picture);
    } else {
        colour = u_deeps * u_sky_light;
    }
    o_colour = to_target(colour, picture);
}
