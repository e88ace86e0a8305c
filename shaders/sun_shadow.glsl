// How much of the sun a point sees. engine/render/shadow_pass.cpp draws the map.

#ifdef SUN_SHADOW

uniform sampler2DShadow u_shadow;
uniform mat4 u_shadow_clip;
uniform vec2 u_shadow_texel;  // In metres, and in texture coordinates.

float sun_visibility(vec3 position, vec3 normal) {
    // Looking from a little off the surface keeps it from shading itself.
    vec3 at = (u_shadow_clip * vec4(position + normal * u_shadow_texel.x * 2.0, 1.0)).xyz;
    float off_map = smoothstep(0.95, 1.0, max(abs(at.x), max(abs(at.y), abs(at.z))));
    at = at * 0.5 + 0.5;

    vec3 tap = vec3(1.2, 0.5, 0.0) * u_shadow_texel.y;
    float lit = texture(u_shadow, at + tap) + texture(u_shadow, at - tap);
    tap = vec3(-tap.y, tap.x, 0.0);
    lit += texture(u_shadow, at + tap) + texture(u_shadow, at - tap);
    return max(lit / 4.0, off_map);
}

#else

float sun_visibility(vec3 position, vec3 normal) {
    return 0.8;
}

#endif
