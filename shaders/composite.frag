// Puts occlusion and bloom together with the scene's light, and maps that to the screen.

#include "depth.glsl"
#include "display.glsl"
#include "noise.glsl"

uniform sampler2D u_picture;  // Alpha is the share of the pixel that is covered.
uniform sampler2D u_occlusion;
uniform sampler2D u_bloom;

out vec4 o_colour;

// Red goes first, so that corners turn cool as they darken.
const vec3 occlusion_strength = vec3(4.3, 4.0, 3.3);
const float bloom_strength = 0.075;

// Averages a 4 x 4 block, but for what lies on other surfaces.
float occlusion_at(ivec2 pixel) {
    ivec2 last = textureSize(u_occlusion, 0) - 1;
    float range = texelFetch(u_occlusion, pixel, 0).y;
    float tolerance = 0.1 + 24.0 * half_view_at(range).y * u_pixel_size.y;

    vec2 total = vec2(0.0);
    for (int tap = 0; tap < 16; ++tap) {
        ivec2 other = clamp(pixel + ivec2(tap & 3, tap >> 2) - 2, ivec2(0), last);
        vec2 found = texelFetch(u_occlusion, other, 0).xy;
        total += vec2(found.x, 1.0) * max(1.0 - abs(found.y - range) / tolerance, 0.0);
    }
    return total.x / total.y;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 picture = picture_at(gl_FragCoord.xy);
    vec4 scene = texelFetch(u_picture, pixel, 0);
    vec3 light = scene.rgb / max(scene.a, 0.25);

    // What is lit directly, or shines by itself, owes little to the ambient light.
    float ambient_share = 1.0 - smoothstep(0.1, 1.6, max(light.r, max(light.g, light.b)));
    light *= exp(-occlusion_strength * (occlusion_at(pixel) * ambient_share));
    light += texture(u_bloom, picture).rgb * bloom_strength;

    float dither = (ordered(ivec2(u_tile_corner) + pixel) - 0.5) / 255.0;
    o_colour = vec4(to_display(light, picture) + dither, 1.0) * scene.a;
}
