#include "generators/settlement/districts.h"

#include "engine/core/heading.h"
#include "engine/core/quad.h"

namespace undercroft {
namespace {

constexpr std::int64_t island_spacing_m = 120;
constexpr std::int64_t block_spacing_m = 32;
constexpr float meander_m = 24;
constexpr float market_radius_m = 10;
constexpr float least_market_town_m = 45;

/// A narrower canal would slip between the faces of the grid.
constexpr float least_canal_m = 11;

/// As shares of the coast's radius.
constexpr float bay_distance = 0.72F;
constexpr float bay_radius = 0.46F;

std::int64_t row_pitch(std::int64_t spacing) {
    return spacing * 7 / 8;
}

float square_distance(WidePoint a, WidePoint b) {
    return glm::dot(glm::vec2(a - b), glm::vec2(a - b));
}

}  // namespace

bool Districts::Line::has_on_left(WidePoint point) const {
    return cross(to - from, point - from) < 0;
}

bool Districts::Line::spans(WidePoint point) const {
    return glm::dot(glm::vec2(point - from), glm::vec2(point - to)) < 0;
}

Districts::Line Districts::Coast::pier() const {
    const Heading out{seaward.x, seaward.y};
    return {out.turn(glm::vec2(0.55F * hand, 0.2F) * radius_m),
            out.turn(glm::vec2(0.14F * hand, 0.9F) * radius_m)};
}

Districts::Districts(float canals, Seed seed, std::optional<Coast> coast)
    : canals_(canals),
      coast_(coast),
      islands_{island_spacing_m, seed.derive("islands")},
      blocks_{block_spacing_m, seed.derive("blocks")},
      meander_x_({NoiseKind::perlin, 0.012F}, seed.derive("meander x")),
      meander_z_(meander_x_.fractal(), seed.derive("meander z")),
      breadth_({NoiseKind::perlin, 0.006F}, seed.derive("breadth")),
      height_bias_({NoiseKind::perlin, 0.016F}, seed.derive("stature")),
      waterside_({NoiseKind::perlin, 0.035F}, seed.derive("waterside")) {}

Districts::Place Districts::at(WidePoint point) const {
    const WidePoint block = blocks_.nearest(point)[0];
    Place place{.block = blocks_.seed.derive("use").derive(block.x, block.y),
                .height_bias = 0.5F + 0.6F * height_bias_.at(point),
                .waterside = waterside_.at(point)};
    if (coast_) {
        const float out = glm::length(glm::vec2(point)) / coast_->radius_m;
        place.height_bias = 0.5F * place.height_bias + 0.7F * (1 - out);
        place.is_central = coast_->radius_m > least_market_town_m &&
                           square_distance(point, coast_->seaward * (coast_->radius_m * -0.05F)) <
                               market_radius_m * market_radius_m;
        place.block = place.is_central ? blocks_.seed : place.block;
        if (is_at_sea(point)) {
            place.water = Water::sea;
            return place;
        }
    }

    // A canal runs where two islands are equally near. In a city, some open into lagoons.
    const WidePoint bent =
        point + WidePoint(glm::vec2(meander_x_.at(point), meander_z_.at(point)) * meander_m);
    const auto [own, other] = islands_.nearest(bent);
    const float to_middle = (square_distance(bent, other) - square_distance(bent, own)) /
                            (2 * std::sqrt(square_distance(own, other)));
    const float lagoon = coast_ ? 0 : 0.3F + 5 * std::max(breadth_.at(point), 0.0F);
    const float width = least_canal_m + canals_ * (canals_ * 8 + 12 * lagoon);
    const bool is_wet = canals_ > 0 && 2 * to_middle < std::min(width, 0.45F * island_spacing_m);
    place.water = is_wet ? Water::canal : Water::none;
    return place;
}

std::vector<Districts::Line> Districts::crossings_near(WidePoint point) const {
    std::vector<Line> lines;
    for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
        const WidePoint cell = islands_.cell_of(point) + WidePoint(step);
        const std::int64_t stagger = cell.y & 1;
        for (const WidePoint onward : {WidePoint(1, 0), {stagger, 1}, {stagger - 1, 1}}) {
            const Line line{islands_.site(cell), islands_.site(cell + onward)};
            if (line.spans(point)) {
                lines.push_back(line);
            }
        }
    }

    // The sea may have taken the bridges to the arms of a town's bay.
    if (coast_) {
        const Heading out{coast_->seaward.x, coast_->seaward.y};
        for (const float hand : {-1.0F, 1.0F}) {
            lines.push_back({out.turn(glm::vec2(0, -0.3F) * coast_->radius_m),
                             out.turn(glm::vec2(0.7F * hand, 0.4F) * coast_->radius_m)});
        }
    }
    return lines;
}

bool Districts::is_at_sea(WidePoint point) const {
    const glm::vec2 place = glm::vec2(point) / coast_->radius_m;
    const WidePoint scaled(place * 110.0F);
    const float wander = meander_x_.at(scaled) * 0.3F;
    return glm::length(place) > 0.95F + wander ||
           (coast_->has_harbour &&
            glm::distance(place, coast_->seaward * bay_distance) < bay_radius - wander * 0.3F);
}

WidePoint Districts::Sites::cell_of(WidePoint point) const {
    const std::int64_t row = floor_divide(point.y, row_pitch(spacing_m));
    return {floor_divide(point.x + spacing_m / 2 - (row & 1) * spacing_m / 2, spacing_m), row};
}

WidePoint Districts::Sites::site(WidePoint cell) const {
    const int jitter = static_cast<int>(spacing_m) * 2 / 7;
    Random random(seed.derive(cell.x, cell.y));
    const int x = random.between(-jitter, jitter);
    const int z = random.between(-jitter, jitter);
    return {cell.x * spacing_m + (cell.y & 1) * spacing_m / 2 + x,
            cell.y * row_pitch(spacing_m) + row_pitch(spacing_m) / 2 + z};
}

std::array<WidePoint, 2> Districts::Sites::nearest(WidePoint point) const {
    const WidePoint own = cell_of(point);
    std::array<WidePoint, 2> found{point + 9 * spacing_m, point + 9 * spacing_m};
    for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
        const WidePoint other = site(own + WidePoint(step));
        if (square_distance(point, other) < square_distance(point, found[0])) {
            found = {other, found[0]};
        } else if (square_distance(point, other) < square_distance(point, found[1])) {
            found[1] = other;
        }
    }
    return found;
}

}  // namespace undercroft
