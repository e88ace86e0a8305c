#include <fmt/core.h>

#include <set>

#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

constexpr ChunkCoord far_out{15'625'000, -15'625'000};

std::shared_ptr<const EditedLevel> depths(int seed, const std::string& parameters = "{}",
                                          const std::shared_ptr<const Kit>& kit = built_in_kit()) {
    return make_recipe("depths", std::to_string(seed), parameters, *kit).generate(kit);
}

/// How many separate regions the cells for which `is_open` holds make.
int count_regions(const GridRect& area, const std::function<bool(GridPoint)>& is_open) {
    Grid<std::uint8_t> seen(area, 0);
    int regions = 0;
    for (const GridPoint start : area) {
        regions += is_open(start) && seen[start] == 0 ? 1 : 0;
        for (std::vector<GridPoint> stack{start}; !stack.empty();) {
            const GridPoint here = stack.back();
            stack.pop_back();
            if (area.contains(here) && seen[here] == 0 && is_open(here)) {
                seen[here] = 1;
                for (const GridPoint step : grid_steps) {
                    stack.push_back(here + step);
                }
            }
        }
    }
    return regions;
}

int count_regions(const IndoorPlan& layout, const GridRect& area) {
    return count_regions(area, [&](GridPoint cell) { return layout.at(0, cell) != Cell::solid; });
}

TEST(Depths, EveryChunkIsConnectedWithinItselfAndHasADoorOnEachBorder) {
    Random random(Seed(6));
    for (int seed = 0; seed < 60; ++seed) {
        const std::string parameters =
            fmt::format(R"({{"room_size": {}, "room_density": {}, "loops": {}}})", 2 + seed % 9,
                        seed % 5 / 4.0, seed % 2);
        const ChunkRange range =
            ChunkRange::around(seed % 3 == 0 ? far_out : ChunkCoord{random.between(-3, 3), 0}, 1);
        const IndoorPlan layout = plan_of(*depths(seed, parameters), range);
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, parameters));
        ASSERT_EQ(count_regions(layout, layout.area()), 1);

        for (const ChunkCoord chunk : range.chunks()) {
            const GridRect own = layout.cells_of({chunk, chunk});
            ASSERT_EQ(count_regions(layout, own), 1);
            for (const GridPoint way : {GridPoint(1, 0), GridPoint(0, 1)}) {
                bool has_door = !layout.area().contains(own.min - way);
                for (int i = 0; i < chunk_cells; ++i) {
                    const GridPoint cell = own.min + GridPoint(way.y, way.x) * i;
                    has_door = has_door || (layout.at(0, cell) == Cell::door &&
                                            layout.at(0, cell - way) != Cell::solid);
                }
                ASSERT_TRUE(has_door);
            }
        }
    }
}

TEST(Depths, TheConnectionCheckCatchesAWalledOffRoom) {
    IndoorPlan layout = plan_of(*depths(1));
    layout.floors[0].fill({{8, 0}, {9, chunk_cells}}, Cell::solid);
    EXPECT_GT(count_regions(layout, layout.area()), 1);
}

TEST(Depths, AChunksPlanIsTheSameInAnyRectangle) {
    for (const ChunkCoord centre : {ChunkCoord{}, far_out}) {
        const auto level = depths(7, R"({"room_size": 10})");
        const IndoorPlan wide = plan_of(*level, ChunkRange::around(centre, 3));
        for (const ChunkCoord chunk : ChunkRange::around(centre, 3).chunks()) {
            EXPECT_EQ(plan_of(*level, {chunk, chunk}).floors[0].values(),
                      wide.floors[0].cropped(wide.cells_of({chunk, chunk})).values());
        }
    }
}

TEST(Depths, AChunkIsTheSameWhateverTheOrderThreadsOrHistory) {
    for (const ChunkCoord centre : {ChunkCoord{}, far_out}) {
        ThreadPool one(1);
        ChunkStreamer direct(depths(8), one);
        direct.wait_for(centre.corner());

        ThreadPool four(4);
        ChunkStreamer roundabout(depths(8, R"({"radius": 2})"), four);
        for (const glm::dvec3 detour :
             {glm::dvec3(0), {900, 0, -300}, {-150, 0, 70}, {70, 0, 70}, {0, 0, 0}}) {
            roundabout.wait_for(centre.corner() + detour, 1);
        }
        for (const auto& [chunk, scene] : direct.resident()) {
            EXPECT_TRUE(*scene == *roundabout.resident().at(chunk));
            EXPECT_GT(scene->instances.size(), 100U);
        }
    }
}

