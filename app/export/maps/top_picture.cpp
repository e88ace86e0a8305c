#include "app/export/maps/top_picture.h"

#include "app/export/headless.h"
#include "app/export/pictures/screenshot.h"
#include "app/viewer/loaded_level.h"

namespace undercroft {
namespace {

/// A thinner door would be taken for a gap.
constexpr float least_door_m = 0.6F;

/// Stubs of plain wall, in place of a doorway's jambs.
void add_jambs(const Instance& doorway, const Kit& kit, std::vector<Instance>& instances) {
    const Piece& frame = kit.pieces[doorway.piece];
    const PieceIndex index = kit.with_role(Role::wall).front();
    const Piece& wall = kit.pieces[index];
    for (const auto& [left, right] : {std::pair(frame.bounds.min.x, frame.wall().opening.min.x),
                                      std::pair(frame.wall().opening.max.x, frame.bounds.max.x)}) {
        Instance jamb{.id = doorway.id, .piece = index, .yaw = doorway.yaw};
        jamb.scale = {doorway.scale.x * (right - left) / wall.bounds.size().x,
                      doorway.scale.y * frame.bounds.size().y / wall.bounds.size().y, 1};
        jamb.position =
            doorway.place(glm::vec3(left, frame.bounds.min.y, frame.wall().centre_line)) -
            jamb.place(glm::vec3(wall.bounds.min.x, wall.bounds.min.y, wall.wall().centre_line));
        if (jamb.scale.x > 0.001F) {
            instances.push_back(jamb);
        }
    }
}

std::shared_ptr<const Scene> opened_up(const Scene& scene, const Kit& kit) {
    Scene changed = scene;
    changed.instances.clear();
    for (Instance instance : scene.instances) {
        const Piece& piece = kit.pieces[instance.piece];
        if (piece.role == Role::doorway && !piece.module) {
            add_jambs(instance, kit, changed.instances);
            continue;
        }
        const Actor* const actor = scene.find_actor(instance.id);
        const bool is_secret = actor != nullptr && is_secret_door(*actor);
        instance.tint = is_secret ? glm::vec3(1) : instance.tint;
        if (piece.role == Role::door && !piece.module) {
            const glm::vec3 middle = instance.place(piece.bounds.centre());
            instance.scale.z =
                std::max(instance.scale.z, least_door_m / std::max(piece.bounds.size().z, 0.01F));
            instance.position += middle - instance.place(piece.bounds.centre());
        }
        changed.instances.push_back(instance);
    }
    return std::make_shared<const Scene>(std::move(changed));
}

}  // namespace

std::string top_picture(const Storey& storey, const Rect& area, glm::ivec2 size,
                        ThreadPool& workers, const Progress& progress) {
    const Region& region = storey.region;
    Camera camera = overview_camera(View::top);
    camera.distance = area.size().y / 2 / camera.half_height();
    camera.aim_at(region.plan->origin.corner() +
                  glm::dvec3(at_height(area.centre(), storey.base_at(area.centre()) + 1)));

    Blueprint blueprint = region.blueprint;
    const Look& look = blueprint.recipe.look;
    blueprint.recipe.look = {.palette = look.palette,
                             .time_of_day = look.time_of_day,
                             .fog = 0,
                             .exposure = look.exposure,
                             .bedrock = false,
                             .floor = storey.floor.value_or(-1) + 1};
    blueprint.recipe.camera = camera;
    Frame frame = LoadedLevel(std::move(blueprint), workers, progress)
                      .frame_from(camera, Quality::high, size);
    frame.camera = camera;
    frame.is_sunless = !storey.is_outdoors();
    frame.loaded_m = std::numeric_limits<float>::max();

    Chunks chunks;
    for (const auto& [chunk, scene] : region.chunks) {
        chunks.emplace(chunk, opened_up(*scene, region.kit()));
    }
    std::string png;
    Headless headless;
    headless.renderer.set_scene(region.blueprint.kit, chunks);
    write_picture(
        frame, {.size = size, .is_transparent = !storey.is_outdoors()}, headless.renderer,
        [&](std::string_view bytes) { png += bytes; }, {}, progress);
    return png;
}

}  // namespace undercroft
