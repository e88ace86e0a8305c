#include "generators/settlement/sea_bed.h"

namespace undercroft {
namespace {

constexpr float least_depth_m = 0.2F;
constexpr float full_depth_m = 9;
constexpr GridRect samples{{0, 0}, {ground_squares + 1, ground_squares + 1}};

bool is_quay(const Ward& ward, int vertex) {
    const auto is_ashore = [&](int other) {
        return ward.plots[other].has(0) && ward.plots[other].surface != Surface::bridge;
    };
    const std::span wedges = ward.grid->wedges(vertex);
    return is_ashore(vertex) && !std::all_of(wedges.begin(), wedges.end(), [&](const auto& wedge) {
               return is_ashore(wedge.corners[1]);
           });
}

}  // namespace

Ground open_sea() {
    constexpr Ground::Bytes all_sand{255, 0, 0, 160};
    return {{samples, town_sea_level - full_depth_m},
            {samples, {}},
            {samples, {}},
            {samples, all_sand},
            {},
            town_sea_level};
}

Ground sea_bed_of(const Ward& ward, ChunkCoord chunk) {
    const Rect near =
        Rect{glm::vec2(0), glm::vec2(chunk_size_m)}.grown(shallows_m + ground_spacing_m);

    // The square of the distance to a quay, and then the height.
    Grid<float> heights(samples.grown(1), shallows_m * shallows_m);
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        const glm::vec2 quay = ward.grid->place(vertex, chunk);
        if (!near.contains(quay) || !is_quay(ward, vertex)) {
            continue;
        }
        const GridRect reached =
            GridRect::under(Rect{quay, quay}.grown(shallows_m), ground_spacing_m);
        for (const GridPoint sample : reached.clipped(heights.area())) {
            const glm::vec2 gap = glm::vec2(sample) * ground_spacing_m - quay;
            heights[sample] = std::min(heights[sample], glm::dot(gap, gap));
        }
    }
    for (const GridPoint sample : heights.area()) {
        const float out = std::sqrt(heights[sample]) / shallows_m;
        heights[sample] =
            town_sea_level - glm::mix(least_depth_m, full_depth_m, out * (0.55F + 0.45F * out));
    }

    Ground ground = open_sea();
    ground.heights = heights.cropped(samples);
    for (const GridPoint sample : samples) {
        const glm::vec2 fall(heights[sample - GridPoint(1, 0)] - heights[sample + GridPoint(1, 0)],
                             heights[sample - GridPoint(0, 1)] - heights[sample + GridPoint(0, 1)]);
        ground.normals[sample] = on_plan(glm::normalize(at_height(fall, 2 * ground_spacing_m)));
    }
    return ground;
}

}  // namespace undercroft
