#include "generators/indoor/dressing/arrange.h"

#include "generators/algorithms/poisson_disk.h"

namespace undercroft {
namespace {

using Pattern = Arrangement::Pattern;

constexpr float nudge_m = 0.25F;
constexpr int max_nudges = 14;
constexpr float under_ceiling_m = 0.2F;
constexpr float thickest_carpet_m = 0.1F;

/// Rows stand this far from masonry and from other furniture.
constexpr float row_clearance_m = 0.75F;
constexpr float pillar_clearance_m = 0.2F;

/// Full rows would look too tidy in a cave.
constexpr float cave_row_share = 0.55F;

/// Clutter gathers this near the walls, and only this share of it lies further out.
constexpr float clutter_reach_m = 2.1F;
constexpr float stray_share = 0.2F;

/// Sets out one arrangement.
class Arranger {
public:
    Arranger(const RoomGeometry& geometry, const Arrangement& arrangement, Variants props,
             float density, const Kit& kit, Seed seed, Placer& placer)
        : geometry_(geometry),
          interior_(geometry.interior),
          rule_(arrangement),
          props_(std::move(props)),
          density_(density),
          kit_(kit),
          seed_(seed),
          placer_(placer),
          axis_(Heading::from_yaw(interior_.axis_yaw)),
          half_main_rect_(glm::abs(axis_.turn_back(interior_.main_rect.size())) / 2.0F) {
        for (const Arrangement::Companion& companion : rule_.with) {
            companions_.push_back(Variants::tagged(kit, companion.tags));
        }
    }

    /// At the far end of the axis, facing back along it. Where a door is there, it stands further
    /// in, with a way round it.
    void at_focus() {
        const Item item = item_at(seed_);
        const float yaw = turned(interior_.axis_yaw + 180, seed_);
        const float farthest =
            half_main_rect_.y - item.footprint({{}, yaw}).reach_along(axis_.forward()) - rule_.gap;
        for (int nudge = 0; nudge < 2 * max_nudges && is_chosen(seed_, 1); ++nudge) {
            const float along = farthest - nudge_m * static_cast<float>(nudge);
            if (along < 0 || try_to_add_or_go_round(item, seed_, {in_main_rect({0, along}), yaw})) {
                return;
            }
        }
    }

    void in_centre() {
        const Item item = item_at(seed_);
        const Spot spot{in_main_rect({}), turned(interior_.axis_yaw + 180, seed_)};
        if (is_chosen(seed_, 1)) {
            try_to_add_or_go_round(item, seed_, spot);
        }
    }

    /// End to end along the axis.
    void along_axis() {
        const Item item = item_at(seed_);
        const float yaw = wrap_degrees(interior_.axis_yaw + rule_.turn);
        const float pitch = pitch_of(item, yaw, axis_.forward(), rule_.gap);
        const auto count = static_cast<int>(2 * half_main_rect_.y / pitch);
        for (int i = 0; i < count && is_chosen(seed_, 1); ++i) {
            const float along = (static_cast<float>(2 * i + 1 - count) / 2) * pitch;
            try_to_add(item, seed_.derive(i), {in_main_rect({0, along}), yaw});
        }
    }

    /// Rows across the axis, alike on both sides of it. Of the ways to centre them, the one in
    /// which most items fit is taken.
    void in_rows() {
        std::vector<std::pair<Seed, Spot>> best;
        for (const glm::vec2 shift : {glm::vec2(0.5F, 0.5F), {0.5F, 0}, {0, 0.5F}, {0, 0}}) {
            if (shift.x > 0 || rule_.aisle == 0) {
                std::vector<std::pair<Seed, Spot>> spots = free_spots_in_rows(shift);
                if (spots.size() > best.size()) {
                    best = std::move(spots);
                }
            }
        }
        for (const auto& [id, spot] : best) {
            if (is_chosen(id, std::min(density_, 1.0F) *
                                  (geometry_.space.shape == Shape::cave ? cave_row_share : 1))) {
                try_to_add(item_at(id), id, spot);
            }
        }
    }

    /// On the beats alone, or else on any plain wall.
    void on_walls(bool on_beats) {
        for (const auto& [run, face] : geometry_.placed_walls.bays) {
            const Seed id = seed_.derive(static_cast<std::int64_t>(run->id.bits()));
            if ((on_beats && !run->is_beat) || !is_chosen(id, on_beats ? 1 : density_)) {
                continue;
            }
            const Item item = item_at(id);
            const float yaw = turned(face.yaw, id);
            for (const float along : {0.0F, 0.24F, -0.24F}) {
                if (try_to_add(item, id, item.against(face, along * face.length, yaw)) ||
                    on_beats) {
                    break;
                }
            }
        }
    }

