#include "view.glsl"

uniform float u_hidden;        // 1 while drawing the parts that something is in front of.
uniform float u_indoor_reach;  // Under the roof, lines fade out over this many metres.

in vec3 v_position;
in vec4 v_ink;

out vec4 o_colour;

void main() {
    float nearness = 1.0 - smoothstep(0.5, 1.0, distance(v_position, u_eye) / u_indoor_reach);
    o_colour = vec4(v_ink.rgb, mix(1.0, v_ink.a, u_hidden) * max(nearness, u_daylight));
}
