#pragma once

#include "app/search/query.h"
#include "generators/level/inspection.h"
#include "generators/recipe/blueprint.h"

namespace undercroft {

/// One recipe under other seeds. It measures and draws their plans, which needs no chunk, and so is
/// quick. Any thread may use it. What it does throws `InputError` if the level cannot be made.
class SeedStudy {
public:
    /// An endless level is judged by `region`, or else by the chunks round its start.
    explicit SeedStudy(Blueprint blueprint, std::optional<ChunkRange> region = std::nullopt);

    [[nodiscard]] SeedResult measure(std::uint64_t seed) const;

    /// That, and if the query wants a playable seed and has nothing else against this one, whether
    /// it passes `check` with all of the recipe's edits. That builds the level, and is slow.
    [[nodiscard]] SeedResult examine(std::uint64_t seed, const Query& query) const;

    [[nodiscard]] Image draw(std::uint64_t seed, int side) const;

    /// Without the edits that are of one seed alone, and without a seed.
    [[nodiscard]] const Recipe& recipe() const { return blueprint_.recipe; }

private:
    [[nodiscard]] std::shared_ptr<const EditedLevel> level_for(std::uint64_t seed) const;
    [[nodiscard]] ChunkRange region_of(const EditedLevel& level) const;

    Blueprint blueprint_;
    Edits all_edits_;
    std::optional<ChunkRange> region_;
};

}  // namespace undercroft
