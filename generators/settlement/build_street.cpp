#include "generators/settlement/build_street.h"

namespace undercroft {
namespace {

constexpr float steps_share = 0.16F;

/// How far toward the corner of its plot a thing stands, to be out of the way.
constexpr float corner_share = 0.72F;

bool is_open_water(const Plot& plot) {
    return plot.surface == Surface::water && !plot.has(1);
}

/// Steps take both halves of a face, and need a straight quay on each hand.
bool has_steps(const BuildingSite& site, const Side& side) {
    if (site.own().surface != Surface::street || site.plot(side.across).ornament ||
        !Random(side.edge.derive("steps")).chance(steps_share)) {
        return false;
    }
    for (const Quarter& quarter : site.quarters()) {
        for (const Side& half : quarter.sides) {
            if (half.across == side.across &&
                (!site.plot(half.beside).has(0) || !is_open_water(site.plot(half.diagonal)))) {
                return false;
            }
        }
    }
    return true;
}

/// The quarter of the same quad that a side faces, turned the same way.
Quad frame_beyond(const BuildingSite& site, const Side& side) {
    const glm::vec2 across = site.place(side.across);
    const glm::vec2 corner = (across + site.place(side.diagonal)) / 2.0F;
    return {side.frame[3], side.frame[2], side.is_right ? corner : across,
            side.is_right ? across : corner};
}

void build_waterside(const BuildingSite& site, const Side& side) {
    const Plot& across = site.plot(side.across);
    const bool is_bridge = site.own().surface == Surface::bridge;
    if (is_bridge && !across.has(0)) {
        site.bend(side.is_right ? Module::bridge_right : Module::bridge_left, side.frame, 0,
                  side.id);
    } else if (!is_bridge && (!across.has(0) || across.surface == Surface::bridge)) {
        site.bend(Module::quay, side.frame, 0, side.id);
    }

    if (site.own().has(1) || !is_open_water(across)) {
        return;
    }
    if (has_steps(site, side)) {
        site.bend(Module::steps, frame_beyond(site, side), 0, side.id);
    } else {
        site.bend(is_bridge ? Module::parapet : Module::railing, side.frame, 0, side.id);
    }
}

/// The quarter that is most shut in, by houses or by water.
const Quarter& nook_of(const BuildingSite& site) {
    const auto openness = [&](const Quarter& quarter) {
        const Side& side = quarter.sides[0];
        return int{site.plot(side.across).is_public()} + int{site.plot(side.beside).is_public()} +
               int{site.plot(side.diagonal).is_public()};
    };
    return *std::min_element(
        site.quarters().begin(), site.quarters().end(),
        [&](const Quarter& a, const Quarter& b) { return openness(a) < openness(b); });
}

void place_ornament(const BuildingSite& site, Module module) {
    Random random(site.id().derive("pose"));
    const glm::vec3 paint = pastels[1 + random.index(pastels.size() - 2)].linear();
    const glm::vec2 middle = site.middle();

    // It faces along the plot's side that has land beyond, or else any.
    float room = town_storey_m;
    glm::vec2 facing(0);
    for (const Quarter& quarter : site.quarters()) {
        const glm::vec2 way = quarter.frame[1] - middle;
        room = std::min(room, glm::length(way));
        facing = facing == glm::vec2(0) || site.plot(quarter.sides[1].across).has(0) ? way : facing;
    }
    const float size = std::min(room / 1.9F, 1.0F);

    if (module == Module::boat) {
        const float yaw = wrap_degrees(yaw_towards(facing) + random.uniform(80, 100));
        site.stand(module, at_height(middle - facing * 0.2F, town_sea_level), yaw, 1, paint);
    } else if (site.own().surface == Surface::street) {
        const Quarter& nook = nook_of(site);
        const glm::vec2 place = glm::mix(middle, nook.frame[2], corner_share);
        const float yaw =
            yaw_towards(nook.frame[0] + nook.frame[1] - nook.frame[2] - nook.frame[3]);
        site.stand(module, at_height(place, 0), yaw,
                   module == Module::lamp ? 1 : size * (module == Module::tree ? 0.8F : 1), paint);
    } else {
        const float growth = module == Module::tree ? random.uniform(0.85F, 1.3F) : size;
        site.stand(module, at_height(middle, 0), yaw_towards(facing), growth, paint);
    }
}

}  // namespace

void build_street(const BuildingSite& site) {
    const Plot& own = site.own();
    const Module paving = own.surface == Surface::square   ? Module::square
                          : own.surface == Surface::garden ? Module::lawn
                                                           : Module::paving;
    for (const Quarter& quarter : own.has(0) ? site.quarters() : std::span<const Quarter>()) {
        site.bend(paving, quarter.frame, 0, quarter.id);
        build_waterside(site, quarter.sides[0]);
        build_waterside(site, quarter.sides[1]);
    }
    if (own.ornament && own.ornament != Module::beacon) {
        place_ornament(site, *own.ornament);
    }
}

}  // namespace undercroft
