#include <fmt/core.h>

#include <map>

#include "generators/levels/city/city_grid.h"
#include "generators/levels/town/town.h"
#include "generators/settlement/check_town.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

using Goal = Relaxation::Goal;

/// 10^9 m out.
constexpr ChunkCoord far_chunk{15'625'000, -15'625'000};

std::vector<std::string> faults_in(const QuadGrid& grid, ChunkCoord origin = {}) {
    TownPlan plan;
    plan.quads = grid.quads();
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        plan.plots.push_back(
            {.position = grid.place(vertex, origin), .is_boundary = grid.is_boundary(vertex)});
    }
    Faults faults;
    check_quad_grid({{*town_kit(), {}, ChunkRange::around(origin, 99), origin}, plan}, faults);
    std::vector<std::string> messages;
    for (const Faults::Fault& fault : faults.listed()) {
        messages.push_back(fault.message);
    }
    return messages;
}

template <typename Measure>
float mean_over_quads(const QuadGrid& grid, Measure measure) {
    float sum = 0;
    for (const QuadGrid::Corners& quad : grid.quads()) {
        sum += measure(grid.place(quad));
    }
    return sum / static_cast<float>(grid.quads().size());
}

/// 0 for a square.
float unsquareness(const Quad& quad) {
    const glm::vec2 other = quad[1] - quad[3];
    return glm::distance(quad[0] - quad[2], glm::vec2(other.y, -other.x)) / glm::length(other);
}

TEST(QuadGrid, MergingLeavesNoTwoTrianglesThatCouldHaveMergedAndSplittingCountsUp) {
    for (int rings = 3; rings <= 20; ++rings) {
        EXPECT_EQ(fill_hexagon(rings).size(), 6 * rings * rings);

        const std::vector<Face> faces = pair_triangles(rings, Seed(rings), false);
        std::map<std::pair<int, int>, int> triangles_by_edge;
        int triangles = 0;
        for (const Face& face : faces) {
            for (int i = 0; face.count == 3 && i < 3; ++i) {
                const GridPoint middle = face.corners[i] + face.corners[(i + 1) % 3];
                EXPECT_EQ((++triangles_by_edge[{middle.x, middle.y}]), 1);
            }
            triangles += face.count == 3 ? 1 : 0;
        }
        const auto pairs = std::ssize(faces) - triangles;
        EXPECT_EQ(2 * pairs + triangles, 6 * rings * rings);
        EXPECT_EQ(std::ssize(QuadGrid(faces).quads()), 4 * pairs + 3 * triangles);
    }
}

TEST(QuadGrid, IsADiscOfConvexQuadsAtAnyMixOfSliderEnds) {
    Random random(Seed(1));
    const auto either = [&](auto low, auto high) { return random.chance(0.5F) ? low : high; };
    for (int trial = 0; trial < 300; ++trial) {
        TownParameters parameters;
        parameters.rings = trial % 20 == 0 ? 20 : either(3, 7);
        parameters.relaxation.iterations = trial % 3 == 0 ? 0 : either(4, 100);
        parameters.relaxation.goal = either(Goal::squares, Goal::neighbours);
        parameters.relaxation.organic = either(0.0F, 1.0F);
        parameters.outline.roundness = either(0.0F, 1.0F);
        parameters.outline.edge_sharpness = either(0.0F, 1.0F);
        parameters.outline.cell_scale.values.resize(random.between(1, Curve::max_values));
        for (float& size : parameters.outline.cell_scale.values) {
            size = either(0.75F, 1.4F);
        }

        const QuadGrid grid = make_town_grid(parameters, Seed(trial));
        ASSERT_THAT(faults_in(grid), IsEmpty()) << trial;
        int boundary = 0;
        for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
            boundary += grid.is_boundary(vertex) ? 1 : 0;
        }
        ASSERT_EQ(boundary, 12 * parameters.rings);
    }
}

TEST(QuadGrid, RelaxingPinsTheBoundaryAndReachesEitherGoal) {
    const auto relaxed = [](int iterations, Goal goal) {
        return make_town_grid({.relaxation = {iterations, goal, 0}}, Seed(2));
    };
    const QuadGrid before = relaxed(0, Goal::squares);
    const QuadGrid squared = relaxed(100, Goal::squares);
    const QuadGrid smoothed = relaxed(100, Goal::neighbours);
    EXPECT_LT(mean_over_quads(squared, unsquareness), 0.5 * mean_over_quads(before, unsquareness));

    float off_mean = 0;
    for (int vertex = 0; vertex < before.vertex_count(); ++vertex) {
        if (before.is_boundary(vertex)) {
            ASSERT_EQ(squared.positions[vertex], before.positions[vertex]);
            ASSERT_EQ(smoothed.positions[vertex], before.positions[vertex]);
            continue;
        }
        glm::vec2 sum(0);
        for (const QuadGrid::Wedge& wedge : smoothed.wedges(vertex)) {
            sum += smoothed.place(wedge.corners[1]) - smoothed.place(vertex);
        }
        off_mean += glm::length(sum) / static_cast<float>(before.vertex_count());
    }
    EXPECT_LT(off_mean, 0.1);
}

