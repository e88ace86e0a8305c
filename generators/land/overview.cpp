#include "generators/land/overview.h"

#include "generators/land/hillshade.h"
#include "generators/land/paint.h"
#include "generators/land/ramp.h"
#include "generators/level/draw_image.h"

namespace undercroft {
namespace {

/// Trees at these distances or nearer hide the view, wholly or not at all.
constexpr float blind_m = 25;
constexpr float open_m = 110;

}  // namespace

Overview::Overview(const Landscape& landscape, const Earthworks* earthworks, int side_samples,
                   int most_samples)
    : landscape_(landscape),
      earthworks_(earthworks),
      stride_((side_samples - 2) / (most_samples - 1) + 1),
      land_(landscape.sample_land(
          {{}, GridRect{{0, 0}, GridPoint((side_samples - 1) / stride_ + 1)}.grown(1), stride_},
          earthworks)) {
    for (const GridPoint point : land_.samples.area()) {
        bottom_ = land_.heights[point] < lowest() ? point : bottom_;
        top_ = land_.heights[point] > highest() ? point : top_;
        is_cut_off_ = is_cut_off_ || (!land_.samples.area().grown(-1).contains(point) &&
                                      land_.heights[point] > land_.sea_level);
    }
    for (const GridPoint point : land_.samples.area()) {
        peak_ = prominence_of(point) > prominence_of(peak_) ? point : peak_;
    }
}

Level::Start Overview::find_start() const {
    GridPoint best = land_.samples.area().max / 2;
    float best_score = 0;
    for (const GridPoint point : land_.samples.area().grown(-1)) {
        // Each factor is at most 1, and costs more than the one before.
        float score = appeal_of(point);
        score *= score > best_score ? view_from(point) : 0;
        score *= score > best_score ? foreground_of(point) : 0;
        if (score > best_score) {
            best = point;
            best_score = score;
        }
    }
    const glm::vec3 feet = position(best);
    return {at_height(on_plan(feet), std::max(feet.y, land_.sea_level)), yaw_towards(peak_ - best)};
}

std::vector<Level::Map> Overview::draw_maps() const {
    const GridRect area = land_.samples.area();
    const auto height = [&](GridPoint point) {
        const float share =
            (land_.heights[point] - lowest()) / std::max(highest() - lowest(), 0.01F);
        return glm::vec3(share * share);
    };
    const auto moisture = [&](GridPoint point) {
        const bool is_dry = land_.heights[point] >= land_.sea_level;
        return moisture_colour(land_.samples[point].moisture) * (is_dry ? 1.3F : 0.3F);
    };
    const auto biomes = [&](GridPoint point) {
        const LandSample& sample = land_.samples[point];
        const float depth = land_.sea_level - land_.heights[point];
        const float relief = hillshade(sample.slope);
        return depth > 0 ? glm::mix(glm::vec3(0.08F, 0.42F, 0.5F), {0.01F, 0.06F, 0.2F},
                                    ramp(0, 8, depth))
                         : biome_colour(sample) * relief;
    };
    return {{"Height", "From black at the lowest point to white at the highest.",
             draw_image(area, height)},
            {"Moisture", "From dry, in ochre, to wet, in blue.", draw_image(area, moisture)},
            {"Biomes",
             "Beach is yellow, meadow light green, heath brown, forest dark green, taiga "
             "blue-green, jungle emerald, crag grey and snow white.",
             draw_image(area, biomes)}};
}

glm::vec3 Overview::position(GridPoint point) const {
    return at_height(glm::vec2(point * stride_) * ground_spacing_m, land_.heights[point]);
}

/// From 1 in the middle of the plot to 0 at its edges, if the land reaches them.
float Overview::centrality_of(GridPoint point) const {
    const glm::vec2 off =
        glm::abs(glm::vec2(point) / glm::vec2(land_.samples.area().max - 1) * 2.0F - 1.0F);
    return is_cut_off_ ? 1 - std::max(off.x, off.y) : 1;
}

/// A peak near the edge counts for less, since a view of it would show where the land is cut off.
float Overview::prominence_of(GridPoint point) const {
    return std::max(land_.heights[point] - land_.sea_level, 0.0F) *
           ramp(-0.1F, 0.6F, centrality_of(point));
}

/// From 0 to 1, and above 0 for all dry land.
float Overview::appeal_of(GridPoint point) const {
    const LandSample& sample = land_.samples[point];
    const glm::vec3 here = position(point);
    const float altitude = here.y - land_.sea_level;
    if (altitude < 0) {
        return 0;
    }

    // The peak looks best about 14 degrees up, and to the east, where the evening sun lights it.
    const glm::vec3 to_peak = position(peak_) - here;
    const float rise = to_peak.y / (glm::length(on_plan(to_peak)) + 1);
    const auto wish = [](float met) { return 0.05F + 0.95F * met; };
    return wish(sample.share(Biome::meadow) + 0.5F * sample.share(Biome::heath) +
                0.3F * sample.share(Biome::beach)) *
           wish(ramp(0.6F, 0.05F, glm::length(sample.slope))) *
           wish(ramp(0.25F, 0, std::abs(rise - 0.25F))) *
           wish(ramp(0, 3, altitude) * ramp(40, 5, altitude)) *
           wish(ramp(0.05F, 0.3F, centrality_of(point))) *
           wish(ramp(-1.6F, 0.3F, to_peak.x / (glm::length(to_peak) + 1)));
}

/// From 0 to 1: how clear of hills and trees the mountain is, from half way up. Water on the way to
/// it makes the view better.
float Overview::view_from(GridPoint point) const {
    const glm::vec3 eye = position(point) + glm::vec3(0, 2, 0);
    const glm::vec3 flank = at_height(on_plan(position(peak_)), (land_.heights[peak_] + eye.y) / 2);
    const int steps = std::max(std::abs(peak_.x - point.x), std::abs(peak_.y - point.y));
    float hidden = 0;
    bool sees_water = false;
    for (int step = 1; step < steps * 3 / 5; ++step) {
        const GridPoint over = point + (peak_ - point) * step / steps;
        const glm::vec3 sight =
            glm::mix(eye, flank, static_cast<float>(step) / static_cast<float>(steps));
        const LandSample& sample = land_.samples[over];
        const float range = glm::distance(eye, sight);
        hidden = std::max({hidden, sample.woods() * ramp(open_m, blind_m, range),
                           ramp(-0.1F, 0.04F, (land_.heights[over] - sight.y) / range)});
        sees_water = sees_water || (range < open_m && land_.heights[over] < land_.sea_level);
    }
    return (1 - 0.99F * hidden) * (sees_water ? 1 : 0.5F);
}

/// From 0 to 1: how clear the view is of the banks and hollows that lie between these samples.
float Overview::foreground_of(GridPoint point) const {
    constexpr int reach = 10;
    const Grid<float> heights =
        landscape_.heights({point * stride_, GridRect{{0, 0}, {1, 1}}.grown(reach)}, earthworks_);
    const Heading heading = Heading::from_yaw(yaw_towards(peak_ - point));
    float steepest = glm::length(surface_at(heights, {}).slope) * 0.4F;
    for (const GridPoint ahead : GridRect{{-1, 1}, {2, reach - 1}}) {
        const glm::vec2 place = heading.turn(glm::vec2(0.5F * static_cast<float>(ahead.x), 1)) *
                                (static_cast<float>(ahead.y) * ground_spacing_m);
        const float rise = surface_at(heights, place).height - heights[{0, 0}];
        steepest = std::max(steepest, rise / glm::length(place));
    }
    return 0.01F + 0.99F * ramp(0.45F, 0.1F, steepest);
}

}  // namespace undercroft
