#include "display.glsl"
#include "sky.glsl"

out vec4 o_colour;

void main() {
    vec2 picture = picture_at(gl_FragCoord.xy);
    vec3 ray = normalize(ray_through(picture));
    vec3 colour = haze(picture);
#if DAYLIGHT
    if (ray.y > 0.0 && u_perspective > 0.0) {
        colour = mix(colour, dome(ray, colour), u_daylight);
    }
#endif
    o_colour = to_target(colour, picture);
}
