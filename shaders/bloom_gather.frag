// Shrinks the picture, and keeps the light that is too bright for the screen.

uniform sampler2D u_picture;
uniform vec2 u_step;  // The size of one of this pass's pixels.
uniform float u_exposure;

in vec2 v_screen;

out vec3 o_light;

void main() {
    o_light = vec3(0.0);
    for (int tap = 0; tap < 9; ++tap) {
        vec2 off = vec2(tap % 3 - 1, tap / 3 - 1) / 3.0;
        vec3 light = texture(u_picture, v_screen + off * u_step).rgb;
        float brightest = max(light.r, max(light.g, light.b)) * u_exposure;
        o_light += min(light, 12.0) * smoothstep(0.7, 3.0, brightest) / 9.0;
    }
}
