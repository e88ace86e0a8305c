// Unlit cubes, all in view: through our culling, sorting and pool, and in a bare instanced loop.

#include <fmt/core.h>

#include "app/commands/headless.h"
#include "bench/support.h"
#include "engine/render/draw_list.h"
#include "engine/render/render_target.h"

namespace undercroft {
namespace {

constexpr float pitch_m = 2;

/// With four vertices to a face, as a cube with normals has.
Kit cube_kit() {
    Mesh mesh{.parts = {{}}};
    for (int face = 0; face < 6; ++face) {
        const float side = face < 3 ? 0.5F : -0.5F;
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
            mesh.parts[0].indices.push_back(4 * face + corner);
        }
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            glm::vec3& position = mesh.vertices.emplace_back().position;
            position[face % 3] = side;
            position[(face + 1) % 3] = corner.x * side;
            position[(face + 2) % 3] = corner.y / 2;
        }
    }
    return {.pieces = {{.details = {{mesh}}, .bounds = mesh.bounds()}}};
}

struct Cubes {
    explicit Cubes(int count) {
        const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
        for (int i = 0; i < count; ++i) {
            places.push_back(at_height(glm::vec2(i % side, i / side) * pitch_m, 0));
        }
        const float span = static_cast<float>(side) * pitch_m;
        frame.camera = {View::fly, {span / 2, span, -span / 5}, 0, -58};
        target.begin(frame.size, settings_for(Quality::low));
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
    }

    /// The camera moves a little in each frame. The first compiles the shader, and is not counted.
    template <typename Draw>
    void measure(benchmark::State& state, const std::filesystem::path& vertex, Draw draw) {
        Shader shader(vertex, UNDERCROFT_BENCH_FOLDER "/flat.frag");
        shader.use();
        do {
            frame.camera.position.y += 1e-3;
            const FrameView view(frame);
            shader.set("u_clip", view.lens.clip);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            state.counters["cubes"] = static_cast<double>(draw(view));
            finish_drawing();
        } while (state.KeepRunning());
        check_gl("measuring");
    }

    Headless gl;
    Kit kit = cube_kit();
    GpuKit gpu_kit{kit};
    RenderTarget target;
    Frame frame;
    std::vector<glm::vec3> places;
};

void through_the_pool(benchmark::State& state, int count) {
    Cubes cubes(count);
    std::map<ChunkCoord, Scene> scenes;
    for (const glm::vec3 place : cubes.places) {
        const ChunkCoord chunk = ChunkCoord::containing(place);
        scenes[chunk].add({.position = place - glm::vec3(chunk.corner())}, cubes.kit);
    }
    Chunks resident;
    for (const auto& [chunk, scene] : scenes) {
        resident[chunk] = std::make_shared<const Scene>(scene);
    }
    GpuChunks chunks;
    chunks.mirror(resident, cubes.kit, cubes.gpu_kit);
    chunks.pool().bind();

    DrawList list;
    cubes.measure(state, data_folder() / "shaders/depth_only.vert", [&](const FrameView& view) {
        FrameStats stats;
        const DrawContext context{cubes.gpu_kit, chunks, view, stats};
        list.build(context, {&view.lens, 1});
        list.draw_casters(context);
        return list.size();
    });
}

void bare_loop(benchmark::State& state, int count) {
    Cubes cubes(count);
    const glm::vec3 anchor(ChunkCoord::containing(cubes.frame.camera.position).corner());
    for (glm::vec3& place : cubes.places) {
        place -= anchor;
    }
    const GlBuffer buffer;
    glBindVertexArray(cubes.gpu_kit.meshes().front().layout.name());
    upload(GL_ARRAY_BUFFER, buffer, cubes.places, GL_STATIC_DRAW);
    point_per_vertex(4, 3, sizeof(glm::vec3), 0);
    glVertexAttribDivisor(4, 1);
    cubes.measure(state, UNDERCROFT_BENCH_FOLDER "/bare.vert", [&](const FrameView&) {
        glDrawElementsInstanced(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr, count);
        return count;
    });
}

const bool registered = [] {
    for (const int count : {10'000, 100'000}) {
        add_benchmark(fmt::format("cubes/{}/undercroft", count), through_the_pool, count);
        add_benchmark(fmt::format("cubes/{}/bare_loop", count), bare_loop, count);
    }
    return true;
}();

}  // namespace
}  // namespace undercroft
