#pragma once

#include "engine/core/vectors.h"

namespace undercroft {

/// Chooses how much of the window's resolution to draw, so that a slow renderer keeps moving.
class ResolutionScale {
public:
    /// Takes in how long a frame took to draw at the present scale.
    void learn(double draw_ms);

    [[nodiscard]] glm::ivec2 apply(glm::ivec2 size) const {
        return glm::max(size * eighths_ / whole, 1);
    }
    [[nodiscard]] bool is_full() const { return eighths_ == whole; }

private:
    static constexpr int whole = 8;

    int eighths_ = whole;
    int leaning_ = 0;  ///< How many frames in a row have asked for more, or if negative for less.
};

}  // namespace undercroft
