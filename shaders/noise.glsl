// Hashes and noise. They work in integers, so that every driver gives the same pattern.

uint scramble(uint bits) {
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    return bits ^ (bits >> 16);
}

// Four numbers from 0 to 1.
vec4 hash(ivec2 point) {
    uint bits = scramble(uint(point.x) * 0x9E3779B1u + scramble(uint(point.y) + 0x7F4A7C15u));
    return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}

// Smooth between the corners of a square of the lattice. `within` is from 0 to 1.
vec4 value_noise(ivec2 square, vec2 within) {
    vec2 share = smoothstep(0.0, 1.0, within);
    return mix(mix(hash(square), hash(square + ivec2(1, 0)), share.x),
               mix(hash(square + ivec2(0, 1)), hash(square + ivec2(1, 1)), share.x), share.y);
}

// From 0 to 1 over each 4 x 4 pixels, with neighbours as unlike as can be.
float ordered(ivec2 pixel) {
    int low = (((pixel.x ^ pixel.y) & 1) << 1) | (pixel.y & 1);
    int high = ((pixel.x ^ pixel.y) & 2) | ((pixel.y >> 1) & 1);
    return (float(low * 4 + high) + 0.5) / 16.0;
}

// One of `count` points that fill the unit disc evenly.
vec2 spiral(float index, float count) {
    const float golden_angle = 2.39996;
    return sqrt((index + 0.5) / count) * vec2(cos(index * golden_angle), sin(index * golden_angle));
}
