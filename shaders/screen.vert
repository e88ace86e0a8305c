out vec2 v_screen;  // From 0 to 1 across what is being drawn to.

// One triangle that covers the screen, on the far plane.
void main() {
    v_screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_screen * 2.0 - 1.0, 1.0, 1.0);
}
