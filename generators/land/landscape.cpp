#include "generators/land/landscape.h"

#include "generators/land/paint.h"
#include "generators/level/rolls.h"

namespace undercroft {
namespace {

constexpr GridRect chunk_samples{{0, 0}, {ground_squares + 1, ground_squares + 1}};

SampleTile tile_round(ChunkCoord chunk) {
    return {SampleCoord(chunk.x, chunk.z) * std::int64_t{ground_squares},
            chunk_samples.grown(scatter_margin)};
}

std::optional<int> island_side_of(const std::optional<Landscape::Plot>& plot) {
    return plot && plot->is_island ? std::optional(plot->size - 1) : std::nullopt;
}

}  // namespace

Landscape::Landscape(const LandParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit,
                     std::optional<Plot> plot)
    : kit_(std::move(kit)),
      plot_(plot),
      relief_(parameters, seed.derive("relief"), island_side_of(plot)),
      climate_(parameters, seed.derive("climate")),
      scatter_(parameters, rerolled(seed.derive("scatter"), parameters.prop_reroll), *kit_) {}

Scene Landscape::build_chunk(ChunkCoord chunk, const Earthworks* editor, Role last) const {
    Rect limits = Rect{glm::vec2(0), glm::vec2(0)}.grown(2 * chunk_size_m);
    if (plot_) {
        const glm::vec2 side(static_cast<float>(plot_->size - 1) * ground_spacing_m);
        limits = Rect{glm::vec2(0), side}.moved(-on_plan(chunk.offset_from({})));
    }

    const Land land =
        editor != nullptr ? survey(tile_round(chunk), *editor) : survey(tile_round(chunk));
    Scene scene;
    scene.set_ground(paint_ground(land, samples_of(chunk)));
    scatter_.populate(chunk, land, limits, last, scene);
    return scene;
}

Scene Landscape::draft_chunk(ChunkCoord chunk, const StageShares& stage_shares) const {
    Scene scene;
    scene.set_ground(
        paint_ground(survey(tile_round(chunk), stage_shares), samples_of(chunk), stage_shares));
    return scene;
}

Land Landscape::survey(const SampleTile& tile, const Earthworks& editor) const {
    Grid<float> heights = relief_.heights(tile);
    Grid<Wear> wear(tile.area, {});
    editor.apply(tile, heights, wear);
    return climate_.settle(std::move(heights), tile, wear);
}

GridRect Landscape::samples_of(ChunkCoord chunk) const {
    return plot_ ? chunk_samples.clipped(
                       {{0, 0}, plot_->size - GridPoint(chunk.x, chunk.z) * ground_squares})
                 : chunk_samples;
}

LandPlan Landscape::plan(Grid<float> heights, float sea_level) const {
    LandPlan land;
    land.heights = std::move(heights);
    land.sea_level = sea_level;
    for (const Role role : wild_roles) {
        land.spacings[role] = scatter().spacing_of(role);
    }
    return land;
}

}  // namespace undercroft
