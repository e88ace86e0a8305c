// Fetches the instance that a vertex belongs to. engine/render/instance_pool.cpp packs them.

#include "data_texture.glsl"
#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec3 a_colour;
layout(location = 4) in uint a_slot;    // Per instance: its slot in the pool.
layout(location = 5) in ivec2 a_chunk;  // Per instance: its chunk, counted from the camera's.
layout(location = 6) in int a_row;      // How many instances share those two: a power of two.

uniform usampler2D u_instances;

// On the plan, a point goes to x * along_x + z * along_z + x * z * twist.
struct Instance {
    vec3 position;
    vec2 along_x;
    vec2 along_z;
    vec2 twist;
    float height;
    vec3 tint;
    float phase;  // An angle of its own, for animation.
};

vec2 unpack_pair(uint bits) {
    return vec2(ivec2(bits << 16, bits) >> 16);
}

Instance fetch_instance() {
    int slot = int(a_slot) + (gl_InstanceID & (a_row - 1));
    uvec4 first = texelFetch(u_instances, texel_of(slot * 2), 0);
    uvec4 second = texelFetch(u_instances, texel_of(slot * 2 + 1), 0);

    Instance instance;
    instance.position = uintBitsToFloat(first.xyz) + vec3(a_chunk.x, 0.0, a_chunk.y) * chunk_size;
    instance.height = abs(uintBitsToFloat(second.z));
    if (int(second.z) < 0) {
        instance.along_x = unpack_pair(first.w) / 4096.0;
        instance.along_z = unpack_pair(second.x) / 4096.0;
        instance.twist = unpack_pair(second.y) / 4096.0;
    } else {
        vec2 heading = unpack_pair(first.w) / 32767.0;  // The sine and the cosine of the yaw.
        instance.along_x = vec2(heading.y, -heading.x) * uintBitsToFloat(second.x);
        instance.along_z = heading * uintBitsToFloat(second.y);
        instance.twist = vec2(0.0);
    }
    instance.tint = vec3(uvec3(second.w, second.w >> 8, second.w >> 16) & 255u) / 128.0;
    instance.phase = float(second.w >> 24);
    return instance;
}

vec3 place(Instance instance, vec3 point) {
    vec2 along_z = instance.along_z + instance.twist * point.x;
    vec2 plan = instance.along_x * point.x + along_z * point.z;
    return instance.position + vec3(plan.x, point.y * instance.height, plan.y);
}

// By the cofactors of the map's derivative at that point.
vec3 place_normal(Instance instance, vec3 point, vec3 normal) {
    vec2 x = instance.along_x + instance.twist * point.z;
    vec2 z = instance.along_z + instance.twist * point.x;
    vec2 plan = (vec2(z.y, -z.x) * normal.x + vec2(-x.y, x.x) * normal.z) * instance.height;
    return normalize(vec3(plan.x, (x.x * z.y - x.y * z.x) * normal.y, plan.y));
}
