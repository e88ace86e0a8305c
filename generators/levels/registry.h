#pragma once

#include "generators/level/generator.h"

namespace undercroft {

/// Every generator. The first is the one that opens when none is named.
const std::vector<Generator>& generators();

std::vector<std::string> generator_names();

/// Throws an `InputError` that lists the generators if there is none of that name.
const Generator& find_generator(std::string_view name);

}  // namespace undercroft
