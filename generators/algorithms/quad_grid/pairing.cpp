#include "generators/algorithms/quad_grid/pairing.h"

namespace undercroft {
namespace {

/// Each cell of the lattice holds two triangles. One has the cell's least corner, and the other its
/// greatest.
struct Triangle {
    GridPoint cell;
    bool is_least;

    [[nodiscard]] Face face() const {
        const GridPoint east = (cell + GridPoint(1, 0)) * lattice_step;
        const GridPoint south = (cell + GridPoint(0, 1)) * lattice_step;
        return is_least ? Face{{cell * lattice_step, east, south}}
                        : Face{{east, (cell + 1) * lattice_step, south}};
    }

    [[nodiscard]] bool lies_within(int rings) const {
        return hexagon_radius(cell * 3 + (is_least ? 1 : 2)) < 3 * rings;
    }
};

/// For each edge of a least triangle, the step to the cell of the triangle across it.
constexpr std::array<GridPoint, 3> steps_across{{{0, -1}, {0, 0}, {-1, 0}}};

struct Edge {
    GridPoint cell;  ///< Of the least triangle.
    int index;
};

GridRect cells_of(int rings) {
    return {GridPoint(-rings), GridPoint(rings)};
}

bool is_corner(GridPoint point, int rings) {
    return hexagon_radius(point) == rings * lattice_step &&
           (point.x == 0 || point.y == 0 || point.x == -point.y);
}

std::vector<Edge> inner_edges(int rings, bool parts_corners) {
    std::vector<Edge> edges;
    for (const GridPoint cell : cells_of(rings)) {
        const Triangle own{cell, true};
        const Face face = own.face();
        for (int index = 0; index < 3 && own.lies_within(rings); ++index) {
            const bool is_kept = parts_corners && (is_corner(face.corners[index], rings) ||
                                                   is_corner(face.corners[(index + 1) % 3], rings));
            if (!is_kept && Triangle{cell + steps_across[index], false}.lies_within(rings)) {
                edges.push_back({cell, index});
            }
        }
    }
    return edges;
}

Face merge_across(const Edge& edge) {
    const Face face = Triangle{edge.cell, true}.face();
    const GridPoint from = face.corners[edge.index];
    const GridPoint to = face.corners[(edge.index + 1) % 3];
    const GridPoint apex = face.corners[(edge.index + 2) % 3];
    return {{from, from + to - apex, to, apex}, 4};
}

using Taken = Grid<std::array<bool, 2>>;  ///< By cell, and then by `is_least`.

void add_single_triangles(int rings, const Taken& taken, std::vector<Face>& faces) {
    for (const GridPoint cell : cells_of(rings)) {
        for (const Triangle triangle : {Triangle{cell, true}, Triangle{cell, false}}) {
            if (triangle.lies_within(rings) && !taken[cell][triangle.is_least ? 1 : 0]) {
                faces.push_back(triangle.face());
            }
        }
    }
}

}  // namespace

std::vector<Face> fill_hexagon(int rings) {
    std::vector<Face> faces;
    add_single_triangles(rings, Taken(cells_of(rings), {}), faces);
    return faces;
}

std::vector<Face> pair_triangles(int rings, Seed seed, bool parts_corners) {
    std::vector<Edge> edges = inner_edges(rings, parts_corners);
    Random(seed).shuffle(edges);

    std::vector<Face> faces;
    Taken taken(cells_of(rings), {});
    for (const Edge& edge : edges) {
        bool& own = taken[edge.cell][1];
        bool& other = taken[edge.cell + steps_across[edge.index]][0];
        if (!own && !other) {
            own = other = true;
            faces.push_back(merge_across(edge));
        }
    }
    add_single_triangles(rings, taken, faces);
    return faces;
}

}  // namespace undercroft
