#include "app/search/seed_study.h"

#include "app/search/chart.h"

namespace undercroft {

SeedStudy::SeedStudy(Blueprint blueprint, std::optional<ChunkRange> region)
    : blueprint_(std::move(blueprint)), all_edits_(blueprint_.recipe.edits), region_(region) {
    blueprint_.recipe.seed.clear();
    std::erase_if(blueprint_.recipe.edits, [](const Edit& it) {
        return std::holds_alternative<ObjectEdit>(it) || std::holds_alternative<WallBreak>(it);
    });
}

SeedResult SeedStudy::measure(std::uint64_t seed) const {
    const std::shared_ptr<const EditedLevel> level = level_for(seed);
    return {seed, level->plan(region_of(*level))->metrics(nullptr)};
}

SeedResult SeedStudy::examine(std::uint64_t seed, const Query& query) const {
    SeedResult specimen = measure(seed);
    if (query.wants_playable && query.accepts_metrics(specimen)) {
        const std::shared_ptr<const EditedLevel> level = level_for(seed)->with_edits(all_edits_);
        specimen.is_playable =
            Inspection(*level, *blueprint_.kit, region_of(*level)).faults().count() == 0;
    }
    return specimen;
}

Image SeedStudy::draw(std::uint64_t seed, int side) const {
    const std::shared_ptr<const EditedLevel> level = level_for(seed);
    return draw_overview(*level->plan(region_of(*level)), level->traits().floor_count, side);
}

std::shared_ptr<const EditedLevel> SeedStudy::level_for(std::uint64_t seed) const {
    Recipe recipe = blueprint_.recipe;
    recipe.seed = std::to_string(seed);
    return recipe.generate(blueprint_.kit);
}

ChunkRange SeedStudy::region_of(const EditedLevel& level) const {
    if (const std::optional<ChunkRange> chunks = level.extent() ? level.extent() : region_) {
        return *chunks;
    }
    return ChunkRange::around(ChunkCoord::containing(level.start().feet),
                              level.has_details() ? 6 : 1);
}

}  // namespace undercroft
