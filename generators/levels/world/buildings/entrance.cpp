#include "generators/indoor/dressing/placed.h"
#include "generators/indoor/tracing/frame.h"
#include "generators/indoor/tracing/trace_spaces.h"
#include "generators/levels/world/buildings/parts.h"
#include "generators/levels/world/stairway.h"

namespace undercroft {
namespace {

constexpr GridRect chunk_area{GridPoint(0), GridPoint(chunk_cells)};

/// The stairway as a level on the grid, whose floor 0 is the surface.
IndoorPlan plan_stairway(const Stairway& stairway) {
    IndoorPlan layout;
    layout.floors.assign(stairway.flights() + 1, Grid<Cell>(chunk_area, Cell::solid));
    for (int index = 0; index < stairway.flights(); ++index) {
        const Stair& stair = layout.stairs.emplace_back(stairway.flight(index));
        layout.floors[index].fill(stair.cells(), Cell::stairs);
        layout.floors[index + 1].fill(stair.cells(), Cell::stairs);
        layout.floors[index][stairway.landing(index)] = index > 0 ? Cell::corridor : Cell::solid;
    }
    return layout;
}

/// The top flight's well is the chapel's nave. Its far wall is the turret's, and it gains a door.
void make_nave(const CellFrame& frame, const Stair& stair, Space& well) {
    const WallRun far = frame.wall(stair.foot(), -stair.down);
    std::erase_if(well.walls, [&](const WallRun& wall) { return wall.middle == far.middle; });
    std::erase_if(well.posts, [](const Post& post) { return post.kind == Post::Kind::corner; });

    WallRun& door = well.walls.emplace_back(frame.wall(stair.head, stair.down));
    door.doorway = 0.5F;
    door.must_pass = true;
    for (const GridPoint side : {across(stair.down), -across(stair.down)}) {
        well.posts.push_back(frame.post(corner_towards(stair.head, side, -stair.down), stair.head,
                                        Post::Kind::corner));
    }
    well.is_covered = true;
}

void add_roof(const Stair& stair, Seed id, const SiteKit& site_kit,
              std::vector<Instance>& instances) {
    constexpr float eaves_m = 0.75F;
    constexpr Colour plaster{0xD9CBB0};
    const Heading outward = Heading::from_yaw(yaw_of(-stair.down));
    const auto lay = [&](Module module, const Quad& frame, Colour colour) {
        const GridPoint place = cell_holding(middle_of(frame), 1);
        instances.push_back(site_kit.modules.bent(module, frame, storey_height_m,
                                                  id.derive(place.x, place.y), colour.linear()));
    };
    for (const GridPoint cell : {stair.head, stair.foot()}) {
        // The first cell's reaches out over the door.
        const float porch = cell == stair.head ? eaves_m / 2 : 0;
        const auto quarters =
            quarters_of(on_plan(Place{0, cell}.middle()) + outward.forward() * porch,
                        glm::vec2(eaves_m, porch) + cell_size_m / 2, outward);
        for (std::size_t i = 0; i < quarters.size(); ++i) {
            lay(Module::roof_slope, i % 2 == 0 ? starting_at(quarters.at(i), 3) : quarters.at(i),
                slate);
            lay(Module::soffit, quarters.at(i), plaster);
        }
        if (cell == stair.head) {
            lay(Module::gable_right, quarters[0], plaster);
            lay(Module::gable_left, starting_at(quarters[1], 3), plaster);
        }
    }
}

/// Paving before the door, between two rows of statues, braziers and columns.
void add_forecourt(const CellFrame& frame, const Stair& stair, const SiteKit& site_kit,
                   std::vector<Instance>& instances) {
    const GridPoint first = stair.head - stair.down;
    const GridPoint side = across(stair.down);
    Space court = frame.empty_space(frame.seed.derive("forecourt"));
    court.has_ceiling = false;
    for (const GridPoint cell : GridRect::spanning(first - side, first - 2 * stair.down + side)) {
        court.slabs.push_back(frame.slab(cell));
    }

    const Heading outward = Heading::from_yaw(yaw_of(-stair.down));
    for (const float hand : {-1.0F, 1.0F}) {
        const auto at = [&](float aside, float out) {
            return frame.middle(first) + outward.turn(glm::vec2(aside * hand, out));
        };
        const Seed id = court.id.absorb(hand);
        for (const int row : {0, 1, 2}) {
            const glm::vec2 place = at(5.2F, 1.2F + 4 * static_cast<float>(row));
            court.posts.push_back({id.derive(row), place, place, Post::Kind::free});
        }
        for (const auto& [tag, place] :
             {std::pair("statue", at(4.4F, -1.1F)), {"brazier", at(2.5F, 0.4F)}}) {
            if (const Variants props = Variants::tagged(site_kit.kit, {tag}); !props.empty()) {
                const PieceIndex piece = props.pick(id);
                const Bounds& bounds = site_kit.kit.pieces[piece].bounds;
                instances.push_back(pin(id.derive(tag), piece, base_of(bounds), at_height(place, 0),
                                        yaw_of(-stair.down)));
            }
        }
    }
    add_space(court, site_kit, instances);
}

}  // namespace

void build_entrance(const Site& site, const SiteKit& site_kit, std::vector<Instance>& instances) {
    const Stairway stairway(site);
    const IndoorPlan layout = plan_stairway(stairway);
    const Stair top = stairway.flight(0);
    const Seed seed = site.id.derive("stairway");

    for (Space& space : trace_spaces(layout, Nearby(layout), chunk_area, seed)) {
        if (space.origin.y > -1 && !space.walls.empty()) {
            make_nave({layout, 0, top.head, seed}, top, space);
        }
        add_space(space, site_kit, instances);
    }
    add_turret(Place{0, stairway.landing(1)}.middle() - glm::vec3(0, covered_shortfall_m, 0), 3,
               site.id.derive("turret"), site_kit, instances);
    add_roof(top, site.id.derive("roof"), site_kit, instances);
    add_forecourt({layout, 0, {}, seed}, top, site_kit, instances);

    for (Instance& instance : instances) {
        instance.position -= at_height(glm::vec2(chunk_size_m / 2), 0);
    }
}

}  // namespace undercroft
