#pragma once

#include "generators/land/landscape.h"
#include "generators/level/level.h"

namespace undercroft {

/// A whole square of land, at so few samples that it costs about as much as a handful of chunks.
class Overview {
public:
    /// It has at most `most_samples` a side. The landscape, and the earthworks if there are any,
    /// must outlive it.
    Overview(const Landscape& landscape, const Earthworks* earthworks, int side_samples,
             int most_samples);

    [[nodiscard]] float lowest() const { return land_.heights[bottom_]; }
    [[nodiscard]] float highest() const { return land_.heights[top_]; }

    /// Open, level, dry ground with a view of a high peak, or the nearest thing to it.
    [[nodiscard]] Level::Start find_start() const;

    /// Height, moisture and biomes, with north up.
    [[nodiscard]] std::vector<Level::Map> draw_maps() const;

private:
    [[nodiscard]] glm::vec3 position(GridPoint point) const;
    [[nodiscard]] float centrality_of(GridPoint point) const;
    [[nodiscard]] float prominence_of(GridPoint point) const;
    [[nodiscard]] float appeal_of(GridPoint point) const;
    [[nodiscard]] float view_from(GridPoint point) const;
    [[nodiscard]] float foreground_of(GridPoint point) const;

    const Landscape& landscape_;
    const Earthworks* earthworks_;
    int stride_;
    Land land_;
    bool is_cut_off_ = false;
    GridPoint bottom_{};
    GridPoint top_{};
    GridPoint peak_{};  ///< The one that the start looks at.
};

}  // namespace undercroft
