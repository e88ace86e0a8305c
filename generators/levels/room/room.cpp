#include "generators/levels/room/room.h"

#include <fmt/core.h>

#include "engine/collision/body.h"
#include "engine/collision/walk_grid.h"
#include "generators/indoor/dressing/chunk_cutter.h"
#include "generators/indoor/dressing/dress.h"
#include "generators/levels/room/room_plan.h"

namespace undercroft {
namespace {

constexpr float min_side_m = 1;
constexpr double least_walked_side_m = 2.1;  ///< In a square of 2 m, the pillars leave no room.
constexpr float max_side_m = 500;
constexpr int max_courses = 4;
constexpr double max_tiles = 500'000;
constexpr float start_inset_m = 1.6F;
constexpr float hub_share = 0.48F;

/// South, north, west, east: the order in which the sides get doorways, by the way that they face.
constexpr std::array<float, 4> side_yaws{180, 0, 90, 270};

void check_size(const RoomParameters& parameters, const Kit& kit) {
    for (const Role role : {Role::floor, Role::ceiling}) {
        const bool is_tiled =
            role == Role::floor ? parameters.floor == Flooring::tiles : parameters.style.ceiling;
        if (!is_tiled || kit.with_role(role).empty()) {
            continue;
        }
        const glm::vec3 tile = kit.first(role).bounds.size();
        const double tiles =
            1.0 * tile_count(parameters.width, tile.x) * tile_count(parameters.depth, tile.z);
        if (tiles > max_tiles) {
            throw InputError(fmt::format(
                "width and depth: this room needs {} of the kit's tiles, and the limit is {}. "
                "Make it smaller, or scale the kit up.",
                tiles, max_tiles));
        }
    }
}

float wall_height(int courses, const Kit& kit) {
    const float course = kit.first(Role::wall).bounds.size().y;
    if (courses == 0 && !kit.with_role(Role::doorway).empty()) {
        courses = static_cast<int>(std::lround(kit.first(Role::doorway).bounds.size().y / course));
    }
    return course * static_cast<float>(std::clamp(courses, 1, max_courses));
}

glm::vec2 start_of(const RoomParameters& parameters) {
    return {0, std::max(0.0F, parameters.depth / 2 - start_inset_m)};
}

/// A lane leads from each doorway straight into the room and then across to a hub, and one joins
/// the start. The hub is off the room's centre, which is thus often left free for a table.
std::vector<Rect> plan_lanes(const std::vector<WallRun>& walls, glm::vec2 start) {
    const glm::vec2 hub = walls.front().doorway ? walls.front().middle * hub_share : start;
    const auto lane = [](glm::vec2 a, glm::vec2 b) { return Rect{glm::min(a, b), glm::max(a, b)}; };

    std::vector<Rect> lanes{lane(start, hub)};
    for (const WallRun& wall : walls) {
        if (wall.doorway) {
            const glm::vec2 forward = Heading::from_yaw(wall.yaw).forward();
            const glm::vec2 bend = wall.middle + forward * glm::dot(hub - wall.middle, forward);
            lanes.insert(lanes.end(), {lane(wall.middle, bend), lane(bend, hub)});
        }
    }
    return lanes;
}

/// A lone room's doorways lead nowhere, so the walker is stopped at their thresholds.
int bar_doorways(const std::vector<Placed>& pieces, const Kit& kit, ChunkCutter& cutter) {
    int doorways = 0;
    for (const Placed& placed : pieces) {
        const Piece& piece = kit.pieces[placed.instance.piece];
        if (piece.role == Role::doorway) {
            Bounds outer_half = piece.bounds;
            outer_half.max.z = piece.wall().centre_line - body_radius_m / 2;
            outer_half.min.z = outer_half.max.z - body_radius_m;
            cutter.add_barrier(placed.instance.place(outer_half));
            ++doorways;
        }
    }
    return doorways;
}

const ParameterTable<RoomParameters>& room_table() {
    using P = RoomParameters;
    static const auto table =
        ParameterTable<P>()
            .real("width", &P::width, min_side_m, max_side_m, "m",
                  "From west to east, between wall centre lines. The slider stops at 2.1 m.")
            .slider_from(least_walked_side_m)
            .real("depth", &P::depth, min_side_m, max_side_m, "m",
                  "From north to south, between wall centre lines. The slider stops at 2.1 m.")
            .slider_from(least_walked_side_m)
            .integer("courses", &P::courses, 0, max_courses, "",
                     "How many wall pieces are stacked to make the room's height. 0 takes as many "
                     "as the kit's doorway is high.")
            .integer("doorways", &P::doorways, 0, 4, "",
                     "How many sides have a doorway: south, north, west, then east.")
            .choice("floor", &P::floor, {"tiles", "single"},
                    "Tiles scaled to fit, or one piece stretched over the room.")
            .include(&P::style, style_table());
    return table;
}

std::vector<Preset> room_presets() {
    return {
        {"guardroom", "A small, crowded room with one way in.",
         Value::record({{"width", 12}, {"depth", 12}, {"doorways", 1}, {"prop_density", 1.3}}),
         "5"},
        {"black_hall", "A long hall of obsidian, two courses high, at sunset.",
         Value::record({{"width", 24},
                        {"depth", 16},
                        {"courses", 2},
                        {"doorways", 3},
                        {"prop_density", 2.5}}),
         "4", Value::record({{"palette", "obsidian"}, {"time_of_day", 17.4}})},
    };
}

}  // namespace

Space plan_room(const RoomParameters& parameters, float height, Seed seed) {
    const glm::vec2 size(parameters.width, parameters.depth);
    const Rect area{-size / 2.0F, size / 2.0F};
    Space space{.id = seed, .height = height, .slabs = {{seed, area}}};

    for (int side = 0; side < 4; ++side) {
        const Seed id = seed.derive("side").derive(side);
        const Heading heading = Heading::from_yaw(side_yaws[side]);
        const glm::vec2 middle = -heading.forward() * area.max;
        const bool has_doorway = side < parameters.doorways;

        space.walls.push_back({.id = id,
                               .middle = middle,
                               .length = glm::length(heading.across() * size),
                               .yaw = side_yaws[side],
                               .doorway = has_doorway ? std::optional(0.5F) : std::nullopt});
        const glm::vec2 corner = middle + heading.across() * area.max;
        space.posts.push_back({id.derive("corner"), corner, corner});
    }
    space.interior = {
        .area = area, .main_rect = area, .lanes = plan_lanes(space.walls, start_of(parameters))};
    return space;
}

/// It is built at once, and cut into chunks so that it is culled, uploaded and collided with in the
/// same way as any other level.
class RoomLevel final : public Level {
public:
    RoomLevel(const RoomParameters& parameters, Seed seed, const std::shared_ptr<const Kit>& kit)
        : start_{at_height(start_of(parameters), 0), 180} {
        const Style style = fit_style(parameters.style, *kit);
        check_size(parameters, *kit);
        Notices& notices = traits_.notices;
        traits_.roof_height = wall_height(parameters.courses, *kit);

        const Space space = plan_room(parameters, traits_.roof_height, seed.derive("room"));
        const std::vector<Placed> pieces = dress(space, style, parameters.floor, *kit, notices);
        ChunkCutter cutter(*kit, {});
        cutter.add(pieces, space);
        if (const int built = bar_doorways(pieces, *kit, cutter); built < parameters.doorways) {
            notices.push_back(fmt::format("Doorways: {} of {} were built, since {}.", built,
                                          parameters.doorways,
                                          kit->with_role(Role::doorway).empty()
                                              ? "the kit has no doorway piece"
                                              : "a side is too short, or has too few courses, "
                                                "for one that can be walked through"));
        }

        plan_.kit = kit;
        plan_.chunks = cutter.take_all();
        streaming_.extent = range_of(plan_.chunks);
        if (std::min(parameters.width, parameters.depth) < cell_size_m &&
            !WalkGrid(plan_.chunks).nearest(start_.feet, cell_size_m / 2)) {
            notices.emplace_back("This room is so small that there is nowhere to stand.");
        }
    }

    [[nodiscard]] Start start() const override { return start_; }

    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& /*chunks*/) const override {
        return std::make_unique<RoomPlan>(plan_);
    }

private:
    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override {
        const auto found = plan_.chunks.find(chunk);
        return found != plan_.chunks.end() ? found->second : std::make_shared<const Scene>();
    }

    Start start_;
    RoomPlan plan_;
};

std::shared_ptr<const Level> generate_room(const RoomParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit) {
    return std::make_shared<const RoomLevel>(parameters, seed, kit);
}

Generator room_generator() {
    return Generator{.name = "room",
                     .summary = "One furnished room of any width and depth.",
                     .presets = room_presets()}
        .bound_to(room_table(), generate_room);
}

}  // namespace undercroft
