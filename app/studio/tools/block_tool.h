#pragma once

#include "app/studio/studio.h"
#include "generators/settlement/block_building.h"

namespace undercroft {

/// Builds on a town.
class BlockTool {
public:
    explicit BlockTool(Studio& studio) : studio_(studio) {}

    /// Finds the blocks along a ray, or none.
    void point(const std::optional<Ray>& ray) {
        const LoadedLevel& shown = studio_.shown();
        const bool is_finished = shown.recipe.look.timeline == 1 || !shown.level->extent();
        const auto* const town = shown.level->as<BlockBuilding>();
        aim_ = town != nullptr && ray && studio_.live.takes_edits() && is_finished &&
                       !shown.chunks.resident().empty()
                   ? town->aim(*ray, range_of(shown.chunks.resident()))
                   : Aim{};
    }
    [[nodiscard]] const Aim& aim() const { return aim_; }

    /// These act where it was last pointed.
    void add() {
        if (const std::optional<Aim::Block> block = std::exchange(aim_, {}).add) {
            studio_.live.add_edit(
                BlockEdit{block->plot, block->storey, block->storey > 0 ? paint : Colour{}});
        }
    }
    void remove() {
        if (const std::optional<Aim::Block> block = std::exchange(aim_, {}).remove) {
            studio_.live.add_edit(BlockEdit{block->plot, block->storey});
        }
    }

    Colour paint{0xEE9484};  ///< Of the next block.

private:
    Studio& studio_;
    Aim aim_;
};

}  // namespace undercroft
