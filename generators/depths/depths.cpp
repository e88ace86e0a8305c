#include "generators/depths/depths.h"

#include "generators/depths/plan.h"
#include "generators/dressing/chunk_cutter.h"
#include "generators/dressing/dress.h"
#include "generators/dressing/trace_spaces.h"

namespace undercroft {
namespace {

/// A prop rule's counts are for a room of this area, and scale with the square root of a room's
/// own, as its walls do.
constexpr float reference_room_m2 = 240;

struct Entry {
    GridPoint cell;
    Level::Start start;
};

/// Just inside a door of the largest room in the first chunk, looking across it.
Entry find_entry(const Layout& layout) {
    const auto middle_of = [](const GridRect& cells) {
        return glm::vec2(cells.min + cells.max) * (cell_size_m / 2);
    };

    Entry entry{};
    for (const GridPoint cell : layout.cells.area()) {
        if (layout.at(cell) == Cell::door) {  // A gate at the least, should there be no room.
            entry = {cell, {at_height(middle_of({cell, cell + 1}), 0), 0}};
        }
    }

    int largest = 0;
    for (const Room& room : layout.rooms) {
        const GridRect part = room.cells.clipped(layout.cells.area());
        for (const GridPoint cell : part) {
            for (const GridPoint step : grid_steps) {
                if (part.area() > largest && layout.at(cell + step) == Cell::door) {
                    largest = part.area();
                    const glm::vec2 feet = middle_of({cell, cell + 1}) + glm::vec2(step) * 0.5F;
                    entry = {cell, {at_height(feet, 0), yaw_towards(middle_of(room.cells) - feet)}};
                }
            }
        }
    }
    return entry;
}

class Depths final : public Level {
public:
    Depths(DepthsParameters parameters, Seed seed, std::shared_ptr<const Kit> kit)
        : parameters_(std::move(parameters)),
          seed_(seed),
          kit_(std::move(kit)),
          entry_(find_entry(plan_depths({}, parameters_, seed_))) {}

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return std::nullopt; }
    [[nodiscard]] int load_radius() const override { return parameters_.radius; }
    [[nodiscard]] Start start() const override { return entry_.start; }

    [[nodiscard]] Layout layout(const ChunkRange& chunks) const override {
        Layout layout = plan_depths(chunks, parameters_, seed_);
        if (chunks.contains({})) {
            layout.markers.push_back({"start", layout.cells_of({}).min + entry_.cell});
        }
        return layout;
    }

    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override {
        // Rooms run over the border, so the neighbours are planned too, and this chunk's share
        // kept.
        const Layout layout = plan_depths(ChunkRange::around(chunk, 1), parameters_, seed_);
        ChunkCutter cutter(*kit_, layout.origin);
        Style style = parameters_.style;
        Notices ignored;  // Among endless rooms, some are always too small for a minimum.

        for (const Space& space :
             trace_spaces(layout, layout.cells_of({chunk, chunk}), seed_.derive("dressing"))) {
            const float area =
                space.room ? space.room->size().x * space.room->size().y : reference_room_m2;
            style.prop_density =
                parameters_.style.prop_density * std::sqrt(area / reference_room_m2);
            cutter.add(dress(space, style, Flooring::tiles, *kit_, ignored), space.origin);
        }
        return cutter.take(chunk);
    }

private:
    DepthsParameters parameters_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    Entry entry_;
};

const ParameterTable<DepthsParameters>& parameter_table() {
    using P = DepthsParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("room_size", &P::room_size, 2, max_room_cells, "cells",
                     "The longest side that a room may have. A cell is 4 m.")
            .real("room_density", &P::room_density, 0, 1, "",
                  "How closely rooms are packed. Fewer rooms mean longer corridors.")
            .real("loops", &P::loops, 0, 1, "",
                  "The chance that a room gets a short cut to a place that is far to walk to.")
            .integer("radius", &P::radius, 1, 8, "chunks",
                     "How many rings of 64 m chunks are loaded round the viewer: 1 is 3 x 3. It "
                     "never changes the plan.")
            .include(&P::style, style_table());
    return table;
}

}  // namespace

std::shared_ptr<const Level> generate_depths(const DepthsParameters& parameters, Seed seed,
                                             const std::shared_ptr<const Kit>& kit) {
    check_style(parameters.style, *kit);
    return std::make_shared<const Depths>(parameters, seed.derive("depths"), kit);
}

Generator depths_generator() {
    return Generator{.name = "depths",
                     .summary = "An endless dungeon of furnished rooms and corridors.",
                     .endless = true}
        .bound_to(parameter_table(), generate_depths);
}

}  // namespace undercroft
