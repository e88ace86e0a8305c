#include "tests/support/support.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "engine/core/json.h"
#include "engine/platform/read_file.h"
#include "generators/kit/manifest/kit_loader.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

std::shared_ptr<const Kit> load_clean_kit(const fs::path& manifest) {
    Notices notices;
    auto kit = std::make_shared<const Kit>(load_kit(manifest, notices));
    EXPECT_THAT(notices, IsEmpty());
    return kit;
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    do {
        path_ =
            fs::temp_directory_path() / fmt::format("undercroft-test-{}", std::random_device()());
    } while (!fs::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(const std::string& name, const std::string& bytes) {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string TemporaryFolder::read(const std::string& name) const {
    return read_file(path_ / name, 64);
}

std::vector<std::string> TemporaryFolder::names() const {
    std::vector<std::string> found;
    for (const auto& entry : fs::directory_iterator(path_)) {
        found.push_back(entry.path().filename().string());
    }
    std::sort(found.begin(), found.end());
    return found;
}

std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

std::string to_utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

std::string boxes_obj(const std::vector<Bounds>& boxes) {
    std::string text;
    for (const Bounds& box : boxes) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 point =
                glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
            text += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
        }
        text +=
            "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 "
            "-3\n";
    }
    return text;
}

fs::path source_folder() {
    return UNDERCROFT_SOURCE;
}

std::shared_ptr<const Kit> built_in_kit() {
    static const auto kit = load_clean_kit(source_folder() / "assets/kits/dungeon/kit.json");
    return kit;
}

std::shared_ptr<const Kit> nature_kit() {
    static const auto kit = load_clean_kit(source_folder() / "assets/kits/nature/kit.json");
    return kit;
}

std::shared_ptr<const Kit> town_kit() {
    static const auto kit = load_clean_kit(source_folder() / "assets/kits/town/kit.json");
    return kit;
}

std::shared_ptr<const Kit> own_kit(const std::string& generator) {
    const std::string& name = find_generator(generator).own_kit;
    return name == "nature"  ? nature_kit()
           : name == "town"  ? town_kit()
           : name == "world" ? world_kit()
                             : built_in_kit();
}

std::shared_ptr<const Kit> world_kit() {
    static const auto kit = load_clean_kit(source_folder() / "assets/kits/world/kit.json");
    return kit;
}

std::shared_ptr<const Kit> box_kit(glm::vec3 shift) {
    TemporaryFolder folder;
    const auto model = [&](const std::string& name, std::vector<Bounds> boxes) {
        for (Bounds& box : boxes) {
            box = box.moved(shift);
        }
        folder.write(name + ".obj", boxes_obj(boxes));
    };
    const auto standing = [](float x, float y, float z) {
        return Bounds{{-x / 2, 0, -z / 2}, {x / 2, y, z / 2}};
    };
    model("wall", {standing(3, 4, 0.5F)});
    model("shelves", {standing(3, 4, 0.5F), {{-1, 1, 0}, {1, 2, 0.75F}}});
    model("doorway", {{{-1.5F, 0, -0.25F}, {-0.75F, 4, 0.25F}},
                      {{0.75F, 0, -0.25F}, {1.5F, 4, 0.25F}},
                      {{-1, 2.5F, -0.25F}, {1, 4, 0.25F}}});
    model("corner", {standing(1.25F, 4.5F, 1.25F)});
    model("joint", {standing(0.75F, 4.25F, 0.75F)});
    model("tile", {{{-1.25F, -0.25F, -1.25F}, {1.25F, 0, 1.25F}}});
    model("cube", {standing(0.5F, 0.5F, 0.5F)});
    model("bench", {standing(2, 0.5F, 0.5F)});
    model("wardrobe", {standing(1.5F, 2.5F, 1)});
    model("giant", {standing(12, 3, 12)});

    return load_clean_kit(folder.write("kit.json", R"({"pieces": [
        {"role": "wall", "files": "wall.obj", "weight": 3}, {"role": "wall", "files": "shelves.obj"},
        {"role": "doorway", "files": "doorway.obj"}, {"role": "floor", "files": "tile.obj"},
        {"role": "pillar", "files": "corner.obj"}, {"role": "pillar", "files": "joint.obj", "joint": true},
        {"role": "prop", "files": "cube.obj"}, {"role": "prop", "files": "bench.obj"},
        {"role": "prop", "files": "wardrobe.obj"}, {"role": "prop", "files": "giant.obj"}]})"));
}

std::shared_ptr<const Kit> kaykit() {
    const bool is_there = fs::exists(source_folder() / "../shared/kits/kaykit-dungeon/obj");
    return is_there ? load_clean_kit(source_folder() / "tests/kits/kaykit-dungeon.json") : nullptr;
}

Recipe make_recipe(const std::string& generator, const std::string& seed,
                   const std::string& parameters, const Kit& kit) {
    Recipe recipe{.generator = generator, .seed = seed};
    recipe.set_parameters(Setting(parse_json(parameters, "test"), "test"));
    Notices notices;
    recipe.complete(kit, notices);
    return recipe;
}

Scene gather(const ChunkSource& source, const ChunkRange& range, ChunkCoord origin) {
    Scene all;
    for (const ChunkCoord chunk : range.chunks()) {
        const std::shared_ptr<const Scene> scene = source.build_chunk(chunk);
        const glm::vec3 offset = chunk.offset_from(origin);
        for (Instance instance : scene->instances) {
            instance.position += offset;
            all.instances.push_back(instance);
        }
        all.actors.insert(all.actors.end(), scene->actors.begin(), scene->actors.end());
        for (const OrientedBox& collider : scene->colliders) {
            all.add_barrier(collider.moved(offset));
        }
    }
    return all;
}

std::vector<Instance> with_role(const Scene& scene, const Kit& kit, Role role) {
    std::vector<Instance> found = scene.instances;
    std::erase_if(
        found, [&](const Instance& instance) { return kit.pieces[instance.piece].role != role; });
    return found;
}

}  // namespace undercroft
