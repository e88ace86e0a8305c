#include "generators/settlement/build_house.h"

namespace undercroft {
namespace {

/// A block with nothing beside it is a tower from this storey up.
constexpr int lowest_belfry = 4;

constexpr float narrowest_window_m = 1.45F;

constexpr std::array<Colour, 7> roof_colours{
    {{0xCE6A48}, {0xD9805A}, {0xB85842}, {0xD47450}, {0xC46450}, {0x6C8098}, {0xE0946A}}};

/// One storey of one plot.
class Block {
public:
    Block(const BuildingSite& site, int storey)
        : site_(site),
          storey_(storey),
          foot_(foot_of_storey(storey)),
          paint_(site.own().colours[storey].linear()),
          style_(Seed(site.own().colours[storey].bits).derive("style")) {
        for (const Quarter& quarter : site.quarters()) {
            neighbours_ += joins(quarter.sides[0].across) ? 1 : 0;
        }
    }

    void build_wall(const Side& side) const {
        if (has(side.across)) {
            return;
        }
        const Seed id = side.id.derive(storey_);
        const Module module = facade_of(side);

        // Most of a house's windows are alike.
        const bool is_usual = module == Module::window && Random(id).chance(0.8F);
        site_.bend(module, side.frame, foot_, id,
                   {paint_, 1, is_usual ? std::optional(style_) : std::nullopt});
        if (storey_ == 1 && module != Module::door) {
            site_.bend(Module::plinth, side.frame, foot_, id);
        }
    }

    void build_roof(const Quarter& quarter) const {
        const Seed id = quarter.id.derive(storey_);
        Random random(id);
        const float eaves = foot_ + town_storey_m;
        const glm::vec3 tiles = roof_colours[Random(style_).index(roof_colours.size())].linear() *
                                random.uniform(0.94F, 1.06F);
        const auto lay = [&](Module module, const Quad& frame) {
            site_.bend(module, frame, eaves, id, {tiles});
        };

        const auto& [right, left] = quarter.sides;
        if (joins(right.across) && joins(left.across)) {
            lay(joins(right.diagonal) ? Module::roof_peak : Module::roof_valley, quarter.frame);
        } else if (joins(right.across) || joins(left.across)) {
            lay(Module::roof_slope, joins(left.across) ? right.frame : left.frame);
        } else if (is_tower()) {
            lay(Module::spire, quarter.frame);
        } else if (is_gable(right) || is_gable(left)) {
            const Side& end = is_gable(right) ? right : left;
            lay(Module::roof_slope, end.is_right ? left.frame : right.frame);
            site_.bend(end.is_right ? Module::gable_right : Module::gable_left, end.frame, eaves,
                       id, {paint_});
        } else {
            lay(Module::roof_hip, quarter.frame);
        }

        if (!is_tower() && &quarter == site_.quarters().data() && random.chance(0.4F)) {
            site_.bend(Module::chimney, quarter.frame, eaves, id, {paint_});
        }
    }

    void build_terrace(const Quarter& quarter) const {
        const float top = foot_ + town_storey_m;
        site_.bend(Module::square, quarter.frame, top, quarter.id.derive(storey_));
        for (const Side& side : quarter.sides) {
            const Plot& across = site_.plot(side.across);
            if (!across.has(storey_ + 1) && !(across.has(storey_) && across.has_terrace(storey_))) {
                site_.bend(Module::railing, side.frame, top, side.id.derive(storey_));
            }
        }
    }

