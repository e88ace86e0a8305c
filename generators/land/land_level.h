#pragma once

#include "generators/land/landscape.h"
#include "generators/level/level.h"

namespace undercroft {

/// A finite square of open land, with its plants, its start, its maps and its timeline.
class LandLevel final : public Level {
public:
    /// Without earthworks, the land keeps the shape that the noise gives it.
    LandLevel(const LandParameters& parameters, Landscape::Square square, Seed seed,
              std::shared_ptr<const Kit> kit, std::shared_ptr<const Earthworks> earthworks = {});

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override;
    [[nodiscard]] Start start() const override { return start_; }
    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& chunks) const override;
    [[nodiscard]] std::vector<Map> maps() const override;
    void record(Timeline& timeline) const override;

private:
    /// The ground of every chunk, part made. The sea rises from under the lowest of it.
    [[nodiscard]] Chunks draft(const StageShares& stage_shares) const;

    int size_;
    float sea_level_;
    Landscape landscape_;
    std::shared_ptr<const Earthworks> earthworks_;
    Start start_;
};

}  // namespace undercroft
