#include "generators/dressing/dress.h"

#include "generators/dressing/corridor_lamps.h"
#include "generators/dressing/furnish.h"
#include "generators/dressing/pillars.h"
#include "generators/dressing/walls.h"

namespace undercroft {

std::vector<Placed> dress(const Space& space, const Style& style, Flooring flooring, const Kit& kit,
                          Notices& notices) {
    std::vector<Placed> placed;

    std::vector<Post> posts = raise_walls(space, kit, placed);
    posts.insert(posts.end(), space.posts.begin(), space.posts.end());
    std::erase_if(posts, [&](const Post& post) { return !post.is_corner && !style.joint_pillars; });
    stand_pillars(posts, space.height, kit, placed);

    const std::vector<Placed> props =
        space.room ? furnish_room(survey_room(space, *space.room, placed, kit), style.prop_rules,
                                  style.prop_density, kit, space.id.derive("props"), notices)
                   : light_corridors(placed, style.prop_rules, style.prop_density, kit);
    placed.insert(placed.end(), props.begin(), props.end());

    lay_floors(space, flooring, kit, placed);
    if (style.ceiling) {
        hang_ceilings(space, kit, placed);
    }
    return placed;
}

}  // namespace undercroft
