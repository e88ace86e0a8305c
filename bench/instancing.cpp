// Unlit cubes, all in view: through our culling, sorting and pool, and in a bare instanced loop.

#include <fmt/core.h>

#include "app/export/headless.h"
#include "bench/support.h"
#include "engine/core/stopwatch.h"
#include "engine/platform/data_folder.h"
#include "engine/render/draw_list.h"
#include "engine/render/render_target.h"
#include "generators/kit/drawables.h"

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

    /// Returns the milliseconds that a frame took.
    template <typename Draw>
    double time_frame(Shader& shader, Draw draw) {
        const Stopwatch stopwatch;
        const FrameView view(frame);
        shader.use();
        shader.set("u_clip", view.cull_view.clip);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        draw(view);
        finish_drawing();
        return stopwatch.elapsed_ms();
    }

    Headless gl;
    Kit kit = cube_kit();
    GpuDrawables gpu_kit{drawables_of(kit)};
    RenderTarget target;
    Frame frame;
    std::vector<glm::vec3> places;
};

Chunks chunks_of(const Cubes& cubes) {
    std::map<ChunkCoord, Scene> scenes;
    for (const glm::vec3 place : cubes.places) {
        const ChunkCoord chunk = ChunkCoord::containing(place);
        add_piece(scenes[chunk], {.position = place - glm::vec3(chunk.corner())}, cubes.kit);
    }
    Chunks resident;
    for (const auto& [chunk, scene] : scenes) {
        resident[chunk] = std::make_shared<const Scene>(scene);
    }
    return resident;
}

/// The two take turns frame by frame, so that they meet the same load on the machine. The camera
/// moves a little in each. The first frames compile the shaders, and are not counted.
void contest(benchmark::State& state, int count) {
    Cubes cubes(count);
    GpuChunks chunks;
    chunks.mirror(chunks_of(cubes), cubes.gpu_kit);
    chunks.pool().bind();
    DrawList list;
    Shader ours(data_folder() / "shaders/depth_only.vert", UNDERCROFT_BENCH_FOLDER "/flat.frag");
    const auto through_the_pool = [&](const FrameView& view) {
        FrameStats stats;
        const DrawContext context{cubes.gpu_kit, chunks, view, stats};
        list.build(context, view.cull_view);
        list.draw_casters(context);
    };

    const glm::vec3 anchor(ChunkCoord::containing(cubes.frame.camera.position).corner());
    for (glm::vec3& place : cubes.places) {
        place -= anchor;
    }
    const GpuDrawables bare_kit(drawables_of(cubes.kit));
    const GLuint layout = bare_kit.meshes().front().layout.name();
    const GlBuffer buffer;
    glBindVertexArray(layout);
    upload(GL_ARRAY_BUFFER, buffer, cubes.places, GL_STATIC_DRAW);
    point_per_vertex(4, 3, sizeof(glm::vec3), 0);
    glVertexAttribDivisor(4, 1);
    Shader bare(UNDERCROFT_BENCH_FOLDER "/bare.vert", UNDERCROFT_BENCH_FOLDER "/flat.frag");
    const auto bare_loop = [&](const FrameView&) {
        glBindVertexArray(layout);
        glDrawElementsInstanced(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr, count);
    };

    cubes.time_frame(ours, through_the_pool);
    cubes.time_frame(bare, bare_loop);
    double bare_ms = 0;
    while (state.KeepRunning()) {
        cubes.frame.camera.position.y += 1e-3;
        state.SetIterationTime(cubes.time_frame(ours, through_the_pool) / 1000);
        bare_ms += cubes.time_frame(bare, bare_loop);
    }
    state.counters["bare_loop"] = {bare_ms, benchmark::Counter::kAvgIterations};
    state.counters["cubes"] = static_cast<double>(list.size());
    check_gl("measuring");
}

const bool has_instancing = [] {
    for (const int count : {10'000, 100'000}) {
        benchmark::RegisterBenchmark(fmt::format("cubes/{}", count).c_str(), contest, count)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace undercroft
