#pragma once

#include "app/search/query.h"
#include "generators/checking/check.h"
#include "library/blueprint.h"

namespace undercroft {

/// A verdict's metrics by name, as `check` prints them.
Value metrics_record(const Verdict& verdict);

/// One recipe under other seeds. It measures and draws their plans, and builds no chunk, so it is
/// quick. Any thread may use it. What it does throws `InputError` if the level cannot be made.
class SeedStudy {
public:
    /// An endless level is judged by `region`, or else by the chunks round its start.
    explicit SeedStudy(Blueprint blueprint, std::optional<ChunkRange> region = std::nullopt);

    [[nodiscard]] Specimen measure(std::uint64_t seed) const;
    [[nodiscard]] Image draw(std::uint64_t seed, int side) const;

    /// Without the edits that are of one seed alone, and without a seed.
    [[nodiscard]] const Recipe& recipe() const { return blueprint_.recipe; }

private:
    [[nodiscard]] std::shared_ptr<const Level> level_for(std::uint64_t seed) const;
    [[nodiscard]] Layout plan_of(const Level& level) const;

    Blueprint blueprint_;
    std::optional<ChunkRange> region_;
};

}  // namespace undercroft