TEST(Depths, RoomsTakeNoNoticeOfTheChunkGrid) {
    const IndoorPlan layout = plan_of(*depths(9), ChunkRange::around({}, 10));
    std::array<double, chunk_cells> share{};
    for (const GridPoint cell : layout.area()) {
        share[cell.x % chunk_cells] +=
            layout.at(0, cell) == Cell::room ? 1.0 * chunk_cells / layout.area().area() : 0;
    }
    const auto [least, most] = std::minmax_element(share.begin(), share.end());
    EXPECT_GT(*least, 0.25);
    EXPECT_LT(*most / *least, 1.2);
}

TEST(Depths, EachEdgeHasOneWallAndEachCellOneFloorAcrossBorders) {
    const auto kit = built_in_kit();
    const auto level = depths(10);
    const ChunkRange range = ChunkRange::around(far_out, 1);
    const IndoorPlan layout = plan_of(*level, range.padded(1));

    // The walls of caves and round rooms leave the cells' edges, and the check judges those.
    Grid<std::uint8_t> is_judged(layout.area(), 1);
    for (const Room& room : layout.rooms) {
        is_judged.fill(room.bounds,
                       room.shape == Shape::cave || room.shape == Shape::round ? 0 : 1);
    }

    std::set<std::uint64_t> ids;
    std::multiset<std::array<int, 3>> built;  // A cell, and its wall's facing, or -1 for its floor.
    for (const Instance& instance : gather(*level, range, layout.origin).instances) {
        EXPECT_TRUE(ids.insert(instance.id).second);
        const Role role = kit->pieces[instance.piece].role;
        const glm::vec2 lead =
            role == Role::wall ? Heading::from_yaw(instance.yaw).forward() : glm::vec2(0);
        const GridPoint cell = cell_holding(on_plan(instance.position) + lead, cell_size_m);
        if ((role == Role::wall || role == Role::floor) && is_judged[cell] != 0) {
            built.insert(
                {cell.x, cell.y, role == Role::wall ? static_cast<int>(instance.yaw) / 90 : -1});
        }
    }

    std::multiset<std::array<int, 3>> planned;
    for (const GridPoint cell : layout.cells_of(range)) {
        for (int facing = -1; facing < 4 && layout.is_open(0, cell) && is_judged[cell] != 0;
             ++facing) {
            if (facing < 0 || !layout.is_open(0, cell - grid_steps[facing])) {
                planned.insert({cell.x, cell.y, facing});
            }
        }
    }
    EXPECT_EQ(built, planned);
}

TEST(Depths, HasEveryShapeAndPurposeAndHallsAcrossBorders) {
    const IndoorPlan layout = plan_of(*depths(11), ChunkRange::around({}, 6));
    std::set<Shape> shapes;
    std::set<Theme> themes;
    int halls_across_borders = 0;
    for (const Room& room : layout.rooms) {
        shapes.insert(room.shape);
        themes.insert(room.theme);
        const bool is_hall = room.shape == Shape::pillared && room.bounds.area() > 36;
        halls_across_borders +=
            is_hall && room.bounds.min / chunk_cells != (room.bounds.max - 1) / chunk_cells ? 1 : 0;
    }
    EXPECT_EQ(shapes.size(), shape_names.size());
    EXPECT_EQ(themes.size(), standard_themes().size() - 1);
    EXPECT_GT(halls_across_borders, 5);
}

TEST(Depths, NearRoomsAreMoreAlikeThanFarOnes) {
    const IndoorPlan layout = plan_of(*depths(12), ChunkRange::around({}, 6));
    std::array<double, 2> pairs{};
    std::array<double, 2> alike{};
    for (const Room& a : layout.rooms) {
        for (const Room& b : layout.rooms) {
            const std::size_t is_far = glm::distance(a.middle(), b.middle()) > 40 ? 1 : 0;
            pairs[is_far] += &a != &b ? 1 : 0;
            alike[is_far] += &a != &b && a.theme == b.theme ? 1 : 0;
        }
    }
    EXPECT_GT(alike[0] / pairs[0], 2 * alike[1] / pairs[1]);
}

TEST(Depths, SaysWhenItsDoorsAreBorrowed) {
    Kit kit = *box_kit();
    kit.borrow_from(*built_in_kit());
    const auto notices_with = [&](const std::string& parameters) {
        return make_recipe("depths", "1", parameters, kit)
            .generate(std::make_shared<const Kit>(kit))
            ->traits()
            .notices;
    };
    EXPECT_THAT(notices_with(R"({"doors": 1})"), ElementsAre(HasSubstr("lacks: door")));
    EXPECT_THAT(notices_with(R"({"doors": 0})"), IsEmpty());
}

}  // namespace
}  // namespace undercroft
