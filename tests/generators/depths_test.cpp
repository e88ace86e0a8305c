#include <fmt/core.h>

#include <set>

#include "engine/core/workers.h"
#include "engine/scene/chunk_streamer.h"
#include "engine/scene/walking/walk_map.h"
#include "tests/support/overlap.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

constexpr ChunkCoord far_out{15'625'000, -15'625'000};

std::shared_ptr<const Level> depths(int seed, const std::string& parameters = "{}",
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

int count_regions(const Layout& layout, const GridRect& area) {
    return count_regions(area, [&](GridPoint cell) { return layout.at(cell) != Cell::solid; });
}

TEST(Depths, EveryChunkIsConnectedWithinItselfAndHasADoorOnEachBorder) {
    Random random(Seed(6));
    for (int seed = 0; seed < 60; ++seed) {
        const std::string parameters =
            fmt::format(R"({{"room_size": {}, "room_density": {}, "loops": {}}})", 2 + seed % 9,
                        seed % 5 / 4.0, seed % 2);
        const ChunkRange range =
            ChunkRange::around(seed % 3 == 0 ? far_out : ChunkCoord{random.between(-3, 3), 0}, 1);
        const Layout layout = depths(seed, parameters)->layout(range);
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, parameters));
        ASSERT_EQ(count_regions(layout, layout.cells.area()), 1);

        for (const ChunkCoord chunk : range.chunks()) {
            const GridRect own = layout.cells_of({chunk, chunk});
            ASSERT_EQ(count_regions(layout, own), 1);
            for (const GridPoint way : {GridPoint(1, 0), GridPoint(0, 1)}) {
                bool has_door = !layout.cells.area().contains(own.min - way);
                for (int i = 0; i < chunk_cells; ++i) {
                    const GridPoint cell = own.min + GridPoint(way.y, way.x) * i;
                    has_door = has_door || (layout.at(cell) == Cell::door &&
                                            layout.at(cell - way) != Cell::solid);
                }
                ASSERT_TRUE(has_door);
            }
        }
    }
}

TEST(Depths, TheConnectionCheckCatchesAWalledOffRoom) {
    Layout layout = depths(1)->layout({});
    layout.cells.fill({{8, 0}, {9, chunk_cells}}, Cell::solid);
    EXPECT_GT(count_regions(layout, layout.cells.area()), 1);
}

TEST(Depths, AChunksPlanIsTheSameInAnyRectangle) {
    for (const ChunkCoord centre : {ChunkCoord{}, far_out}) {
        const auto level = depths(7, R"({"room_size": 10})");
        const Layout wide = level->layout(ChunkRange::around(centre, 3));
        for (const ChunkCoord chunk : ChunkRange::around(centre, 3).chunks()) {
            EXPECT_EQ(level->layout({chunk, chunk}).cells.values(),
                      wide.cells.cropped(wide.cells_of({chunk, chunk})).values());
        }
    }
}

TEST(Depths, AChunkIsTheSameWhateverTheOrderThreadsOrHistory) {
    for (const ChunkCoord centre : {ChunkCoord{}, far_out}) {
        Workers one(1);
        ChunkStreamer direct(depths(8), one);
        direct.wait_for(centre.corner());

        Workers four(4);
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
    const Layout layout = depths(9)->layout(ChunkRange::around({}, 10));
    std::array<double, chunk_cells> share{};
    for (const GridPoint cell : layout.cells.area()) {
        share[cell.x % chunk_cells] +=
            layout.at(cell) == Cell::room ? 1.0 * chunk_cells / layout.cells.area().area() : 0;
    }
    const auto [least, most] = std::minmax_element(share.begin(), share.end());
    EXPECT_GT(*least, 0.25);
    EXPECT_LT(*most / *least, 1.2);
}

TEST(Depths, EachEdgeHasOneWallAndEachCellOneFloorAcrossBorders) {
    const auto kit = built_in_kit();
    const auto level = depths(10);
    const ChunkRange range = ChunkRange::around(far_out, 1);
    const Layout layout = level->layout(range.padded(1));
    const Scene scene = gather(*level, range, layout.origin);

    std::set<std::uint64_t> ids;
    std::multiset<std::array<int, 3>>
        built;  // A cell, and the way that its wall faces, or -1 for its floor.
    for (const Instance& instance : scene.instances) {
        EXPECT_TRUE(ids.insert(instance.id).second);
        const Role role = kit->pieces[instance.piece].role;
        const glm::vec2 lead =
            role == Role::wall ? Heading::from_yaw(instance.yaw).forward() : glm::vec2(0);
        const GridPoint cell = glm::floor((on_plan(instance.position) + lead) / cell_size_m);
        if (role == Role::wall || role == Role::floor) {
            built.insert(
                {cell.x, cell.y, role == Role::wall ? static_cast<int>(instance.yaw) / 90 : -1});
        }
    }

    std::multiset<std::array<int, 3>> planned;
    for (const GridPoint cell : layout.cells_of(range)) {
        for (int facing = -1; facing < 4 && layout.at(cell) != Cell::solid; ++facing) {
            if (facing < 0 || layout.at(cell - grid_steps[facing]) == Cell::solid) {
                planned.insert({cell.x, cell.y, facing});
            }
        }
    }
    EXPECT_EQ(built, planned);
}

/// With the most props, no two things overlap, and the walker's body can get from any door to any.
void expect_passable(const std::shared_ptr<const Kit>& kit) {
    for (int seed = 0; seed < 4; ++seed) {
        const auto level = depths(seed, R"({"prop_density": 4})", kit);
        const ChunkRange range = ChunkRange::around({}, 1);
        EXPECT_THAT(find_overlaps(gather(*level, range), *kit), IsEmpty());

        Workers workers(2);
        ChunkStreamer chunks(level, workers);
        chunks.wait_for({});
        const WalkMap map(chunks.resident(), {32, 0, 32}, 96, 0);
        const Layout layout = level->layout(range);
        const auto sample_of = [](GridPoint cell) { return cell * 16 + 8 - 384; };

        Grid<std::uint8_t> reached({{-384, -384}, {385, 385}}, 0);
        std::vector<GridPoint> doors;
        for (const GridPoint cell : layout.cells_of({})) {
            if (layout.at(cell) == Cell::door) {
                doors.push_back(sample_of(cell));
            }
        }
        for (std::vector<GridPoint> stack{doors.at(0)}; !stack.empty();) {
            const GridPoint here = stack.back();
            stack.pop_back();
            if (map.is_free(here) && std::exchange(reached[here], 1) == 0) {
                stack.insert(stack.end(), {here + grid_steps[0], here + grid_steps[1],
                                           here + grid_steps[2], here + grid_steps[3]});
            }
        }
        for (const GridPoint door : doors) {
            EXPECT_EQ(reached[door], 1) << "seed " << seed;
        }
    }
}

TEST(Depths, FurnitureNeverBlocksTheWay) {
    expect_passable(built_in_kit());
    expect_passable(box_kit());
}

TEST(Depths, AKitWithNoDoorwayLeavesOpenGaps) {
    Kit kit = *box_kit();
    std::erase_if(kit.pieces, [](const Piece& piece) { return piece.role == Role::doorway; });
    expect_passable(std::make_shared<const Kit>(kit));
}

TEST(Depths, IsPassableWithKayKit) {
    const auto kit = kaykit();
    if (!kit) {
        GTEST_SKIP() << "KayKit's models are not in ../shared/kits/kaykit-dungeon.";
    }
    expect_passable(kit);
}

}  // namespace
}  // namespace undercroft
