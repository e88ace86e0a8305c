#include "engine/scene/bedrock.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr int steps_a_cell = BedrockCell::side - 1;
constexpr float step_m = cell_size_m / steps_a_cell;

/// A chunk's cells and the ring round them, which the points on its edge depend on.
constexpr GridRect survey_cells{GridPoint(-1), GridPoint(chunk_cells + 1)};
constexpr GridRect lattice{GridPoint(-steps_a_cell),
                           GridPoint((chunk_cells + 1) * steps_a_cell + 1)};
constexpr GridRect points_of_cell{GridPoint(0), GridPoint(BedrockCell::side)};

constexpr float same_level_m = 0.5F;
constexpr float shortest_wall_m = 1.5F;  ///< A shorter occluder is a pillar's or a jamb's.

/// Lowers the distances round a shape that lies within `area`.
template <typename Distance>
void stamp(Grid<float>& distances, const Rect& area, Distance distance_to) {
    for (const GridPoint point :
         GridRect::under(area.grown(bedrock_reach_m), step_m).clipped(lattice)) {
        distances[point] = std::min(distances[point], distance_to(glm::vec2(point) * step_m));
    }
}

void stamp_patch(Grid<float>& distances, const ShadowGeometry::FloorPatch& patch) {
    const Rect& area = patch.area;
    stamp(distances, area, [&](glm::vec2 point) {
        return patch.kind == ShadowGeometry::FloorPatch::Kind::round
                   ? std::max(glm::distance(point, area.centre()) - area.size().x / 2, 0.0F)
                   : glm::distance(point, area.nearest(point));
    });
}

/// A floor may be one great slab, far off in another chunk, so walls are carried too.
void stamp_occluder(Grid<float>& distances, const ShadowGeometry::Segment& segment) {
    const glm::vec2 along = segment.to - segment.from;
    const glm::vec2 inverse = along / std::max(glm::dot(along, along), 1e-6F);
    stamp(distances, segment.area(), [&](glm::vec2 point) {
        const float share = std::clamp(glm::dot(point - segment.from, inverse), 0.0F, 1.0F);
        return glm::distance(point, segment.from + along * share);
    });
}

/// The cells that lie wholly within an area.
GridRect cells_within(const Rect& area) {
    constexpr float rounding_m = 0.01F;
    return GridRect{cell_holding(area.min - rounding_m, cell_size_m) + 1,
                    cell_holding(area.max + rounding_m, cell_size_m)}
        .clipped(survey_cells);
}

enum class Cover : std::uint8_t { none, part, whole, infill };

void mark_cover(Grid<Cover>& cover, const ShadowGeometry::FloorPatch& patch) {
    using Kind = ShadowGeometry::FloorPatch::Kind;
    const GridRect touched =
        GridRect::under(patch.area.grown(-0.1F), cell_size_m).clipped(survey_cells);
    for (const GridPoint cell : touched) {
        cover[cell] = std::max(cover[cell], Cover::part);
    }
    if (patch.kind != Kind::round) {
        cover.fill(patch.kind == Kind::stairs ? touched : cells_within(patch.area), Cover::whole);
    }
}

void mark_infill(Grid<Cover>& cover, const Grid<float>& distances) {
    for (const GridPoint cell : survey_cells) {
        bool is_narrow = cover[cell] == Cover::none;
        for (const GridPoint step : points_of_cell) {
            is_narrow = is_narrow && distances[cell * steps_a_cell + step] <= cell_size_m / 2;
        }
        cover[cell] = is_narrow ? Cover::infill : cover[cell];
    }
}

/// Infill rises wherever it does not meet open ground.
bool is_raised(const Grid<Cover>& cover, GridPoint cell, GridPoint step) {
    const GridRect sharing{cell - GridPoint(glm::equal(step, GridPoint(0))),
                           cell + GridPoint(glm::equal(step, GridPoint(steps_a_cell))) + 1};
    bool is_hemmed_in = cover[cell] == Cover::infill;
    for (const GridPoint other : sharing) {
        is_hemmed_in = is_hemmed_in && cover[other] >= Cover::whole;
    }
    return is_hemmed_in;
}

}  // namespace

std::vector<BedrockCell> find_bedrock(const ShadowGeometry& shadow_geometry, float height) {
    Grid<float> distances(lattice, bedrock_reach_m);
    Grid<Cover> cover(survey_cells, Cover::none);
    for (const ShadowGeometry::FloorPatch& patch : shadow_geometry.patches) {
        const bool is_stairs = patch.kind == ShadowGeometry::FloorPatch::Kind::stairs;
        if (std::abs(patch.height - height) < (is_stairs ? storey_height_m : same_level_m)) {
            stamp_patch(distances, patch);
            mark_cover(cover, patch);
        }
    }
    mark_infill(cover, distances);

    for (const ShadowGeometry::Segment& segment : shadow_geometry.segments) {
        if (std::abs(segment.bottom - height) < same_level_m &&
            glm::distance(segment.from, segment.to) > shortest_wall_m) {
            stamp_occluder(distances, segment);
        }
    }

    constexpr int furthest = BedrockCell::raised - 1;
    std::vector<BedrockCell> found;
    for (const GridPoint cell : survey_cells.grown(-1)) {
        BedrockCell next{cell, {}};
        std::size_t i = 0;
        for (const GridPoint step : points_of_cell) {
            const float distance = distances[cell * steps_a_cell + step];
            next.distances.at(i++) = static_cast<int>(distance / bedrock_reach_m * furthest) +
                                     (is_raised(cover, cell, step) ? BedrockCell::raised : 0);
        }
        if (cover[cell] != Cover::whole && std::any_of(next.distances.begin(), next.distances.end(),
                                                       [](int it) { return it != furthest; })) {
            found.push_back(next);
        }
    }
    return found;
}

}  // namespace undercroft
