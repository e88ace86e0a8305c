#include "generators/sampling/poisson_disk.h"

#include <algorithm>
#include <numbers>

#include "engine/core/grid.h"
#include "engine/core/heading.h"

namespace undercroft {
namespace {

/// Round each point, this many more are tried, evenly spread from a random direction.
constexpr int tries = 9;
constexpr float farthest_try = 1.35F;

/// The points so far, in cells so small that none can hold two.
class Neighbourhood {
public:
    Neighbourhood(const Rect& area, float spacing)
        : corner_(area.min),
          spacing_(spacing),
          cells_per_metre_(std::numbers::sqrt2_v<float> / spacing),
          cells_(GridRect{{0, 0}, cell_of(area.max) + 1}.grown(2), area.min - 2 * spacing) {}

    void add(glm::vec2 point) { cells_[cell_of(point)] = point; }

    [[nodiscard]] bool is_clear(glm::vec2 point) const {
        const GridPoint cell = cell_of(point);
        const auto nearest_in = [&](int row) {
            const glm::vec2* const points = &cells_[{cell.x - 2, cell.y + row}];
            float least = spacing_ * spacing_;
            for (int i = 0; i < 5; ++i) {
                least = std::min(least, glm::dot(points[i] - point, points[i] - point));
            }
            return least;
        };

        // Most tries fail, and mostly in the nearest rows.
        return std::min({nearest_in(-1), nearest_in(0), nearest_in(1)}) >= spacing_ * spacing_ &&
               std::min(nearest_in(-2), nearest_in(2)) >= spacing_ * spacing_;
    }

private:
    [[nodiscard]] GridPoint cell_of(glm::vec2 point) const {
        return (point - corner_) * cells_per_metre_;
    }

    glm::vec2 corner_;
    float spacing_;
    float cells_per_metre_;
    Grid<glm::vec2> cells_;  ///< An empty one holds a point that is far from the area.
};

}  // namespace

std::vector<glm::vec2> poisson_disk(const Rect& area, float spacing, Seed seed) {
    Random random(seed);
    Neighbourhood found(area, spacing);
    const float x = random.uniform(area.min.x, area.max.x);
    const float z = random.uniform(area.min.y, area.max.y);
    std::vector<glm::vec2> points{area.nearest({x, z})};
    found.add(points.front());

    const Heading turn = Heading::from_yaw(360.0F / tries);
    for (std::size_t next = 0; next < points.size(); ++next) {
        glm::vec2 direction = Heading::from_yaw(random.uniform(0, 360)).forward();
        for (int i = 0; i < tries; ++i, direction = turn.turn(direction)) {
            const glm::vec2 point =
                points[next] + direction * (spacing * random.uniform(1, farthest_try));
            if (area.contains(point) && found.is_clear(point)) {
                found.add(point);
                points.push_back(point);
            }
        }
    }
    return points;
}

}  // namespace undercroft