    void in_corners() {
        for (const auto& [position, inward] : interior_.corners) {
            const Seed id = seed_.absorb(position.x).absorb(position.y);
            const Item item = item_at(id);
            const float yaw = turned(yaw_towards(inward), id);
            for (int nudge = 3; nudge < max_nudges && is_chosen(id, std::min(density_, 1.0F));
                 ++nudge) {
                const Spot spot{position + inward * (nudge_m * static_cast<float>(nudge)), yaw};
                if (!geometry_.structure.overlaps(item.footprint(spot))) {
                    try_to_add(item, id, spot);
                    break;
                }
            }
        }
    }

    void as_clutter() {
        const float spacing = rule_.spacing / std::sqrt(density_);
        for (const auto& [point, id] : lone_poisson_disk(interior_.area, spacing, seed_)) {
            if (!is_chosen(id, 1)) {
                continue;
            }
            if (is_chosen(id, stray_share) ||
                geometry_.structure.overlaps({point, glm::vec2(clutter_reach_m)})) {
                const float yaw = wrap_degrees(Random(id.derive("turn")).uniform(0, 360));
                try_to_add(item_at(id), id, {point, yaw});
            }
        }
    }

private:
    [[nodiscard]] Item item_at(Seed id) const {
        return item_for(rule_, props_, id, geometry_.space.height, kit_);
    }

    [[nodiscard]] bool is_chosen(Seed id, float factor) const {
        return Random(id).chance(rule_.share * factor);
    }

    [[nodiscard]] float turned(float yaw, Seed id) const {
        return wrap_degrees(rule_.random_rotation ? Random(id.derive("turn")).uniform(0, 360)
                                                  : yaw + rule_.turn);
    }

    /// From across and along the axis, about the middle of the main rectangle.
    [[nodiscard]] glm::vec2 in_main_rect(glm::vec2 offset) const {
        return interior_.main_rect.centre() + axis_.turn(offset);
    }

    static float pitch_of(const Item& item, float yaw, glm::vec2 direction, float gap) {
        constexpr float least_gap_m = 0.01F;
        constexpr float least_pitch_m = 0.5F;
        return std::max(least_pitch_m,
                        2 * item.footprint({{}, yaw}).reach_along(direction) + gap + least_gap_m);
    }

    [[nodiscard]] std::vector<std::pair<Seed, Spot>> free_spots_in_rows(glm::vec2 shift) const {
        const Item item = item_at(seed_);
        const float yaw = wrap_degrees(interior_.axis_yaw + rule_.turn);
        glm::vec2 pitch(pitch_of(item, yaw, axis_.across(), rule_.gap),
                        std::max(rule_.spacing, pitch_of(item, yaw, axis_.forward(), 0)));

        // Between colonnades, rows keep step with the pillars.
        const bool has_pillars = geometry_.space.shape == Shape::pillared;
        if (has_pillars && pitch.y < cell_size_m) {
            pitch.y = cell_size_m / std::floor(cell_size_m / pitch.y);
        }
        const float widening = std::max(0.0F, rule_.aisle - rule_.gap) / 2;

        // An L's other arm lies outside its main rectangle.
        const glm::vec2 off_centre =
            glm::abs(interior_.main_rect.centre() - interior_.area.centre());
        const GridPoint most =
            glm::abs(axis_.turn_back(interior_.area.size() / 2.0F + off_centre)) / pitch;

        std::vector<std::pair<Seed, Spot>> spots;
        for (const GridPoint index : GridRect{-most - 1, most + 1}) {
            glm::vec2 offset = (glm::vec2(index) + shift) * pitch;
            offset.x += std::copysign(widening, offset.x);
            const Seed id = seed_.derive(index.x, index.y);
            const Spot spot{in_main_rect(offset), rule_.random_rotation ? turned(yaw, id) : yaw};
            if (!interior_.area.contains(spot.centre)) {
                continue;
            }
            OrientedBox roomy = item.footprint(spot);
            roomy.half_size += has_pillars ? pillar_clearance_m : row_clearance_m;
            if (!geometry_.structure.overlaps(roomy) &&
                placer_.is_free(item, spot, row_clearance_m)) {
                spots.emplace_back(id, spot);
            }
        }
        return spots;
    }

    bool try_to_add(const Item& item, Seed id, const Spot& spot) {
        if (!placer_.is_free(item, spot)) {
            return false;
        }
        placer_.add(item, id, spot);
        add_companions(item.footprint(spot), id, spot.yaw);
        return true;
    }

