#pragma once

#include "app/commands/arguments.h"

namespace undercroft {

struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    /// So that no random seed is drawn and announced.
    [[nodiscard]] Arguments with_first(Arguments arguments) const {
        arguments.seed = std::to_string(first);
        return arguments;
    }
};

/// From --seeds, which is given. Throws `InputError`.
SeedRange read_seeds(const Arguments& arguments);

}  // namespace undercroft
