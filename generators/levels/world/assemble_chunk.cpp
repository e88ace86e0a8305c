#include "generators/levels/world/assemble_chunk.h"

#include <set>

#include "generators/levels/world/buildings/bridge.h"
#include "generators/levels/world/stairway.h"

namespace undercroft {
namespace {

/// Whether a piece of a building makes any difference from far off.
bool is_seen_from_afar(const Piece& piece) {
    if (piece.module) {
        return piece.role != Role::prop && piece.module != Module::plinth &&
               piece.module != Module::railing && piece.module != Module::soffit &&
               piece.module != Module::steps;
    }
    return piece.role != Role::prop && piece.role != Role::ceiling;
}

class Assembler {
public:
    Assembler(const WorldLayers& layers, ChunkCoord chunk, ChunkDetail detail)
        : layers_(layers), detail_(detail), area_(area_of(ChunkRange{chunk, chunk})) {}

    void add_sites() {
        for (const Site& site : layers_.sites().within(area_.grown(site_reach_m))) {
            deal(layers_.buildings_of(site)->instances, site.centre, site.height);
            if (site.kind == Site::Kind::entrance && area_.contains(site.centre)) {
                shaft = Stairway(site).shaft();
            }
        }
    }

    /// Roads may share a bridge, and cross it either way.
    void add_bridges() {
        std::set<std::array<double, 4>> spans;
        for (const std::shared_ptr<const Road>& road : layers_.roads().within(area_)) {
            for (std::size_t i = 0; i < road->points.size(); ++i) {
                if (road->points[i].is_bridge) {
                    const glm::dvec3 a = road->in_world(i);
                    const glm::dvec3 b = road->in_world(i + 1);
                    spans.insert(
                        std::min(std::array{a.x, a.z, b.x, b.z}, std::array{b.x, b.z, a.x, a.z}));
                }
            }
        }
        for (const auto& [x, z, far_x, far_z] : spans) {
            const Seed id =
                Seed().derive("bridge").derive(std::llround(x + far_x), std::llround(z + far_z));
            deal(build_bridge({far_x - x, far_z - z}, id, layers_.modules()), {x, z}, 0);
        }
    }

    Scene scene;
    std::optional<Shaft> shaft;

private:
    /// `origin` is in whole metres, so every chunk names the same owner.
    void deal(const std::vector<Instance>& instances, glm::dvec2 origin, float height) {
        const glm::vec2 offset(origin - area_.min);
        for (Instance instance : instances) {
            const bool is_own = cell_holding(glm::floor(on_plan(instance.position)) + offset,
                                             chunk_size_m) == GridPoint(0);
            const bool is_below = instance.position.y < -storey_height_m - 1;
            const bool is_wanted =
                detail_ <= ChunkDetail::surface ||
                (!is_below && (detail_ == ChunkDetail::middle ||
                               is_seen_from_afar(layers_.kit().pieces[instance.piece])));
            if (is_own && is_wanted) {
                instance.position += at_height(offset, height);
                add_piece(scene, instance, layers_.kit());
            }
        }
    }

    const WorldLayers& layers_;
    ChunkDetail detail_;
    WideRect area_;
};

}  // namespace

Scene assemble_chunk(const WorldLayers& layers, const Breaches& breaches, ChunkCoord chunk,
                     ChunkDetail detail) {
    Assembler assembler(layers, chunk, detail);
    assembler.add_sites();
    assembler.add_bridges();
    Scene scene = std::move(assembler.scene);
    scene.detail = detail;
    if (detail == ChunkDetail::whole) {
        scene.append(*layers.build_below(chunk, breaches), depths_floor_m);
    }

    const Role last = detail == ChunkDetail::far      ? Role::tree
                      : detail == ChunkDetail::middle ? Role::bush
                                                      : Role::cover;
    Scene land = layers.landscape().build_chunk(chunk, &layers, last);
    scene.append(land);
    scene.ground = std::move(land.ground);
    scene.ground.value().underside = world_underside_m;
    scene.ground->shaft = assembler.shaft;

    if (detail > ChunkDetail::surface) {
        scene.colliders = std::vector<OrientedBox>();
    }
    if (detail == ChunkDetail::far) {
        scene.lights = std::vector<Light>();
    }
    return scene;
}

}  // namespace undercroft
