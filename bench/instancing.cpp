// What it costs the vertex stage to fetch instances from the pool, against plain per-instance
// attributes. Both draw the same walls to depth alone, with no culling.

#include <benchmark/benchmark.h>
#include <glm/ext/matrix_clip_space.hpp>

#include "app/commands/headless.h"
#include "app/level/kit_library.h"
#include "engine/render/draw_list.h"
#include "engine/render/render_target.h"
#include "generators/recipe.h"

namespace undercroft {
namespace {

constexpr int side = 32;
constexpr float pitch_m = 5;

/// A grid of walls, face on to a camera that sees them all.
struct Walls {
    Walls() {
        Notices notices;
        kit = *KitLibrary(data_folder() / "assets").load("dungeon", "dungeon", notices);
        kit.pieces.resize(1);
        kit.pieces[0].details.resize(1);

        for (const GridPoint place : GridRect{{0, 0}, {side, side}}) {
            scene->add({.position = glm::vec3(glm::vec2(place) * pitch_m + 2.0F, 0)}, kit);
        }
        gpu_kit = GpuKit(kit);
        target.begin({512, 512}, settings_for(Quality::low));
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
    }

    template <typename Draw>
    void measure(benchmark::State& state, Shader& shader, Draw draw) const {
        shader.use();
        shader.set("u_clip", clip);
        while (state.KeepRunning()) {
            glClear(GL_DEPTH_BUFFER_BIT);
            draw();
            finish_drawing();
        }
        check_gl("measuring");
    }

    Headless gl;
    std::shared_ptr<Scene> scene = std::make_shared<Scene>();
    Kit kit;
    GpuKit gpu_kit{Kit{}};
    RenderTarget target;
    glm::mat4 clip = glm::ortho(0.0F, side* pitch_m + 2, 0.0F, side* pitch_m + 2, -1.0F, 1.0F);
};

void instances_from_pool(benchmark::State& state) {
    const Walls walls;
    GpuChunks chunks;
    chunks.mirror({{{}, walls.scene}}, walls.kit, walls.gpu_kit);
    chunks.pool().bind();
    DrawList list;
    const Frame frame;
    const FrameView view(frame);
    FrameStats stats;
    const DrawContext context{walls.gpu_kit, chunks, view, stats};
    const Lens lens{.clip = walls.clip};
    list.build(context, {&lens, 1});

    Shader shader(data_folder() / "shaders/depth_only.vert",
                  data_folder() / "shaders/depth_only.frag");
    walls.measure(state, shader, [&] { list.draw_casters(context); });
    state.counters["instances"] = static_cast<double>(list.size());
}

void instances_from_attributes(benchmark::State& state) {
    const Walls walls;
    std::vector<glm::vec4> attributes;
    for (const Instance& instance : walls.scene->instances) {
        const Heading heading = Heading::from_yaw(instance.yaw);
        attributes.insert(attributes.end(),
                          {{instance.position, heading.sine}, {instance.scale, heading.cosine}});
    }

    const GpuKit::GpuMesh& mesh = walls.gpu_kit.meshes().front();
    const GlBuffer buffer;
    glBindVertexArray(mesh.layout.name());
    upload(GL_ARRAY_BUFFER, buffer, attributes, GL_STATIC_DRAW);
    for (const GLuint i : {0, 1}) {
        glEnableVertexAttribArray(4 + i);
        glVertexAttribPointer(4 + i, 4, GL_FLOAT, GL_FALSE, 2 * sizeof(glm::vec4),
                              buffer_offset(i * sizeof(glm::vec4)));
        glVertexAttribDivisor(4 + i, 1);
    }

    const auto indices = static_cast<GLsizei>(mesh.casting_indices);
    Shader shader(UNDERCROFT_BENCH_FOLDER "/attributes.vert",
                  UNDERCROFT_BENCH_FOLDER "/attributes.frag");
    walls.measure(state, shader, [&] {
        glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, nullptr, side * side);
    });
    state.counters["instances"] = side * side;
}

BENCHMARK(instances_from_pool)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(instances_from_attributes)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace undercroft
