#include "view.glsl"

out vec2 v_picture;  // From 0 to 1 across the whole picture, whichever tile this is.

// One triangle that covers the screen, on the far plane.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    v_picture = u_tile.xy + corner * u_tile.zw;
    gl_Position = vec4(corner * 2.0 - 1.0, 1.0, 1.0);
}
