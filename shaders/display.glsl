// From linear light to the screen.

uniform float u_exposure;
uniform float u_vignette;

// Deepens the shadows a little and rolls the highlights off, then encodes for an sRGB display.
// Each channel rolls off alone, which is what turns the heart of a flame yellow.
vec3 to_display(vec3 light, vec2 picture) {
    vec2 off_centre = picture - 0.5;
    light *= u_exposure * (1.0 - u_vignette * dot(off_centre, off_centre));
    vec3 toned = light * (2.0 * light + 0.3) / (light * (2.0 * light + 0.75) + 0.35);

    // Within 0.6 / 255 of pow(toned, 1 / 2.2), which is slow on a software renderer.
    vec3 root = sqrt(toned);
    return root + 0.0724 * (sqrt(root) - toned);
}

// What a pass that draws the scene writes. Low quality has no later pass to hand linear light to.
vec4 to_target(vec3 light, vec2 picture) {
#if QUALITY == 0
    return vec4(to_display(light, picture), 1.0);
#else
    return vec4(light, 1.0);
#endif
}
