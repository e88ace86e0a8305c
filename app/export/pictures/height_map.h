#pragma once

#include <string>

#include "engine/core/sink.h"
#include "generators/land/land_plan.h"
#include "generators/recipe/recipe.h"

namespace undercroft {

/// A heightfield in 16 bits a sample, from the bottom of a range of heights to its top.
class HeightMap {
public:
    /// The land must outlive it. `range` holds all its heights.
    HeightMap(const LandPlan& land, glm::vec2 range);

    /// Little-endian, row by row from the north, with no header.
    void write_raw(const Sink& sink) const;

    /// Greyscale. It carries `describe`'s record, and the recipe, so it opens as its level.
    void write_png(const Sink& sink, const Recipe& recipe) const;

    /// What a reader needs to turn the numbers back into metres.
    [[nodiscard]] Value describe() const;

private:
    [[nodiscard]] std::vector<std::uint8_t> row_bytes(int row, bool is_big_endian) const;

    const LandPlan& field_;

    float lowest_;
    float highest_;
};

}  // namespace undercroft
