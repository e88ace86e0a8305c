#include "generators/levels/city/city_grid.h"

namespace undercroft {
namespace {

/// The faces with a corner in an area.
std::vector<Face> faces_in(std::vector<Face> faces, const GridRect& area) {
    std::erase_if(faces, [&](const Face& face) {
        return std::none_of(face.corners.begin(), face.corners.begin() + face.count,
                            [&](GridPoint corner) { return area.contains(position_of(corner)); });
    });
    return faces;
}

int ticks_in(float metres) {
    return static_cast<int>(metres * ticks_a_metre);
}

}  // namespace

std::vector<Face> city_faces(WidePoint least, WidePoint greatest, WidePoint origin, Seed seed) {
    std::vector<Face> faces;
    for (const WidePoint centre : hexagons_over(least, greatest, city_rings)) {
        const Seed own = seed.derive("pairs").derive(centre.x, centre.y);
        for (Face face : pair_triangles(city_rings, own, false)) {
            for (GridPoint& corner : face.corners) {
                corner += GridPoint(centre - origin);
            }
            faces.push_back(face);
        }
    }
    return faces;
}

QuadGrid make_city_grid(const ChunkRange& chunks, float margin_m, float halo_m,
                        const Relaxation& relaxation, Seed seed) {
    const WidePoint least = ticks_of(chunks.first);
    const WidePoint greatest = ticks_of({chunks.last.x + 1, chunks.last.z + 1});
    const WidePoint origin = hexagons_over(least, least, city_rings).front();
    const GridRect kept =
        GridRect{least - position_of(origin), greatest - position_of(origin)}.grown(
            ticks_in(margin_m));

    // A face that is kept reaches up to two triangles' heights out of that area. The boundary of
    // those that are relaxed lies outside theirs, but for a face that cuts across a corner.
    const GridRect relaxed = kept.grown(ticks_in(halo_m + 3 * triangle_height_m));
    const std::vector<Face> faces =
        faces_in(city_faces(position_of(origin) + WidePoint(relaxed.min),
                            position_of(origin) + WidePoint(relaxed.max), origin, seed),
                 relaxed);
    QuadGrid whole(faces, origin);
    relax(whole, relaxation, seed.derive("relaxation"));

    QuadGrid grid(faces_in(faces, kept), origin);
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        grid.positions[vertex] = whole.positions[whole.find(grid.id(vertex)).value()];
    }
    return grid;
}

}  // namespace undercroft
