// Ambient occlusion: how much of the space over a point is taken up by nearby surfaces. Each pixel
// of a 4 x 4 block looks in other directions, and composite.frag averages the block.

#include "air.glsl"
#include "depth.glsl"
#include "noise.glsl"

uniform sampler2D u_depth;        // Of this tile.
uniform sampler2D u_whole_depth;  // Of the whole picture, so that tiles agree along their edges.

out vec2 o_occlusion;  // And the range, which the averaging goes by.

const float crease = 0.2;  // Land is shaded smooth, so folds this slight in it do not count.
const float taps = QUALITY == 1 ? 6.0 : 12.0;
const mat2 golden_turn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);  // By 137.5 degrees.

vec3 seen_in_tile(ivec2 pixel) {
    ivec2 held = clamp(pixel, ivec2(0), textureSize(u_depth, 0) - 1);
    return seen_at(picture_at(vec2(pixel) + 0.5), texelFetch(u_depth, held, 0).r);
}

// The step to whichever neighbour is on the same surface.
vec3 tangent(ivec2 pixel, ivec2 way, vec3 here) {
    vec3 ahead = seen_in_tile(pixel + way) - here;
    vec3 behind = here - seen_in_tile(pixel - way);
    bool is_first = any(lessThan(pixel - way, ivec2(0)));
    bool is_last = any(greaterThanEqual(pixel + way, textureSize(u_depth, 0)));
    return is_first || (!is_last && abs(ahead.z) < abs(behind.z)) ? ahead : behind;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 here = seen_in_tile(pixel);
    o_occlusion = vec2(0.0, here.z);
    if (texelFetch(u_depth, pixel, 0).r == 1.0) {
        return;
    }
    vec3 normal = cross(tangent(pixel, ivec2(0, 1), here), tangent(pixel, ivec2(1, 0), here));
    normal /= max(length(normal), 1e-20);

    // It looks further from further off, since that is the scale of the shapes that are seen.
    vec2 half_view = half_view_at(here.z);
    float radius = min(clamp(half_view.y * 0.09, 1.0, 2.6), half_view.y * 0.4);
    vec2 whole_size = vec2(textureSize(u_whole_depth, 0));
    float slack = 0.02 + half_view.y / whole_size.y;

    vec2 picture = picture_at(gl_FragCoord.xy);
    float share = ordered(ivec2(u_tile_corner) + pixel);
    float total = 0.0;
    vec2 way = vec2(cos(share * 31.41593), sin(share * 31.41593));
    for (float tap = 0.0; tap < taps; ++tap) {
        vec2 off = way * (radius * (tap + share) / taps);
        way = golden_turn * way;
        vec2 texel = floor(clamp(picture + off / (2.0 * half_view), 0.0, 0.99999) * whole_size);
        float depth = texelFetch(u_whole_depth, ivec2(texel), 0).r;

        vec3 to_other = seen_at((texel + 0.5) / whole_size, depth) - here;
        float gap = length(to_other) + 1e-4;
        total += max((dot(to_other, normal) - slack) / gap - u_over_land * crease, 0.0) *
                 (1.0 - smoothstep(radius * 0.7, radius * 1.6, gap));
    }

    vec3 position = u_eye + u_right * here.x + u_up * here.y + u_forward * here.z;
    float dry = mix(1.0, 0.8 * step(u_sea_level, position.y), u_over_land);
    o_occlusion.x = total / taps * dry * (1.0 - fog_at(position));
}