TEST(QuadGrid, EachStyleControlDoesWhatItSays) {
    const auto out_of_round = [](float roundness) {
        const QuadGrid grid = make_town_grid({.outline = {roundness}}, Seed(3));
        Rect radii;
        for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
            radii.include(grid.is_boundary(vertex)
                              ? Rect{glm::vec2(glm::length(grid.place(vertex))),
                                     glm::vec2(glm::length(grid.place(vertex)))}
                              : Rect{});
        }
        return radii.max.x / radii.min.x;
    };
    EXPECT_NEAR(out_of_round(0), 2 / std::sqrt(3), 0.001);
    EXPECT_NEAR(out_of_round(1), 1, 0.03);

    // Half way out toward a corner.
    const auto radius_with = [](const Outline& outline) {
        const QuadGrid grid = make_town_grid({.relaxation = {0}, .outline = outline}, Seed(3));
        return grid.place(grid.find({4 * lattice_step, 0}).value()).x / (4 * triangle_side_m);
    };
    EXPECT_GT(std::abs(radius_with({1, 0}) - 1), 4 * std::abs(radius_with({1, 1}) - 1));
    EXPECT_LT(radius_with({0, 0, {{0.75F, 0.75F, 1.4F}}}), 0.8);

    const auto spread_of_sizes = [](float organic) {
        const QuadGrid grid = make_town_grid({.relaxation = {60, Goal::squares, organic}}, Seed(3));
        const auto area = [](const Quad& it) { return cross(it[2] - it[0], it[3] - it[1]); };
        const float mean = mean_over_quads(grid, area);
        return mean_over_quads(grid, [&](const Quad& it) { return std::abs(area(it) - mean); });
    };
    EXPECT_GT(spread_of_sizes(1), 1.2 * spread_of_sizes(0));
}

/// How many of the vertices that two grids share differ, and how many they share.
std::pair<int, int> compare(const QuadGrid& a, const QuadGrid& b) {
    std::pair<int, int> counts;
    for (int vertex = 0; vertex < a.vertex_count(); ++vertex) {
        if (const std::optional<int> twin = b.find(a.id(vertex))) {
            counts.first += position_of(a.origin()) + WidePoint(a.positions[vertex]) !=
                                    position_of(b.origin()) + WidePoint(b.positions[*twin])
                                ? 1
                                : 0;
            ++counts.second;
        }
    }
    return counts;
}

TEST(CityGrid, AnyTwoPartsAgreeBitForBitNearTheOriginAndFarOut) {
    Random random(Seed(4));
    for (int trial = 0; trial < 12; ++trial) {
        SCOPED_TRACE(trial);
        const Relaxation relaxation{trial < 8 ? 20 : random.between(0, 6),
                                    trial % 4 < 2 ? Goal::squares : Goal::neighbours,
                                    random.uniform(0, 1)};
        const ChunkCoord chunk = trial % 2 == 0 ? ChunkCoord{-1, 0} : far_chunk;
        const auto part = [&](const ChunkRange& chunks, float halo_m) {
            return make_city_grid(chunks, 20, halo_m, relaxation, Seed(trial));
        };

        const QuadGrid own = part({chunk, chunk}, halo_for(relaxation));
        EXPECT_THAT(faults_in(own, chunk), IsEmpty());
        for (int vertex = 0; vertex < own.vertex_count(); ++vertex) {
            const glm::vec2 strayed = own.positions[vertex] - position_of(own.lattice(vertex));
            ASSERT_LT(glm::length(strayed), 12 * ticks_a_metre)
                << "a ward's margin allows for 24 m";
        }
        const ChunkRange next{{chunk.x + 1, chunk.z - 1}, {chunk.x + 3, chunk.z + 2}};
        for (const QuadGrid& other :
             {part(next, halo_for(relaxation)),
              part(ChunkRange::around(chunk, 1), halo_for(relaxation) + 99)}) {
            const auto [differing, shared] = compare(own, other);
            EXPECT_EQ(differing, 0);
            EXPECT_GT(shared, 200);
        }
        if (relaxation.iterations == 20) {
            EXPECT_GT(compare(own, part({chunk, chunk}, 0)).first, 0) << "the halo is needed";
        }
    }
}

// An outline would show as lines of vertices that stayed where the lattice put them.
TEST(CityGrid, TheHexagonsBordersWanderAsMuchAsAnyOtherLine) {
    const QuadGrid grid = make_city_grid(ChunkRange::around({}, 4), 0, halo_for({}), {}, Seed(5));
    std::array<glm::vec2, 2> sums{};  // Of distance and of count: inside, and on a border.
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        const WidePoint place = position_of(grid.id(vertex));
        const std::vector<WidePoint> near = hexagons_over(place, place, city_rings);
        const bool is_on_border = std::any_of(near.begin(), near.end(), [&](WidePoint centre) {
            return hexagon_radius(grid.id(vertex) - centre) == city_rings * lattice_step;
        });
        const glm::vec2 moved = grid.positions[vertex] - position_of(grid.lattice(vertex));
        sums[is_on_border ? 1 : 0] += glm::vec2(glm::length(moved) / ticks_a_metre, 1);
    }
    EXPECT_GT(sums[1].x / sums[1].y, 0.7);
    EXPECT_NEAR(sums[1].x / sums[1].y / (sums[0].x / sums[0].y), 1, 0.25);
}

}  // namespace
}  // namespace undercroft
