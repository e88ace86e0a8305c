// Shades the land. DRY is 1 for chunks with no sea, shaft or cut side: a software renderer runs
// both sides of every branch, so it gains much by a shader that has none of them.

#include "display.glsl"
#include "water.glsl"

uniform vec3 u_turf_tint;
uniform vec3 u_sand;
uniform vec3 u_stone;

in vec3 v_position;
in vec2 v_uv;
flat in vec2 v_slot;
flat in vec2 v_side;

out vec4 o_colour;

const vec3 snow_colour = vec3(0.62, 0.7, 0.82);
const vec3 litter_colour = vec3(0.26, 0.24, 0.18);  // As a share of the sand's.

// Turns a share that changes from sample to sample into a ragged edge.
float edge(float share, float noise, float softness) {
    return smoothstep(0.5 - softness, 0.5 + softness, share + noise * share * (1.0 - share) * 3.2);
}

// The grain as it lies on a cliff, where that of the plan would be stretched.
vec4 upright_grain(vec3 normal, float repeats) {
    vec2 place = grain_place(v_position.xz);
    float height = v_position.y / (4.0 * chunk_size) * 0.7;
    return mix(grain(vec2(place.x, height), repeats), grain(vec2(place.y, height), repeats),
               smoothstep(-0.15, 0.15, abs(normal.x) - abs(normal.z)));
}

// Beds of paler and darker stone, which wander from the level and are broken into blocks. Each
// overhangs the one below, and shades it.
vec3 stone_at(float height, vec4 facets, float steepness) {
    float beds = sin(height * 0.55 + facets.x * 4.0) + 0.6 * sin(height * 1.7 + facets.z * 3.0);
    float within = fract(height * 0.3 + facets.z * 0.9 + facets.x * 0.9);
    float blur = fwidth(v_position.y) * 0.3;
    float ledge = (0.35 - within * within * within) * falling(0.95 - blur, 1.0, within);
    return u_stone * (1.0 + beds * vec3(0.1, 0.07, 0.03) + 0.38 * facets.w + 0.35 * facets.y) *
           (1.0 + (0.4 + 0.7 * facets.w) * ledge * steepness * falling(0.03, 0.25, blur));
}

// The land where it is cut through: soil over stone.
vec3 cut_side(float depth, vec3 top, vec3 stone) {
    vec3 soil = mix(top * 0.6, u_sand * vec3(0.28, 0.2, 0.15), smoothstep(0.3, 0.5, depth));
    return mix(soil, stone * 0.8, smoothstep(1.8, 2.4, depth));
}

// Packed earth: paler along its middle, and stony.
vec3 road_at(float trodden, vec4 broad, vec4 fine, vec4 grit) {
    vec3 earth = u_sand * mix(vec3(0.4, 0.35, 0.35), vec3(0.68, 0.63, 0.66), trodden * trodden);
    float stones = smoothstep(0.3, 0.36, grit.w) - 0.6 * falling(-0.4, -0.33, grit.w);
    return earth * (1.0 + 0.3 * broad.y + 0.25 * fine.x + 0.25 * grit.x + 0.3 * stones);
}

