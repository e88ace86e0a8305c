#include "generators/algorithms/quad_grid/quad_grid.h"

#include <numeric>

namespace undercroft {
namespace {

/// Within a cell: its corner, three midpoints and two centroids.
constexpr std::array<GridPoint, 6> places{{{0, 0}, {6, 0}, {0, 6}, {6, 6}, {4, 4}, {8, 8}}};

constexpr int ticks_a_grain = ticks_a_metre / 256;

GridPoint cell_of(GridPoint point) {
    return floor_divide(point, lattice_step);
}

/// `places.size()` if it is none of them.
std::size_t place_of(GridPoint point) {
    return std::find(places.begin(), places.end(), point - cell_of(point) * lattice_step) -
           places.begin();
}

}  // namespace

bool may_be_vertex(WidePoint id) {
    return place_of(id % std::int64_t{lattice_step}) < places.size();
}

QuadGrid::QuadGrid(std::span<const Face> faces, WidePoint origin) : origin_(origin) {
    GridRect cells{cell_of(faces.front().corners[0]), cell_of(faces.front().corners[0])};
    for (const Face& face : faces) {
        cells = {glm::min(cells.min, cell_of(face.corners[0])),
                 glm::max(cells.max, cell_of(face.corners[0]))};
    }
    by_cell_ = {cells.grown(3), {-1, -1, -1, -1, -1, -1}};

    for (const Face& face : faces) {
        const std::span corners = std::span(face.corners).first(face.count);
        const int centre =
            add_vertex(std::accumulate(corners.begin(), corners.end(), GridPoint(0)) / face.count);
        int before = add_vertex((corners.back() + corners.front()) / 2);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const int after = add_vertex((corners[i] + corners[(i + 1) % corners.size()]) / 2);
            quads_.push_back({add_vertex(corners[i]), after, centre, before});
            before = after;
        }
    }
    link();
}

std::optional<int> QuadGrid::find(WidePoint id) const {
    constexpr std::int64_t far_outside = 1 << 30;
    const GridPoint point = glm::clamp(id - origin_, -far_outside, far_outside);
    if (!by_cell_.area().contains(cell_of(point)) || place_of(point) == places.size()) {
        return std::nullopt;
    }
    const int vertex = by_cell_[cell_of(point)][place_of(point)];
    return vertex >= 0 ? std::optional(vertex) : std::nullopt;
}

glm::vec2 QuadGrid::place(int vertex, ChunkCoord from) const {
    const WidePoint ticks = position_of(origin_) + WidePoint(positions[vertex]) - ticks_of(from);
    return glm::vec2(floor_divide(ticks, ticks_a_grain)) * (float{ticks_a_grain} / ticks_a_metre);
}

ChunkCoord QuadGrid::chunk_of(int vertex) const {
    const WidePoint chunk =
        floor_divide(position_of(origin_) + WidePoint(positions[vertex]), ticks_of({1, 1}).x);
    return {chunk.x, chunk.y};
}

std::vector<int> QuadGrid::vertices_in(ChunkCoord chunk) const {
    std::vector<int> found;
    for (int vertex = 0; vertex < vertex_count(); ++vertex) {
        if (chunk_of(vertex) == chunk) {
            found.push_back(vertex);
        }
    }
    std::sort(found.begin(), found.end(), [&](int a, int b) {
        return std::pair(lattice_[a].y, lattice_[a].x) < std::pair(lattice_[b].y, lattice_[b].x);
    });
    return found;
}

int QuadGrid::add_vertex(GridPoint point) {
    int& vertex = by_cell_[cell_of(point)][place_of(point)];
    if (vertex < 0) {
        vertex = vertex_count();
        lattice_.push_back(point);
        positions.push_back(position_of(point));
    }
    return vertex;
}

void QuadGrid::link() {
    first_wedge_.assign(lattice_.size() + 1, 0);
    for (const Corners& quad : quads_) {
        for (const int vertex : quad) {
            ++first_wedge_[vertex];
        }
    }
    std::partial_sum(first_wedge_.begin(), first_wedge_.end(), first_wedge_.begin());

    // Round an inner vertex, each neighbour ends one wedge and begins another, and so cancels out.
    std::vector<int> unmatched(lattice_.size());
    wedges_.resize(4 * quads_.size());
    for (const Corners& quad : quads_) {
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const Corners corners = starting_at(quad, i);
            wedges_[--first_wedge_[corners[0]]] = {corners, quad[2]};
            unmatched[corners[0]] ^= corners[1] ^ corners[3];
        }
    }
    is_boundary_.assign(unmatched.begin(), unmatched.end());
}

}  // namespace undercroft
