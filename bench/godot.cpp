// A furnished dungeon of 128 x 128 cells, drawn by us and by Godot 3.

#include <fmt/core.h>

#include <fstream>
#include <numbers>

#include "app/export/headless.h"
#include "app/viewer/png.h"
#include "app/viewer/viewpoints.h"
#include "bench/peer.h"
#include "engine/core/json.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/data_folder.h"
#include "engine/render/frame_view.h"
#include "generators/kit/drawables.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

struct Contest {
    static Blueprint blueprint_in(View view) {
        Blueprint blueprint = blueprint_for(
            "dungeon", Value::record({{"width", 128}, {"depth", 128}, {"rooms", 75}}));
        blueprint.recipe.view = view;
        blueprint.recipe.look.bedrock = false;
        return blueprint;
    }

    explicit Contest(View view) : loaded(blueprint_in(view), workers) {}

    ThreadPool workers;
    LoadedLevel loaded;
    Frame frame = loaded.frame_from(first_camera(loaded, 16.0F / 9), Quality::low, {1280, 720});
};

void append_vectors(Value& list, std::initializer_list<glm::vec3> vectors) {
    for (const glm::vec3 vector : vectors) {
        for (const int axis : {0, 1, 2}) {
            list.append(vector[axis]);
        }
    }
}

/// Godot's front faces run clockwise.
Value mesh_value(const Mesh& mesh, const fs::path& folder,
                 std::map<const Image*, std::string>& textures) {
    Value parts = Value::list();
    for (const Mesh::Part& part : mesh.parts) {
        Value corners = Value::list();
        for (const std::uint32_t index : std::vector(part.indices.rbegin(), part.indices.rend())) {
            const Vertex& it = mesh.vertices[index];
            append_vectors(corners, {it.position, it.normal, it.colour});
            corners.append(it.uv.x);
            corners.append(it.uv.y);
        }
        const Image* const image = part.material.texture.get();
        if (image != nullptr &&
            textures.try_emplace(image, fmt::format("{}.png", textures.size())).second) {
            std::ofstream(folder / textures[image], std::ios::binary) << encode_png(*image);
        }
        parts.append(Value::record({{"corners", corners},
                                    {"colour", part.material.colour},
                                    {"emission", part.material.emission},
                                    {"texture", image != nullptr ? textures[image] : ""}}));
    }
    return parts;
}

/// Godot 3 has no levels of detail, so each instance is given the mesh that we would choose.
const Mesh& mesh_for(const Instance& instance, const Piece& piece, glm::vec3 offset,
                     const CullView& cull_view) {
    const Bounds box = instance.place(piece.mesh().bounds()).bounds().moved(offset);
    const float pixels = glm::length(box.size()) * cull_view.pixels_per_metre /
                         glm::distance(box.centre(), cull_view.eye);
    return std::find_if(piece.details.rbegin(), piece.details.rend() - 1,
                        [&](const Lod& it) { return pixels < it.below_pixels; })
        ->mesh;
}

void write_scene(const Contest& contest, const fs::path& folder) {
    const FrameView view(contest.frame);
    const std::vector<Drawable> drawables = drawables_of(*contest.loaded.kit);
    Value meshes = Value::list();
    Value batches = Value::list();
    Value lights = Value::list();
    std::map<const Mesh*, std::size_t> numbers;
    std::map<const Image*, std::string> textures;
    for (const auto& [chunk, scene] : contest.loaded.chunks.resident()) {
        const glm::vec3 offset = chunk.offset_from(view.anchor);
        std::map<std::size_t, std::vector<Value>> by_mesh;
        for (const Instance& it : scene->instances) {
            const Piece& piece = contest.loaded.kit->pieces[it.piece];
            if (!view.filter.shows(drawables[it.piece], it.position.y, 0)) {
                continue;
            }
            const Mesh& mesh = mesh_for(it, piece, offset, view.cull_view);
            if (numbers.try_emplace(&mesh, numbers.size()).second) {
                meshes.append(mesh_value(mesh, folder, textures));
            }
            const auto axis = [&](glm::vec3 way) { return it.place(way) - it.position; };
            append_vectors(
                by_mesh[numbers[&mesh]].emplace_back(Value::list()),
                {axis({1, 0, 0}), axis({0, 1, 0}), axis({0, 0, 1}), it.position + offset});
        }
        for (const auto& [mesh, instances] : by_mesh) {
            batches.append(Value::record({{"mesh", mesh}, {"instances", Value::list(instances)}}));
        }
        for (const Light& it : scene->lights) {
            lights.append(Value::record({{"position", it.position + offset},
                                         {"colour", it.colour},
                                         {"radius", it.radius}}));
        }
    }
    const Camera& camera = contest.frame.camera;
    const Value cull_view =
        Value::record({{"position", view.cull_view.eye},
                       {"forward", camera.forward()},
                       {"field_of_view", std::atan(camera.half_height()) * 360 / std::numbers::pi},
                       {"near", view.depth_range.x},
                       {"far", view.depth_range.y}});
    std::ofstream(folder / "scene.json")
        << compact_json(Value::record({{"meshes", meshes},
                                       {"batches", batches},
                                       {"lights", lights},
                                       {"has_sun", view.daylight > 0},
                                       {"camera", cull_view}}));
}

/// The camera moves a little, so that each frame is culled afresh.
void ours(benchmark::State& state, View view) {
    Contest contest(view);
    Headless gl;
    gl.renderer.set_scene(contest.loaded.kit, contest.loaded.chunks.resident());
    gl.renderer.draw(contest.frame);
    finish_drawing();
    while (state.KeepRunning()) {
        contest.frame.camera.position.x += 1e-4;
        state.counters["triangles"] =
            static_cast<double>(gl.renderer.draw(contest.frame).triangles);
        finish_drawing();
    }
}

/// Its scene and its picture are left beside the program, to be looked at.
void theirs(benchmark::State& state, View view, const std::string& name, const char* driver) {
    const fs::path folder = data_folder().parent_path() / "godot" / name;
    fs::create_directories(folder);
    write_scene(Contest(view), folder);
    time_peer(
        state,
        fmt::format(
            "UNDERCROFT_SCENE=\"{}\" xvfb-run -a -s '-screen 0 1280x720x24' timeout 120 godot3 "
            "--audio-driver Dummy --video-driver {} --path \"{}/peers/godot\" "
            "-s draw.gd 2>&1 | sed -n 's/^result //p'",
            folder.string(), driver, UNDERCROFT_BENCH_FOLDER));
}

const bool has_godot = [] {
    for (const auto& [view, name] :
         {std::pair<View, std::string>(View::eye, "eye"), {View::orbit, "above"}}) {
        add_benchmark("versus/" + name + "/undercroft", ours, view);
        add_peer("versus/" + name + "/godot_GLES2", theirs, view, name, "GLES2");
    }
    // From above, with every lamp in view, this driver crashes.
    add_peer("versus/eye/godot_GLES3", theirs, View::eye, "eye", "GLES3");
    return true;
}();

}  // namespace
}  // namespace undercroft
