// The frame's camera. Positions are in render space: relative to the corner of the camera's chunk.

uniform mat4 u_clip;
uniform vec3 u_eye;
uniform vec4 u_tile;       // The part of the picture being drawn: corner and size, from 0 to 1.
uniform float u_openness;  // 0 under the roof, 1 in daylight above it.
uniform float u_sight;     // Where the fog is complete, in metres.
uniform float u_ground;    // The height of the top floor that is drawn.
uniform float u_lamps;     // How brightly lamps burn, from 0 to 1.
uniform float u_exposure;
