#include "generators/indoor/dressing/prop_rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "generators/indoor/dressing/prop_spots.h"

namespace undercroft {
namespace {

constexpr int attempts_per_item = 32;
constexpr int attempts_per_required_item = 96;

/// After this many items in a row find no place, the room is full as far as their rule goes.
constexpr int max_misses = 4;

constexpr std::size_t max_shortfalls_named = 8;

/// A lamp takes the darkest of this many free spots, and is compared with this many recent lamps.
constexpr int lamp_candidates = 6;
constexpr std::size_t lamps_compared = 64;

/// The way left round a prop in the middle of a room, while there is space for one.
constexpr float aisle_m = 0.8F;

/// One rule's share of a room.
struct Order {
    Prop prop;
    Seed seed;
    int required = 0;
    int drawn = 0;
};

/// A rule's seed comes from its piece and placement, so that editing or removing one rule leaves
/// the others' draws and ids alone. Only rules that share both are told apart by their order.
std::vector<Order> draw_orders(std::span<const PropRule> rules, float density, const Kit& kit,
                               Seed seed) {
    const auto scaled = [&](int count) {
        return static_cast<int>(std::lround(static_cast<float>(count) * density));
    };

    std::vector<Order> orders;
    for (const PropRule& rule : rules) {
        const Prop prop = Prop::from(rule, kit);
        const auto earlier = std::count_if(orders.begin(), orders.end(), [&](const Order& order) {
            return order.prop.index == prop.index && order.prop.rule.placement == rule.placement;
        });
        const Seed rule_seed =
            seed.derive(prop.piece.name).derive(static_cast<int>(rule.placement), earlier);
        const int drawn = Random(rule_seed).between(scaled(rule.min), scaled(rule.max));
        orders.push_back({prop, rule_seed, scaled(rule.min), drawn});
    }
    return orders;
}

class Furnisher {
public:
    Furnisher(const RoomGeometry& geometry, Placer& placer)
        : geometry_(geometry), placer_(placer) {}

    /// Places an order's items from `first` up to `end`, each with that probability, and returns
    /// how many found a place.
    int place_items(const Order& order, int first, int end, float probability) {
        int placed = 0;
        for (int item = first, misses = 0; item < end && misses < max_misses; ++item) {
            const Seed id = order.seed.derive(item);
            Random random(id);
            if (!random.chance(probability)) {
                continue;
            }

            const std::optional<Spot> spot = find_spot(order.prop, item < order.required, random);
            misses = spot ? 0 : misses + 1;
            if (spot) {
                add(order.prop, id, *spot);
                ++placed;
            }
        }
        return placed;
    }

private:
    [[nodiscard]] std::optional<Spot> find_spot(const Prop& prop, bool is_required,
                                                Random& random) const {
        Placement placement = settle_placement(prop.rule.placement, random);
        std::optional<Spot> best;
        int candidates = prop.piece.light ? lamp_candidates : 1;

        const int attempts = is_required ? attempts_per_required_item : attempts_per_item;
        for (int attempt = 0; attempt < attempts && candidates > 0; ++attempt) {
            if (attempt >= attempts_per_item && !best) {
                placement = settle_placement(prop.rule.placement, random);
            }
            const float boldness = std::min(1.0F, static_cast<float>(attempt) / attempts_per_item);
            const float aisle = placement == Placement::middle && boldness < 0.75F ? aisle_m : 0;

            const std::optional<Spot> spot =
                propose_spot(prop, placement, geometry_, boldness, random);
            if (spot && placer_.is_free(prop, *spot, aisle)) {
                --candidates;
                if (!best || darkness_at(*spot) > darkness_at(*best)) {
                    best = spot;
                }
            }
        }
        return best;
    }

    /// The distance to the nearest lamp.
    [[nodiscard]] float darkness_at(const Spot& spot) const {
        float nearest = std::numeric_limits<float>::max();
        for (const glm::vec2 lamp :
             std::span(lamps_).last(std::min(lamps_.size(), lamps_compared))) {
            nearest = std::min(nearest, glm::distance(lamp, spot.centre));
        }
        return nearest;
    }

    void add(const Prop& prop, Seed id, const Spot& spot) {
        placer_.add(prop, id, spot);
        if (prop.piece.light) {
            lamps_.push_back(spot.centre);
        }
    }

    const RoomGeometry& geometry_;
    Placer& placer_;
    std::vector<glm::vec2> lamps_;
};

}  // namespace

void apply_prop_rules(const RoomGeometry& geometry, std::span<const PropRule> rules, float density,
                      const Kit& kit, Placer& placer, Notices& notices) {
    const std::vector<Order> orders =
        draw_orders(rules, density, kit, geometry.seed.derive("props"));
    Furnisher furnisher(geometry, placer);

    std::vector<std::string> shortfalls;
    for (const Order& order : orders) {
        const int placed = furnisher.place_items(order, 0, order.required, 1);
        if (placed < order.required) {
            shortfalls.push_back(
                fmt::format("{} ({} of {})", order.prop.piece.name, placed, order.required));
        }
    }
    if (const std::size_t count = shortfalls.size(); count > max_shortfalls_named) {
        shortfalls.resize(max_shortfalls_named);
        shortfalls.back() = fmt::format("and {} more", count - max_shortfalls_named + 1);
    }
    if (!shortfalls.empty()) {
        notices.push_back("The room has no space for the minimum count of " +
                          join(shortfalls, ", ") + ".");
    }
    for (const Order& order : orders) {
        furnisher.place_items(order, order.required, order.drawn, order.prop.rule.probability);
    }
}

}  // namespace undercroft
