uniform sampler2D u_albedo;
uniform float u_cutoff;

in vec2 v_uv;

void main() {
    if (texture(u_albedo, v_uv).a < u_cutoff) {
        discard;
    }
}
