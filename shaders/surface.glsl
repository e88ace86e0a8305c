// Lights a fragment of a piece.

#include "display.glsl"
#include "lit.glsl"

uniform sampler2D u_albedo;
uniform vec2 u_gloss;  // The height of the highlight, and its exponent.

centroid in vec3 v_position;
centroid in vec3 v_normal;
centroid in vec3 v_colour;
centroid in vec3 v_emission;
centroid in vec2 v_uv;

out vec4 o_colour;

void shade(vec3 texel) {
    vec3 to_eye = normalize(mix(-u_forward, u_eye - v_position, u_perspective));
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    Surface surface = Surface(v_position, normal, to_eye, u_gloss.x, u_gloss.y);
    vec3 albedo = texel * v_colour;
#if DAYLIGHT
    albedo *= floor_shade(v_position.y);
#endif

    vec2 picture = picture_at(gl_FragCoord.xy);
    vec3 colour = albedo * light_on(surface, surface.normal) + v_emission;
    o_colour = to_target(through_air(colour, v_position, picture), picture);
}
