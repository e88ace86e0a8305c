#pragma once

#include <optional>
#include <span>

#include "engine/core/quad.h"
#include "generators/algorithms/quad_grid/pairing.h"

namespace undercroft {

/// Whether any grid could have a vertex there.
bool may_be_vertex(WidePoint id);

/// A mesh of quads. Only its positions ever change.
class QuadGrid {
public:
    /// Indices of vertices, turning from +X toward +Z.
    using Corners = std::array<int, 4>;

    /// Step 3: splits each face into a quad for each of its corners. The faces are relative to
    /// `origin`, which is a corner of a triangle. There is at least one.
    QuadGrid(std::span<const Face> faces, WidePoint origin = {});

    [[nodiscard]] WidePoint origin() const { return origin_; }
    [[nodiscard]] int vertex_count() const { return static_cast<int>(lattice_.size()); }

    /// Each begins at a corner of its face, so its third corner is the face's centre.
    [[nodiscard]] const std::vector<Corners>& quads() const { return quads_; }

    /// Where a vertex lay on the lattice, from the origin.
    [[nodiscard]] GridPoint lattice(int vertex) const { return lattice_[vertex]; }

    /// That place on the whole plane, which names it in any grid that has it.
    [[nodiscard]] WidePoint id(int vertex) const { return origin_ + WidePoint(lattice_[vertex]); }
    [[nodiscard]] std::optional<int> find(WidePoint id) const;

    [[nodiscard]] bool is_boundary(int vertex) const { return is_boundary_[vertex]; }

    /// One of the quads round a vertex, starting from that vertex.
    struct Wedge {
        Corners corners;
        int centre;  ///< Of the face that it was split from.
    };
    [[nodiscard]] std::span<const Wedge> wedges(int vertex) const {
        return {&wedges_[first_wedge_[vertex]],
                static_cast<std::size_t>(first_wedge_[vertex + 1] - first_wedge_[vertex])};
    }

    /// In metres from a chunk's corner, and in whole 256ths, so that it is exact from any chunk.
    [[nodiscard]] glm::vec2 place(int vertex, ChunkCoord from = {}) const;
    [[nodiscard]] Quad place(const Corners& corners, ChunkCoord from = {}) const {
        return {place(corners[0], from), place(corners[1], from), place(corners[2], from),
                place(corners[3], from)};
    }
    [[nodiscard]] ChunkCoord chunk_of(int vertex) const;

    /// From north to south on the lattice, which is the same order in any grid.
    [[nodiscard]] std::vector<int> vertices_in(ChunkCoord chunk) const;

    std::vector<GridPoint> positions;  ///< In ticks, from the origin.

private:
    int add_vertex(GridPoint point);
    void link();

    WidePoint origin_;
    std::vector<GridPoint> lattice_;
    std::vector<Corners> quads_;
    Grid<std::array<int, 6>> by_cell_;  ///< A cell has six places where a vertex may be.
    std::vector<Wedge> wedges_;
    std::vector<int> first_wedge_;
    std::vector<bool> is_boundary_;
};

}  // namespace undercroft
