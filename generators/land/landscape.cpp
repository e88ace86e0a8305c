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

std::optional<int> island_side_of(const std::optional<Landscape::Square>& square) {
    return square && square->is_island ? std::optional(square->size - 1) : std::nullopt;
}

/// The wear is empty if there are no earthworks.
Grid<Wear> reshape(const SampleTile& tile, const Earthworks* earthworks, Grid<float>& heights) {
    if (earthworks == nullptr) {
        return {};
    }
    Grid<Wear> wear(tile.area, {});
    earthworks->apply(tile, heights, wear);
    return wear;
}

}  // namespace

Landscape::Landscape(const LandParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit,
                     std::optional<Square> square)
    : kit_(std::move(kit)),
      square_(square),
      relief_(parameters, seed.derive("relief"), island_side_of(square)),
      climate_(parameters, seed.derive("climate")),
      scatter_(parameters, rerolled(seed.derive("scatter"), parameters.prop_reroll), *kit_) {}

Scene Landscape::build_chunk(ChunkCoord chunk, const Earthworks* earthworks, Role last) const {
    Rect limits = Rect{glm::vec2(0), glm::vec2(0)}.grown(2 * chunk_size_m);
    if (square_) {
        const glm::vec2 side(static_cast<float>(square_->size - 1) * ground_spacing_m);
        limits = Rect{glm::vec2(0), side}.moved(-on_plan(chunk.offset_from({})));
    }

    const Land land = sample_land(tile_round(chunk), earthworks);
    Scene scene;
    scene.set_ground(paint_ground(land, samples_of(chunk)));
    scatter_.populate(chunk, land, limits, last, scene);
    return scene;
}

Scene Landscape::draft_chunk(ChunkCoord chunk, const Earthworks* earthworks,
                             const StageShares& stage_shares) const {
    const Land land = sample_land(tile_round(chunk), earthworks, stage_shares);
    Scene scene;
    scene.set_ground(paint_ground(land, samples_of(chunk), stage_shares));
    return scene;
}

Land Landscape::sample_land(const SampleTile& tile, const Earthworks* earthworks,
                            const StageShares& stage_shares) const {
    Grid<float> heights = relief_.heights(tile, stage_shares);
    const Grid<Wear> wear = reshape(tile, earthworks, heights);
    return climate_.settle(std::move(heights), tile, wear);
}

Grid<float> Landscape::heights(const SampleTile& tile, const Earthworks* earthworks) const {
    Grid<float> heights = relief_.heights(tile);
    reshape(tile, earthworks, heights);
    return heights;
}

GridRect Landscape::samples_of(ChunkCoord chunk) const {
    return square_ ? chunk_samples.clipped(
                         {{0, 0}, square_->size - GridPoint(chunk.x, chunk.z) * ground_squares})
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
