#pragma once

#include "generators/level.h"

namespace undercroft {

/// A level that was built whole, and cut into chunks so that it is culled, uploaded and collided
/// with in the same way as an endless one.
class FiniteLevel final : public Level {
public:
    struct Parts {
        Layout layout;
        Chunks chunks;  ///< At least one.
        Start start;
        float roof_height = storey_height_m;
        Notices notices;
    };

    explicit FiniteLevel(Parts parts);

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return extent_; }
    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override;
    [[nodiscard]] Start start() const override { return parts_.start; }
    [[nodiscard]] float roof_height() const override { return parts_.roof_height; }
    [[nodiscard]] Layout layout(const ChunkRange& /*chunks*/) const override {
        return parts_.layout;
    }
    [[nodiscard]] Notices notices() const override { return parts_.notices; }

private:
    Parts parts_;
    ChunkRange extent_;
};

}  // namespace undercroft
