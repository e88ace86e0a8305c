#include "generators/levels/depths/depths.h"

#include "generators/indoor/dressing/dress_chunk.h"
#include "generators/indoor/dressing/fittings.h"
#include "generators/levels/depths/districts.h"
#include "generators/levels/depths/plan.h"

namespace undercroft {
namespace {

struct Entry {
    GridPoint cell;
    Level::Start start;
};

/// Just inside a door of the largest room in the first chunk, looking across it.
Entry find_entry(const IndoorPlan& layout) {
    const auto middle_of = [](const GridRect& cells) {
        return glm::vec2(cells.min + cells.max) * (cell_size_m / 2);
    };

    Entry entry{};
    for (const GridPoint cell : layout.area()) {
        if (layout.at(0, cell) == Cell::door) {  // A gate at the least, should there be no room.
            entry = {cell, {at_height(middle_of({cell, cell + 1}), 0), 0}};
        }
    }

    int largest = 0;
    for (const Room& room : layout.rooms) {
        const GridRect part = room.bounds.clipped(layout.area());
        for (const GridPoint cell : part) {
            for (const GridPoint step : grid_steps) {
                if (part.area() > largest && layout.holds(room, cell) &&
                    layout.at(0, cell + step) == Cell::door) {
                    largest = part.area();
                    const glm::vec2 feet = middle_of({cell, cell + 1}) + glm::vec2(step) * 0.5F;
                    entry = {cell,
                             {at_height(feet, 0), yaw_towards(middle_of(room.bounds) - feet)}};
                }
            }
        }
    }
    return entry;
}

class Depths final : public Level, public CellEditing {
public:
    Depths(DepthsParameters parameters, Seed seed, std::shared_ptr<const Kit> kit)
        : parameters_(std::move(parameters)), seed_(seed), kit_(std::move(kit)) {
        const IndoorPlan home = plan_depths({}, parameters_, seed_);
        entry_ = find_entry(home);
        note_fittings(home, *kit_, traits_.notices);
        streaming_.load_radius = parameters_.radius;
    }

    [[nodiscard]] Start start() const override { return entry_.start; }

    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& chunks) const override {
        IndoorPlan layout = plan_depths(chunks, parameters_, seed_);
        breaches_.dig(layout);
        if (chunks.contains({})) {
            layout.markers.push_back(
                {Marker::Kind::start, {0, layout.cells_of({}).min + entry_.cell}});
        }
        return std::make_unique<IndoorPlan>(std::move(layout));
    }

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override {
        return build_depths_chunk(chunk, parameters_, seed_, *kit_, breaches_);
    }

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override {
        const auto plan_near = [&](ChunkCoord chunk) {
            return std::make_shared<const IndoorPlan>(
                plan_depths(ChunkRange::around(chunk, 1), parameters_, seed_));
        };
        const auto level = std::make_shared<Depths>(*this);
        level->breaches_ = breaches_.revised(edits, seed_, plan_near, changed);
        return level;
    }

    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return breaches_.lost(); }
    [[nodiscard]] Cells cells() const override { return Cells{seed_}; }

private:
    DepthsParameters parameters_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    Entry entry_;

    Breaches breaches_;
};

const ParameterTable<DepthsParameters>& parameter_table() {
    using P = DepthsParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("room_size", &P::room_size, 2, max_room_cells, "cells",
                     "The longest side that a room may have. A cell is 4 m.")
            .real("room_density", &P::room_density, 0, 1, "",
                  "How closely rooms are packed. Fewer rooms mean longer corridors.")
            .real("halls", &P::halls, 0, 1, "",
                  "How often there is a hall or a cavern of up to 11 cells a side.")
            .real("loops", &P::loops, 0, 1, "",
                  "The chance that a room gets a short cut to a place that is far to walk to.")
            .integer(
                "district_size", &P::district_size, 12, 200, "cells",
                "How far one walks through a district, with its own shapes, purposes and stone.")
            .integer("radius", &P::radius, 1, 8, "chunks",
                     "How many rings of 64 m chunks are loaded round the viewer: 1 is 3 x 3. It "
                     "never changes the plan.")
            .group("furnishing")
            .real("doors", &P::doors, 0, 1, "",
                  "The share of doorways that have a door, if the kit has one.")
            .flag("themes", &P::themes,
                  "Give rooms purposes, which choose their furniture. Without them, the prop rules "
                  "furnish every room.")
            .include(&P::style, style_table());
    return table;
}

std::vector<Preset> presets() {
    return {
        {"great_halls", "Large rooms and caverns, close together.",
         Value::record({{"room_size", 10}, {"room_density", 1}, {"halls", 1}}), "1"},
        {"warren", "Small cells and many doors, on corridors that loop.",
         Value::record({{"room_size", 3}, {"halls", 0}, {"loops", 0.9}, {"doors", 0.8}}), "2",
         Value::record({{"palette", "mossy_crypt"}})},
    };
}

}  // namespace

std::shared_ptr<const Scene> build_depths_chunk(ChunkCoord chunk,
                                                const DepthsParameters& parameters, Seed seed,
                                                const Kit& kit, const Breaches& breaches,
                                                std::span<const StairFoot> stairs) {
    // Rooms run over the border, so the neighbours are planned too, and this chunk's share kept.
    IndoorPlan layout = plan_depths(ChunkRange::around(chunk, 1), parameters, seed, stairs);
    breaches.dig(layout);
    const DistrictMap districts(layout.origin, parameters.district_size, seed.derive("districts"));
    return dress_chunk(layout, Nearby(layout), chunk,
                       {parameters.style, kit, seed.derive("dressing"),
                        [&](GridPoint cell) { return districts.tint_at(cell); }});
}

std::shared_ptr<const Level> generate_depths(const DepthsParameters& parameters, Seed seed,
                                             const std::shared_ptr<const Kit>& kit) {
    DepthsParameters fitted = parameters;
    fitted.style = fit_style(parameters.style, *kit);
    return std::make_shared<const Depths>(std::move(fitted), seed.derive("depths"), kit);
}

Generator depths_generator() {
    return Generator{
        .name = "depths",
        .summary = "An endless dungeon of furnished rooms and corridors, in districts.",
        .endless = true,
        .presets = presets()}
        .bound_to(parameter_table(), generate_depths);
}

}  // namespace undercroft
