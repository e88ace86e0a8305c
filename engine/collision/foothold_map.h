#pragma once

#include <array>
#include <deque>

#include "engine/collision/walk_grid.h"

namespace undercroft {

/// A byte for each foothold, at first 0. Memory is taken only for the tiles that are written to.
///
/// Footholds over one another are a body's height apart at the least, so bands a little thinner
/// than that tell them apart.
class FootholdMap {
public:
    explicit FootholdMap(const GridRect& tiles) : first_(tiles, nullptr) {}

    static int band_of(float height) {
        constexpr float band_m = 1.75F;
        return static_cast<int>(std::floor(height / band_m + 0.5F));
    }

    [[nodiscard]] std::uint8_t get(GridPoint sample, int band) const {
        const Patch* const patch = find(WalkGrid::tile_of(sample), band);
        return patch != nullptr ? patch->values[offset_of(sample)] : 0;
    }

    void set(GridPoint sample, int band, std::uint8_t value) {
        const GridPoint tile = WalkGrid::tile_of(sample);
        Patch* patch = find(tile, band);
        if (patch == nullptr) {
            patch = &patches_.emplace_back(Patch{band, first_[tile], {}});
            first_[tile] = patch;
        }
        patch->values[offset_of(sample)] = value;
    }

    /// The value at a sample within `tolerance_m` of a height. The tolerance is under half a band.
    [[nodiscard]] std::uint8_t near(GridPoint sample, float height, float tolerance_m) const {
        const int low = band_of(height - tolerance_m);
        const int high = band_of(height + tolerance_m);
        const std::uint8_t value = get(sample, low);
        return value != 0 || high == low ? value : get(sample, high);
    }

private:
    static constexpr int side = WalkGrid::tile_samples;

    struct Patch {
        int band;
        Patch* next;  ///< Of the same tile.
        std::array<std::uint8_t, std::size_t{side} * side> values;
    };

    static std::size_t offset_of(GridPoint sample) {
        const int offset = (sample.y & (side - 1)) * side + (sample.x & (side - 1));
        return static_cast<std::size_t>(offset);
    }

    [[nodiscard]] Patch* find(GridPoint tile, int band) const {
        Patch* patch = first_.value_or(tile, nullptr);
        while (patch != nullptr && patch->band != band) {
            patch = patch->next;
        }
        return patch;
    }

    Grid<Patch*> first_;
    std::deque<Patch> patches_;
};

}  // namespace undercroft
