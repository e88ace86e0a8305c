#pragma once

#include "engine/core/setting.h"
#include "generators/level/edit.h"

namespace undercroft {

/// What the formats of several kinds of edit share. The readers throw `InputError`.

/// Up to 16 hexadecimal digits.
std::uint64_t read_id(const Setting& given);
std::string id_text(std::uint64_t id);

/// Exactly `count` whole numbers, each within `limit` of 0.
std::vector<std::int64_t> read_whole_numbers(const Setting& given, std::size_t count, double limit);

GridPoint read_point(const Setting& given);
Value point_value(GridPoint point);

/// One of `grid_steps`.
GridPoint read_step(const Setting& given);

}  // namespace undercroft