    /// Arches span its open sides, and stilts carry the corners that no neighbour does.
    void build_supports(const Quarter& quarter) const {
        const Seed id = quarter.id.derive(storey_);
        site_.bend(Module::soffit, quarter.frame, foot_, id);

        const auto is_below = [&](int vertex) { return site_.plot(vertex).has(storey_ - 1); };
        bool is_outer = false;
        bool is_carried = is_below(quarter.sides[0].diagonal);
        for (const Side& side : quarter.sides) {
            is_outer = is_outer || !has(side.across);
            is_carried = is_carried || is_below(side.across);
            if (storey_ > 1 && !has(side.across) && !is_below(side.across)) {
                site_.bend(side.is_right ? Module::arch_right : Module::arch_left, side.frame,
                           foot_ - town_storey_m, side.id.derive(storey_), {paint_});
            }
        }

        if (is_outer && !is_carried) {
            int below = storey_ - 1;
            while (below >= 0 && !site_.own().has(below)) {
                --below;
            }
            const float ground = foot_of_storey(below + 1);
            site_.bend(Module::stilt, quarter.frame, ground, id,
                       {paint_, (foot_ - ground) / town_storey_m});
        }
    }

private:
    [[nodiscard]] bool has(int vertex) const { return site_.plot(vertex).has(storey_); }

    /// Whether a roof runs on into that plot's roof or wall.
    [[nodiscard]] bool joins(int vertex) const {
        return has(vertex) && !site_.plot(vertex).has_terrace(storey_);
    }

    [[nodiscard]] bool is_tower() const {
        return neighbours_ == 0 && storey_ >= lowest_belfry &&
               site_.own().storeys >> (storey_ + 1) == 0;
    }

    [[nodiscard]] Module facade_of(const Side& side) const {
        const Plot& across = site_.plot(side.across);
        const bool meets_roof = storey_ > 1 && across.has(storey_ - 1);
        const bool is_lighthouse = site_.own().ornament == Module::beacon;
        if (is_lighthouse && is_tower()) {
            return Module::beacon;
        }
        if (meets_roof || glm::distance(side.frame[2], side.frame[3]) < narrowest_window_m) {
            return Module::wall;
        }
        if (is_tower()) {
            return Module::belfry;
        }

        // One half of a face may have a door, and windows are over one another.
        Random face(side.edge);
        const bool has_door = face.chance(0.65F);
        if (storey_ == 1 && across.has(0) && has_door && face.chance(0.5F) == side.is_right) {
            return Module::door;
        }
        return Random(side.id).chance(is_lighthouse ? 0.12F : 0.8F) ? Module::window : Module::wall;
    }

    /// A ridge that ends at a plot of four sides may run on through it, to a gable opposite.
    [[nodiscard]] bool is_gable(const Side& side) const {
        const std::span quarters = site_.quarters();
        if (quarters.size() != 4 || neighbours_ > 1 || !Random(site_.id()).chance(0.75F)) {
            return false;
        }
        int ridge = quarters.front().sides[0].across;
        for (const Quarter& quarter : quarters) {
            ridge = joins(quarter.sides[0].across) ? quarter.sides[0].across : ridge;
        }
        return std::none_of(quarters.begin(), quarters.end(), [&](const Quarter& quarter) {
            return std::minmax(quarter.sides[0].across, quarter.sides[1].across) ==
                   std::minmax(ridge, side.across);
        });
    }

    const BuildingSite& site_;
    int storey_;
    float foot_;
    glm::vec3 paint_;
    Seed style_;  ///< Blocks of one colour have the same windows and tiles.
    int neighbours_ = 0;
};

}  // namespace

void build_house(const BuildingSite& site) {
    const Plot& own = site.own();
    for (int storey = 1; storey <= max_storey; ++storey) {
        if (!own.has(storey)) {
            continue;
        }
        const Block block(site, storey);
        for (const Quarter& quarter : site.quarters()) {
            block.build_wall(quarter.sides[0]);
            block.build_wall(quarter.sides[1]);
            if (own.has_terrace(storey)) {
                block.build_terrace(quarter);
            } else if (!own.has(storey + 1)) {
                block.build_roof(quarter);
            }
            if (!own.has(storey - 1)) {
                block.build_supports(quarter);
            }
        }
    }
}

}  // namespace undercroft
