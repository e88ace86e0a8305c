#include "generators/levels/world/stairway.h"

#include "generators/levels/world/parameters.h"

namespace undercroft {
namespace {

constexpr int middle_cell = chunk_cells / 2;
constexpr GridRect well{GridPoint(middle_cell - 2), GridPoint(middle_cell + 2)};

}  // namespace

Stairway::Stairway(const Site& entrance)
    : chunk_(ChunkCoord::containing(entrance.in_world({}))),
      top_(entrance.height),
      flights_(static_cast<int>((top_ - depths_floor_m) / storey_height_m)),
      first_way_(static_cast<int>(entrance.yaw / 90) + 2) {}

Stair Stairway::flight(int index) const {
    // In half cells from the middle of the well.
    const GridPoint down = grid_steps.at((first_way_ + index) % 4);
    const GridPoint head = -down - 3 * grid_steps.at((first_way_ + index + 1) % 4);
    return {index, (2 * middle_cell + head) / 2, down};
}

std::vector<glm::dvec3> Stairway::landings() const {
    std::vector<glm::dvec3> places;
    for (int index = 0; index <= flights_; ++index) {
        places.push_back(chunk_.corner() +
                         glm::dvec3(Place{index, landing(index)}.middle() + glm::vec3(0, top_, 0)));
    }
    return places;
}

StairFoot Stairway::foot() const {
    return {chunk_, flight(flights_ - 1), well};
}

Shaft Stairway::shaft() const {
    return {metres_of(well), metres_of(flight(0).cells()), top_};
}

}  // namespace undercroft
