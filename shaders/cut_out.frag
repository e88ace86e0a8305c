#include "surface.glsl"

uniform float u_cutoff;

void main() {
    vec4 texel = texture(u_albedo, v_uv);
    if (texel.a < u_cutoff) {
        discard;
    }
    shade(texel.rgb);
}