    bool try_to_add_or_go_round(const Item& item, Seed id, const Spot& spot) {
        if (try_to_add(item, id, spot)) {
            return true;
        }
        if (!placer_.add_on_island(item, id, spot)) {
            return false;
        }
        add_companions(item.footprint(spot), id, spot.yaw);
        return true;
    }

    /// Those at the sides come in pairs or not at all.
    void add_companions(const OrientedBox& host, Seed host_id, float yaw) {
        using Side = Arrangement::Companion::Side;
        for (std::size_t i = 0; i < companions_.size(); ++i) {
            if (companions_[i].empty()) {
                continue;
            }
            const Side side = rule_.with[i].side;
            const Seed id = host_id.derive("with").derive(static_cast<std::int64_t>(i));
            const PieceIndex index = companions_[i].pick(id);
            const Item item{index, kit_.pieces[index]};
            const glm::vec2 apart = host.half_size + on_plan(item.piece.bounds.size()) / 2.0F +
                                    rule_.with[i].gap + 0.01F;
            const glm::vec2 offset = host.heading.turn(side == Side::sides ? glm::vec2(apart.x, 0)
                                                                           : glm::vec2(0, apart.y));

            // What stands before its host turns to face it.
            const Spot first{host.centre + offset,
                             side == Side::sides ? yaw : wrap_degrees(yaw + 180)};
            const Spot second{host.centre - offset, yaw};
            if (side == Side::sides && !placer_.is_free(item, second)) {
                continue;
            }
            const bool has_first = placer_.is_free(item, first);
            if (has_first) {
                placer_.add(item, id.derive(0), first);
            }
            const bool wants_second =
                side == Side::front_and_back || (side == Side::sides && has_first);
            if (wants_second && placer_.is_free(item, second)) {
                placer_.add(item, id.derive(1), second);
            }
        }
    }

    const RoomGeometry& geometry_;
    const Interior& interior_;
    const Arrangement& rule_;
    Variants props_;
    std::vector<Variants> companions_;
    float density_;
    const Kit& kit_;
    Seed seed_;
    Placer& placer_;
    Heading axis_;
    glm::vec2 half_main_rect_;  ///< Across and along the axis.
};

void set_out(Arranger& arranger, Pattern pattern) {
    switch (pattern) {
        case Pattern::focus:
            return arranger.at_focus();
        case Pattern::centre:
            return arranger.in_centre();
        case Pattern::axis:
            return arranger.along_axis();
        case Pattern::rows:
            return arranger.in_rows();
        case Pattern::rhythm:
        case Pattern::walls:
            return arranger.on_walls(pattern == Pattern::rhythm);
        case Pattern::corners:
            return arranger.in_corners();
        case Pattern::clutter:
            return arranger.as_clutter();
    }
}

}  // namespace

void arrange_room(const RoomGeometry& geometry, const Theme& theme, float density, const Kit& kit,
                  Placer& placer) {
    if (density == 0) {
        return;
    }
    const std::span<const Arrangement> all = arrangements_of(kit, theme);
    const Seed seed = geometry.seed.derive(theme);
    for (const Arrangement& arrangement : all) {
        if (Variants props = Variants::tagged(kit, arrangement.tags); !props.empty()) {
            Arranger arranger(geometry, arrangement, std::move(props), density, kit,
                              seed_of(arrangement, all, seed), placer);
            set_out(arranger, arrangement.pattern);
        }
    }
}

Item item_for(const Arrangement& arrangement, const Variants& props, Seed id, float ceiling,
              const Kit& kit) {
    const PieceIndex index = props.pick(id);
    const Piece& piece = kit.pieces[index];
    const float highest = std::max(0.0F, ceiling - under_ceiling_m - piece.bounds.size().y);
    const float height = std::min(arrangement.height, highest);
    return {index, piece, height,
            !piece.solid && height + piece.bounds.size().y < thickest_carpet_m};
}

std::span<const Arrangement> arrangements_of(const Kit& kit, const Theme& theme) {
    const auto found = kit.themes.find(theme);
    return found != kit.themes.end() ? found->second : std::span<const Arrangement>();
}

Seed seed_of(const Arrangement& arrangement, std::span<const Arrangement> all, Seed seed) {
    const auto alike_before =
        std::count_if(all.data(), &arrangement, [&](const Arrangement& other) {
            return other.pattern == arrangement.pattern &&
                   other.tags.front() == arrangement.tags.front();
        });
    return seed.derive(arrangement.tags.front())
        .derive(static_cast<int>(arrangement.pattern), alike_before);
}

}  // namespace undercroft