void main() {
    vec2 texel = to_texture(v_slot + clamp(v_uv, 0.0, 1.0) * squares);
    vec4 shape = textureLod(u_ground_shape, texel, 0.0);
    vec4 bare = textureLod(u_ground_bare, texel, 0.0);
    vec4 turf = textureLod(u_ground_turf, texel, 0.0);

    // The samples' own height and normal are shaded, so the level of detail shows only in outline.
    bool is_cut = DRY == 0 && v_side != vec2(0.0);
    vec3 position = vec3(v_position.x, is_cut ? v_position.y : shape.y, v_position.z);
    vec3 normal = vec3(shape.x, sqrt(max(1.0 - dot(shape.xz, shape.xz), 0.0)), shape.z);
    normal = is_cut ? vec3(v_side.x, 0.0, v_side.y) : normal;

    vec2 place = grain_place(v_position.xz);
    vec4 broad = grain(place, 3.0);
    vec4 fine = grain(place.yx, 16.0);
    mat2 footprint = mat2(dFdx(place), dFdy(place));
#if QUALITY == 0
    vec4 facets = broad;
    vec4 specks = fine * 0.5;
#else
    vec2 aslant = vec2(place.x + place.y, place.x - place.y) + v_position.y / (4.0 * chunk_size);
    vec4 specks = grain(aslant, 72.0);
    vec4 facets = mix(broad + 0.45 * fine,
                      upright_grain(normal, 3.0) + 0.45 * upright_grain(normal, 11.0),
                      falling(0.7, 0.8, normal.y));
#endif

    float noise = broad.x * 0.6 + fine.x * 0.8;
    float rock = edge(min(bare.y + bare.z, 1.0), facets.x * 0.6 + facets.z * 0.6, 0.05);
    float snow = edge(bare.z, facets.y * 0.5 + facets.w * 0.6 + fine.y * 0.5 + specks.x * 0.5, 0.1);

    // Waves lap up the sand in scallops, which hide the triangles' edges.
    float lap = 0.035 * (1.0 + sin(u_time * 0.9 + broad.x * 9.0)) + 0.09 * (fine.x + 0.3);
    float altitude = position.y - u_sea_level - lap * min(length(shape.xz) * 8.0, 1.0);
    vec3 sand = u_sand * (0.68 + 0.32 * smoothstep(0.1, 0.5, abs(altitude + 0.1 * fine.y)));
    vec3 stone = stone_at(position.y, facets, falling(0.7, 0.9, normal.y));
    stone *= 1.0 + 0.3 * specks.x + 0.15 * specks.z;

    vec3 albedo = turf.rgb * turf.rgb * u_turf_tint;
    albedo *= 1.0 + vec3(0.5, 0.32, 0.2) * (broad.y + fine.y + 0.6 * specks.y);
    float litter = smoothstep(0.0, 0.12, fine.x + broad.x * 0.7 + specks.z * 0.25) * turf.a;
    vec3 leaves = u_sand * litter_colour * (1.0 + specks.w * vec3(0.8, 0.6, 0.3));
    albedo = mix(albedo, leaves, litter * 0.7);
    albedo = mix(albedo, sand * (1.0 + 0.1 * fine.y + 0.14 * specks.y), edge(bare.x, noise, 0.08));
    vec3 drift = snow_colour * (1.0 + vec3(0.3, 0.24, 0.14) * (facets.x + 0.5 * specks.y));
    albedo = mix(mix(albedo, stone, rock), drift, snow) * (0.62 + 0.5 * bare.w);
    if (shape.w > 0.0) {
        footprint *= 150.0;
        vec4 grit = textureGrad(u_albedo, place * 208.0, footprint[0], footprint[1]);
        float road = edge(shape.w, fine.x * 0.3 + specks.y * 0.25 + (grit.y - 0.5) * 0.25, 0.06);
        albedo *= 1.0 + vec3(0.35, 0.05, 0.1) * shape.w;
        albedo = mix(albedo, road_at(shape.w, broad, fine, grit - 0.5), road);
    }
    if (is_cut) {
        albedo = cut_side(shape.y - position.y + facets.x, albedo, stone);
    }

    vec3 tilt = mix(vec3(fine.x, 0.0, fine.y) * 0.14, facets.zww * vec3(0.6, -0.3, 0.6),
                    is_cut ? 0.4 : rock * (1.0 - 0.7 * snow));
    tilt.xz += (fine.xy * 0.5 * snow + specks.xy * 0.3) * (1.0 - rock + snow);
    vec3 way = normalize(mix(u_forward, position - u_eye, u_perspective));
    vec3 surface = on_the_sea(position, way);
    vec4 ripples = ripples_at(surface.xz, v_position.xz);

    vec2 picture = picture_at(gl_FragCoord.xy);
    vec3 colour;
    if (DRY == 0 && altitude < 0.0 && way.y < 0.0 && u_eye.y > u_sea_level) {
        float path = distance(surface, position);
        vec2 downhill = shape.xz / (length(shape.xz) + 0.02);
        colour = water(surface, way, ripples, albedo, downhill, path, picture);
    } else {
        Surface lit = Surface(position, normalize(normal + tilt), -way, 0.0, 1.0);
        colour = through_air(albedo * light_on(lit, normal), position, picture);
    }
    o_colour = to_target(colour, picture);
    if (DRY == 0 && is_within(v_position.xz, u_shaft[2], u_shaft[3])) {
        discard;
    }
}
