#include "surface.glsl"

void main() {
    shade(texture(u_albedo, v_uv).rgb);
}
