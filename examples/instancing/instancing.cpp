// Flies a camera over 100,000 instances of one model, with the engine alone.
//
//     cmake --preset release && cmake --build --preset release --target instancing
//     build/release/instancing [MODEL.obj]
//
// W, A, S and D fly, Shift flies faster, dragging looks around and Esc quits. Hold Space to draw
// the instances one by one, and watch the figures in the title.
//
// Instancing draws many copies of a mesh with one call. The mesh is uploaded once, and each copy
// adds only a few numbers: where it stands, how it is turned and scaled, and its tint. To see how,
// read engine/render/instance_pool.cpp, then culler.cpp, draw_list.cpp and shaders/instance.glsl.

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <map>

#include "engine/core/random.h"
#include "engine/core/stopwatch.h"
#include "engine/models/model_store.h"
#include "engine/platform/data_folder.h"
#include "engine/platform/window.h"
#include "engine/render/driver.h"
#include "engine/render/renderer.h"

using namespace undercroft;

namespace {

constexpr GridRect field{{0, 0}, {400, 250}};  // An instance stands in each cell.
constexpr float spacing_m = 3;

/// The model as it is, and then coarser meshes of it, which are drawn where it looks small.
std::vector<Lod> load_lods(const std::filesystem::path& file) {
    ModelStore store;
    const ModelStore::Selection whole{{file}};
    std::vector<Lod> lods = store.coarser(whole);
    lods.insert(lods.begin(), {store.mesh(whole)});
    for (const std::string& notice : store.log.take_notices()) {
        std::fprintf(stderr, "%s\n", notice.c_str());
    }
    return lods;
}

/// The renderer takes instances in square chunks. It tests a chunk against the view before it tests
/// any instance in it, and positions stay precise because they are measured from its corner.
Chunks scatter_instances(const Bounds& model) {
    const glm::vec3 size = model.size();
    const float fitting_scale = 0.85F * spacing_m / std::max({size.x, size.y, size.z});

    std::map<ChunkCoord, Scene> scenes;
    for (const GridPoint cell : field) {
        const Seed seed = Seed().derive(cell.x, cell.y);
        Random random(seed);
        const float scale = fitting_scale * random.uniform(0.8F, 1.3F);
        const glm::vec2 place = glm::vec2(cell) * spacing_m;
        const glm::vec3 waves = glm::sin(glm::vec3(place, place.x + place.y) / 40.0F);

        const glm::vec3 position(place.x, 6 * (2 + waves.x + waves.y) - model.min.y * scale,
                                 place.y);
        const ChunkCoord chunk = ChunkCoord::containing(position);
        scenes[chunk].instances.push_back(
            {.id = seed.bits(),
             .piece = 0,  // The first drawable, and here the only one.
             .position = position - glm::vec3(chunk.corner()),
             .yaw = random.uniform(0, 360),
             .scale = glm::vec3(scale),
             .tint = 1.0F + 0.6F * waves});
    }

    Chunks chunks;
    for (auto& [chunk, scene] : scenes) {
        chunks[chunk] = std::make_shared<const Scene>(std::move(scene));
    }
    return chunks;
}

void fly(const Input& input, float seconds, Camera& camera) {
    constexpr float degrees_a_pixel = 0.2F;
    if (input.held(Button::left)) {
        camera.yaw -= input.motion().x * degrees_a_pixel;
        camera.pitch = std::clamp(camera.pitch - input.motion().y * degrees_a_pixel, -89.0F, 89.0F);
    }

    const auto axis = [&](Key forth, Key back) {
        return (input.held(forth) ? 1.0F : 0.0F) - (input.held(back) ? 1.0F : 0.0F);
    };
    const float speed = input.held(Key::shift) ? 120 : 30;  // In metres a second.
    const glm::vec3 way =
        camera.forward() * axis(Key::w, Key::s) + camera.right() * axis(Key::d, Key::a);
    camera.position += way * speed * seconds;
}

void run(const std::filesystem::path& model) {
    const std::vector<Lod> lods = load_lods(model);
    const Drawable drawable{.lods = lods};

    Window window({1280, 720});
    const Driver driver = load_driver(Window::loader());
    Renderer renderer(data_folder() / "shaders");

    // These two calls upload everything. From then on, a frame sends only a list of what is in
    // view.
    renderer.set_drawables({&drawable, 1});
    renderer.set_chunks(scatter_instances(lods.front().mesh.bounds()));

    Frame frame{.camera = {.view = View::fly, .position = {200, 36, 200}, .yaw = 58, .pitch = -14},
                .environment = {.time_of_day = 12, .bedrock = false},
                .quality = driver.is_software ? Quality::low : Quality::high,
                .has_roof = false};  // So the sun and the sky light it.

    double frame_ms = 0;

    for (Stopwatch clock; !window.take_close_request();) {
        const Input& input = window.poll();
        if (input.pressed(Key::escape)) {
            return;
        }
        fly(input, static_cast<float>(frame_ms / 1000), frame.camera);

        frame.size = glm::max(window.pixels(), 1);
        frame.method.is_instanced = !input.held(Key::space);
        const FrameStats stats = renderer.draw(frame);
        renderer.show({{0, 0}, frame.size}, {});  // From off screen to the whole window.
        window.present();
        frame_ms = clock.lap_ms();

        window.set_title(fmt::format("Instancing - {} of {} instances in {} draw calls, {:.1f} ms",
                                     stats.instances_drawn, stats.instances_total, stats.draw_calls,
                                     frame_ms));
    }
}

}  // namespace

int main(int count, char** arguments) {
    try {
        run(count > 1 ? arguments[1] : DEFAULT_MODEL);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
