// The frame's camera. Positions are in render space: relative to the corner of the camera's chunk.
//
// Every shader is compiled with QUALITY, from 0 for low to 2 for high, with DAYLIGHT, which is 0
// when the camera is under a roof, and with FIRELIGHT, which is 0 if no lamp can light it.

const float chunk_size = 64.0;

uniform mat4 u_clip;
uniform vec3 u_eye;
uniform vec3 u_right;
uniform vec3 u_up;
uniform vec3 u_forward;
uniform vec2 u_half_view;     // Half the picture's size, a metre in front of the camera.
uniform float u_perspective;  // 1, or 0 for an orthographic view.
uniform float u_focus;        // How far off the point is that the camera orbits; 0 for none.
uniform float u_sight;        // Where the fog is complete, in metres.
uniform float u_daylight;     // From 0 under a roof to 1 under the sky.
uniform float u_time;         // In seconds.
uniform float u_over_land;    // 1 where land and sea, not the abyss, are below the horizon.
uniform float u_sea_level;
uniform vec3 u_loaded;  // The middle of what is loaded, on the plan, and 1 / its radius.

// The nearest stairwell through the land: the corners of its area, and of its mouth.
uniform vec2 u_shaft[4];
uniform float u_shaft_top;

bool is_within(vec2 point, vec2 least, vec2 greatest) {
    return all(greaterThan(point, least)) && all(lessThan(point, greatest));
}

// From 1 at `low` to 0 at `high`. GLSL leaves smoothstep undefined if its edges are reversed.
float falling(float low, float high, float x) {
    return 1.0 - smoothstep(low, high, x);
}

// From 0 in the middle of what is loaded to 1 at its edge.
float toward_edge(vec3 position) {
    return distance(position.xz, u_loaded.xy) * u_loaded.z;
}

// A large picture is drawn in tiles. Whatever varies over the picture must use these, and not the
// pixel's place in its tile.
uniform vec2 u_tile_corner;  // In pixels.
uniform vec2 u_pixel_size;   // As a fraction of the picture.

// From 0 to 1 across the whole picture.
vec2 picture_at(vec2 pixel) {
    return (u_tile_corner + pixel) * u_pixel_size;
}

// Not normalised. An orthographic view borrows a perspective one's, for the sake of its backdrop.
vec3 ray_through(vec2 picture) {
    vec2 across = (picture * 2.0 - 1.0) * u_half_view;
    return u_forward + u_right * across.x + u_up * across.y;
}
