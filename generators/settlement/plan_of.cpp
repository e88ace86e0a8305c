#include "generators/settlement/plan_of.h"

#include <set>

namespace undercroft {

TownPlan plan_of(const ChunkRange& chunks, ChunkCoord origin,
                 const std::function<const Ward&(ChunkCoord)>& ward_of) {
    TownPlan plan;
    plan.origin = origin;
    std::map<std::array<std::int64_t, 6>, int> known;
    std::set<QuadGrid::Corners> quads;

    for (const ChunkCoord chunk : chunks.chunks()) {
        const Ward& ward = ward_of(chunk);
        const QuadGrid& grid = *ward.grid;
        const auto index_of = [&](int vertex) {
            const Plot& plot = ward.plots[vertex];
            const WidePoint id = grid.id(vertex);
            const GridPoint moved = grid.positions[vertex] - position_of(grid.lattice(vertex));
            const auto [entry, is_new] = known.try_emplace(
                {id.x, id.y, moved.x, moved.y, static_cast<int>(plot.surface), plot.storeys},
                static_cast<int>(known.size()));
            if (is_new) {
                plan.plots.push_back({grid.place(vertex, origin), id, plot.surface, plot.storeys,
                                      plot.is_public() && !plot.is_taken(),
                                      grid.is_boundary(vertex)});
            }
            return entry->second;
        };

        for (const int vertex : grid.vertices_in(chunk)) {
            for (const QuadGrid::Wedge& wedge : grid.wedges(vertex)) {
                QuadGrid::Corners quad{};
                for (std::size_t i = 0; i < quad.size(); ++i) {
                    quad[i] = index_of(wedge.corners[i]);
                }
                quads.insert(
                    starting_at(quad, std::min_element(quad.begin(), quad.end()) - quad.begin()));
            }
        }
    }
    plan.quads.assign(quads.begin(), quads.end());
    return plan;
}

}  // namespace undercroft
