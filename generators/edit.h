#pragma once

#include <optional>
#include <vector>

#include "engine/core/colour.h"
#include "engine/core/setting.h"
#include "generators/quad_grid/lattice.h"

namespace undercroft {

/// Storey 0 is a plot's quay, and the storeys of its house count up from 1.
constexpr int max_storey = 15;

constexpr std::size_t max_edits = 50'000;

/// A block that the user added to a town, or took away. Edits apply in their order.
struct Edit {
    WidePoint plot{};  ///< A vertex of the grid, by its place on the lattice.
    int storey = 0;
    std::optional<Colour> colour;  ///< Nothing takes the block away. A quay's is black.

    bool operator==(const Edit&) const = default;
};

/// Throws `InputError`.
std::vector<Edit> read_edits(const Setting& list);
Value write_edits(const std::vector<Edit>& edits);

}  // namespace undercroft
