#include "generators/indoor/dressing/dress.h"
#include "generators/levels/room/room.h"
#include "generators/levels/world/buildings/parts.h"

namespace undercroft {
namespace {

constexpr int storeys = 3;

/// How many storeys of wall are still whole at each place. One end stands, and the other has
/// fallen.
class Decay {
public:
    Decay(glm::vec2 size, Seed seed)
        : half_size_(size / 2.0F), seed_(seed), lean_(Random(seed).uniform(-0.7F, 0.7F)) {}

    [[nodiscard]] int standing_at(glm::vec2 point) const {
        const GridPoint place = glm::round(point);
        const float chance = Random(seed_.derive(place.x, place.y)).uniform(-luck, luck);
        return std::clamp(static_cast<int>(trend_at(point) + chance), 0, storeys);
    }

    /// Whether the first storey stands all about a point, whatever its luck.
    [[nodiscard]] bool is_sound_at(glm::vec2 point) const { return trend_at(point) > 1.3F + luck; }

private:
    static constexpr float luck = 0.5F;

    [[nodiscard]] float trend_at(glm::vec2 point) const {
        return 1.4F + glm::dot(point / half_size_, glm::vec2(lean_, -1.5F));
    }

    glm::vec2 half_size_;
    Seed seed_;
    float lean_;
};

/// The same instance as another piece, if the kit has any of those.
std::optional<Instance> as_one_of(const Variants& pieces, Instance instance) {
    if (pieces.empty()) {
        return std::nullopt;
    }
    instance.piece = pieces.pick(Seed(instance.id));
    return instance;
}

class Wrecker {
public:
    Wrecker(const Decay& decay, const Kit& kit)
        : decay_(decay),
          kit_(kit),
          stumps_(kit, kit.with_tag(Role::wall, ruined_tag)),
          shafts_(kit, kit.with_tag(Role::pillar, ruined_tag)) {}

    /// What is left of a piece of one storey, if anything is.
    [[nodiscard]] std::optional<Instance> remains_of(const Instance& instance, int storey) const {
        constexpr float hung_m = 0.5F;
        constexpr float lost_paving = 0.22F;
        const Piece& piece = kit_.pieces[instance.piece];
        const int standing = decay_.standing_at(on_plan(instance.position));
        switch (piece.role) {
            case Role::doorway:
            case Role::wall:
                if (storey < standing || (storey == 0 && piece.role == Role::doorway)) {
                    return instance;
                }
                return storey == standing ? as_one_of(stumps_, instance) : std::nullopt;
            case Role::pillar:
                if (storey < standing) {
                    return instance;
                }
                return storey == standing ? as_one_of(shafts_, instance) : std::nullopt;
            case Role::floor:
                return Random(Seed(instance.id)).chance(lost_paving) ? std::nullopt
                                                                     : std::optional(instance);
            default:
                // What hangs needs a wall that is sure to be there.
                return instance.position.y < hung_m ||
                               decay_.is_sound_at(on_plan(instance.position))
                           ? std::optional(instance)
                           : std::nullopt;
        }
    }

private:
    const Decay& decay_;
    const Kit& kit_;
    Variants stumps_;
    Variants shafts_;
};

/// A storey over the first has only walls and pillars, with an arch for a window in each bay.
Space upper_storey(const Space& ground, int storey) {
    Space space{.id = ground.id.derive(storey),
                .origin = {0, static_cast<float>(storey) * storey_height_m, 0},
                .is_covered = true,
                .has_floor = false,
                .has_ceiling = false};
    for (const WallRun& wall : ground.walls) {
        const int bays = static_cast<int>(wall.length / cell_size_m);
        for (int bay = 0; bay < bays; ++bay) {
            const glm::vec2 along = Heading::from_yaw(wall.yaw).across() * cell_size_m;
            const glm::vec2 end =
                wall.middle + along * (static_cast<float>(bay + 1) - static_cast<float>(bays) / 2);
            const Seed id = wall.id.derive("storey").derive(storey, bay);
            const bool has_window = storey == 1 ? bay % 2 == 1 || bays == 3 : bay == bays / 2;
            space.walls.push_back({.id = id,
                                   .middle = end - along / 2.0F,
                                   .length = cell_size_m,
                                   .yaw = wall.yaw,
                                   .doorway = has_window ? std::optional(0.5F) : std::nullopt,
                                   .is_bare = true});
            space.posts.push_back({id.derive("post"), end, end,
                                   bay + 1 == bays ? Post::Kind::corner : Post::Kind::joint});
        }
    }
    return space;
}

}  // namespace

void build_ruin(const Site& site, const SiteKit& site_kit, std::vector<Instance>& instances) {
    constexpr std::array themes{"shrine", "crypt", "entrance"};
    Random random(site.id.derive("ruin"));
    const int width_cells = random.chance(0.6F) ? 3 : 5;
    const int depth_cells = random.between(6, 8);
    const glm::vec2 size = glm::vec2(width_cells, depth_cells) * cell_size_m;

    Space ground = plan_room({.width = size.x, .depth = size.y, .doorways = 1}, storey_height_m,
                             site.id.derive("room"));
    ground.theme = themes.at(random.index(themes.size()));
    ground.is_covered = true;
    ground.has_ceiling = false;
    ground.interior.value().axis_yaw = 180;

    const Decay decay(size, site.id.derive("decay"));
    const Wrecker wrecker(decay, site_kit.kit);
    for (int storey = 0; storey < storeys; ++storey) {
        std::vector<Instance> whole;
        add_space(storey == 0 ? ground : upper_storey(ground, storey), site_kit, whole);
        for (const Instance& instance : whole) {
            if (const std::optional<Instance> left = wrecker.remains_of(instance, storey)) {
                instances.push_back(*left);
            }
        }
    }
}

}  // namespace undercroft
