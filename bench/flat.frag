out vec4 o_colour;

void main() {
    o_colour = vec4(0.8, 0.5, 0.2, 1.0);
}
