#include "generators/algorithms/quad_grid/lattice.h"

namespace undercroft {

std::vector<WidePoint> hexagons_over(WidePoint least, WidePoint greatest, int rings) {
    const std::int64_t side = std::int64_t{rings} * lattice_step;
    const WidePoint reach(position_of(WidePoint(side, 0)).x, position_of(WidePoint(0, side)).y);
    least -= reach;
    greatest += reach;

    // Columns are a side and a half apart, and each is half a hexagon further south than the last.
    const std::int64_t pitch = reach.x * 3 / 2;
    std::vector<WidePoint> centres;
    for (auto column = -floor_divide(-least.x, pitch); column * pitch <= greatest.x; ++column) {
        const std::int64_t shift = column * reach.y;
        for (auto row = -floor_divide(shift - least.y, 2 * reach.y);
             shift + row * 2 * reach.y <= greatest.y; ++row) {
            centres.push_back(WidePoint(column - row, column + 2 * row) * side);
        }
    }
    return centres;
}

}  // namespace undercroft
