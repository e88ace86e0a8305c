#include "generators/settlement/building_site.h"

#include <fmt/core.h>

#include "engine/core/text.h"

namespace undercroft {

Modules::Modules(const Kit& kit, Rolls rolls) : kit_(kit), rolls_(rolls) {
    for (std::size_t module = 0; module < module_names().size(); ++module) {
        Variants& variants = variants_.emplace_back();
        variants.pieces = kit.with_module(static_cast<Module>(module));
        if (variants.pieces.empty()) {
            throw InputError(fmt::format("kit: {} has no {} module, which a town needs.",
                                         quote(kit.name), module_names()[module]));
        }
        for (const PieceIndex piece : variants.pieces) {
            variants.weights.push_back(kit.pieces[piece].weight);
        }
    }
}

PieceIndex Modules::choose(Module module, Seed seed) const {
    const Variants& variants = variants_[static_cast<std::size_t>(module)];
    const bool is_prop = kit_.pieces[variants.pieces.front()].role == Role::prop;
    const int roll = is_prop ? rolls_.props : is_facade(module) ? rolls_.walls : 0;
    return variants.pieces[Random(rerolled(seed, roll)).weighted(variants.weights)];
}

Instance Modules::bent(Module module, const Quad& frame, float height, Seed id, glm::vec3 tint,
                       std::optional<Seed> choice) const {
    id = id.derive(module_names()[static_cast<std::size_t>(module)]);
    return {.id = id.bits(),
            .piece = choose(module, choice.value_or(id)),
            .position = at_height(middle_of(frame), height),
            .tint = tint,
            .bend = Bend(frame)};
}

BuildingSite::BuildingSite(const Ward& ward, int vertex, ChunkCoord chunk, const Modules& modules,
                           Seed seed, Scene& scene)
    : ward_(ward),
      vertex_(vertex),
      chunk_(chunk),
      modules_(modules),
      id_(seed.derive(ward.grid->id(vertex).x, ward.grid->id(vertex).y)),
      scene_(scene) {
    const QuadGrid& grid = *ward.grid;
    const auto toward = [&](int other) {
        const GridPoint step = grid.lattice(other) - grid.lattice(vertex);
        return id_.derive(step.x, step.y);
    };
    for (const QuadGrid::Wedge& wedge : grid.wedges(vertex)) {
        const auto [own, next, diagonal, last] = wedge.corners;
        const Quad frame = first_quarter_of(grid.place(wedge.corners, chunk));
        const Seed id = toward(diagonal);
        quarters_.at(count_++) = {
            frame,
            {{{frame, true, last, next, diagonal, toward(last), id.derive("right")},
              {starting_at(frame, 3), false, next, last, diagonal, toward(next),
               id.derive("left")}}},
            id};
    }
    std::sort(quarters_.begin(), quarters_.begin() + static_cast<std::ptrdiff_t>(count_),
              [](const Quarter& a, const Quarter& b) { return a.id.bits() < b.id.bits(); });
}

void BuildingSite::bend(Module module, const Quad& frame, float height, Seed id,
                        const Finish& finish) const {
    Instance instance = modules_.bent(module, frame, height, id, finish.tint, finish.choice);
    instance.scale.y = finish.stretch;
    add_piece(scene_, instance, modules_.kit());
}

void BuildingSite::stand(Module module, glm::vec3 position, float yaw, float size,
                         glm::vec3 tint) const {
    const Seed id = id_.derive("ornament");
    add_piece(scene_,
              {id.bits(), modules_.choose(module, id), position, yaw, glm::vec3(size), tint},
              modules_.kit());
}

}  // namespace undercroft
