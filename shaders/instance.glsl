// Fetches the instance that a vertex belongs to. engine/render/instance_pool.cpp packs them.

#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec3 a_colour;
layout(location = 4) in uint a_slot;    // Per instance: its slot in the pool, under a tag.
layout(location = 5) in ivec2 a_chunk;  // Per instance: its chunk, counted from the camera's.

uniform usamplerBuffer u_instances;

struct Instance {
    vec3 position;
    vec2 heading;  // Sine and cosine of the yaw.
    vec3 scale;
    vec3 tint;
    float phase;  // An angle of its own, for animation.
};

// What the pass that listed it had to say of it.
int instance_tag() {
    return int(a_slot >> 24);
}

Instance fetch_instance() {
    int slot = int(a_slot & 0xFFFFFFu);
    uvec4 first = texelFetch(u_instances, slot * 2);
    uvec4 second = texelFetch(u_instances, slot * 2 + 1);

    Instance instance;
    instance.position = uintBitsToFloat(first.xyz) + vec3(a_chunk.x, 0.0, a_chunk.y) * chunk_size;
    instance.heading = vec2(ivec2(first.w << 16, first.w) >> 16) / 32767.0;
    instance.scale = uintBitsToFloat(second.xyz);
    instance.tint = vec3(uvec3(second.w, second.w >> 8, second.w >> 16) & 255u) / 128.0;
    instance.phase = float(second.w >> 24);
    return instance;
}

vec3 turn(vec2 heading, vec3 v) {
    return vec3(v.x * heading.y + v.z * heading.x, v.y, v.z * heading.y - v.x * heading.x);
}

vec3 place(Instance instance, vec3 point) {
    return instance.position + turn(instance.heading, instance.scale * point);
}
