#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/coordinates.h"
#include "generators/kit/import/guesses.h"
#include "generators/kit/manifest/piece_reader.h"

namespace undercroft {
namespace {

float median(std::vector<float> values) {
    std::sort(values.begin(), values.end());
    return values[(values.size() - 1) / 2];
}

/// A scale that is nearly a round one is taken to be that.
float snapped(float scale) {
    for (const float round : {0.01F, 0.1F, 0.4F, 0.5F, 1.0F, 2.0F, 4.0F}) {
        scale = is_about(scale, round, 0.015F) ? round : scale;
    }
    return std::clamp(rounded_scale(scale), min_scale, max_scale);
}

/// The heights of what must be about a storey high.
std::vector<float> storey_heights(const Candidates& all, float at_least) {
    std::vector<float> doorways;
    std::vector<float> others;
    for (const Candidate& it : all) {
        const glm::vec3 size = it.size();
        if (!it.is_open() || it.name.prop_defaults() != nullptr || size.y < at_least) {
            continue;
        }
        if (it.name.means(Meaning::opening)) {
            Candidate turned = it;
            turned.lay_along_x();
            const bool is_frame = is_doorway_shaped(turned);
            (is_frame ? doorways : others)
                .push_back(size.y * (is_frame || it.name.means(Meaning::wall) ? 1 : 1.25F));
        } else if (it.name.means(Meaning::pillar)) {
            others.push_back(size.y);
        }
    }
    return doorways.empty() ? others : doorways;
}

/// For a kit with no masonry: metres, unless its things are far from their usual heights.
GuessedScale scale_by_contents(const Candidates& all) {
    constexpr float tree_m = 9;
    constexpr float usual_share = 0.8F;
    std::vector<float> scales;
    for (const Candidate& it : all) {
        const glm::vec3 size = it.size();
        if (!it.is_open() || size.y <= 0) {
            continue;
        }
        if (it.name.prop_defaults() != nullptr) {
            scales.push_back(usual_share * it.name.prop_defaults()->tallest_m / size.y);
        } else if (it.name.means(Meaning::tree)) {
            scales.push_back(tree_m / size.y);
        }
    }
    if (scales.empty() || is_about(median(scales), 1, 0.5F)) {
        return {1, "nothing says otherwise"};
    }
    return {snapped(median(scales)), "that gives things their usual heights"};
}

}  // namespace

bool guess_z_up(const Candidates& all) {
    int votes = 0;
    for (const Candidate& it : all) {
        const glm::vec3 size = it.size();
        const auto is_thin = [&](int axis) {
            return size[axis] < 0.4F * std::min(size.x, size[3 - axis]);
        };
        const auto is_long = [&](int axis) {
            return size[axis] > 1.6F * std::max(size.x, size[3 - axis]);
        };
        if (!it.is_open() || it.name.prop_defaults() != nullptr ||
            it.name.means(Meaning::junction)) {
            continue;
        }
        if (it.name.means(Meaning::wall) || it.name.means(Meaning::opening)) {
            votes += (is_thin(1) ? 1 : 0) - (is_thin(2) ? 1 : 0);
        } else if (it.name.means(Meaning::floor)) {
            votes += (is_thin(2) ? 1 : 0) - (is_thin(1) ? 1 : 0);
        } else if (it.name.means(Meaning::pillar) || it.name.means(Meaning::tree)) {
            votes += (is_long(2) ? 1 : 0) - (is_long(1) ? 1 : 0);
        }
    }
    return votes > 0;
}

GuessedScale guess_scale(const Candidates& all) {
    if (const Candidate* const wall = find_main(all, Role::wall)) {
        // Walls may be laid in courses. Doorways and pillars say how many, or else its proportions.
        const glm::vec3 size = wall->size();
        const std::vector<float> heights = storey_heights(all, size.y * 0.6F);
        const float storey = heights.empty() ? size.x : median(heights);
        const float courses = std::clamp(std::floor(storey / size.y + 0.35F), 1.0F, 8.0F);
        return {snapped(storey_height_m / (courses * size.y)),
                courses == 1 ? fmt::format("{} is taken to be a storey high", wall->label)
                             : fmt::format("a storey is taken to be {} courses of {}", courses,
                                           wall->label)};
    }
    if (const std::vector<float> heights = storey_heights(all, 1e-9F); !heights.empty()) {
        return {snapped(storey_height_m / median(heights)),
                "its doorways or pillars are taken to be a storey high"};
    }
    float widest = 0;
    for (const Candidate& it : all) {
        widest = it.is_open_for(Meaning::floor) && is_tile_shaped(it)
                     ? std::max(widest, it.size().x)
                     : widest;
    }
    return widest > 0 ? GuessedScale{snapped(cell_size_m / widest),
                                     "its widest floor is taken to be a cell"}
                      : scale_by_contents(all);
}

}  // namespace undercroft
