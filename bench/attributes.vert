layout(location = 0) in vec3 a_position;
layout(location = 4) in vec4 a_place_and_sine;
layout(location = 5) in vec4 a_scale_and_cosine;

uniform mat4 u_clip;

void main() {
    vec3 v = a_position * a_scale_and_cosine.xyz;
    float sine = a_place_and_sine.w;
    float cosine = a_scale_and_cosine.w;
    vec3 turned = vec3(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
    gl_Position = u_clip * vec4(a_place_and_sine.xyz + turned, 1.0);
}
