uniform float u_opacity;

in vec3 v_colour;

out vec4 o_colour;

void main() {
    o_colour = vec4(v_colour, u_opacity);
}
