#pragma once

#include "generators/landscape/landscape.h"
#include "generators/level.h"

namespace undercroft {

/// A whole plot, at so few samples that it costs about as much as a handful of chunks.
class Overview {
public:
    /// It has at most `most_samples` a side.
    Overview(const Landscape& landscape, int plot_size, int most_samples);

    [[nodiscard]] float lowest() const { return land_.heights[bottom_]; }
    [[nodiscard]] float highest() const { return land_.heights[peak_]; }

    /// Open, level, dry ground with a view of the highest peak, or the nearest thing to it.
    [[nodiscard]] Level::Start find_start() const;

    /// Height, moisture and biomes, with north up.
    [[nodiscard]] std::vector<Level::Map> draw_maps() const;

private:
    [[nodiscard]] glm::vec3 position(GridPoint point) const;
    [[nodiscard]] float appeal_of(GridPoint point) const;
    [[nodiscard]] float view_from(GridPoint point) const;

    int stride_;
    Land land_;
    GridPoint bottom_{};
    GridPoint peak_{};
};

}  // namespace undercroft
