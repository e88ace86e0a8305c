#include "app/search/seed_study.h"

#include "app/level/figures.h"
#include "app/search/chart.h"

namespace undercroft {
namespace {

/// A lone room has no plan, and is built whole anyway.
Value count_pieces(const Level& level, const Kit& kit) {
    std::size_t lights = 0;
    int props = 0;
    for (const ChunkCoord chunk : level.extent().value().chunks()) {
        const std::shared_ptr<const Scene> scene = level.build_chunk(chunk);
        lights += scene->lights.size();
        for (const Instance& instance : scene->instances) {
            props += kit.pieces[instance.piece].role == Role::prop ? 1 : 0;
        }
    }
    return Value::record({{"props", props}, {"lights", lights}});
}

}  // namespace

Value metrics_record(const Verdict& verdict) {
    if (const std::optional<LandMetrics>& land = verdict.land) {
        Value record = Value::record({{"lowest_m", to_hundredths(land->lowest_m)},
                                      {"highest_m", to_hundredths(land->highest_m)},
                                      {"dry_share", to_hundredths(land->dry_share)},
                                      {"trees", land->trees}});
        if (const std::optional<WorldMetrics>& world = verdict.world) {
            record.set("sites", world->sites);
            record.set("entrances", world->entrances);
            record.set("roads", world->roads);
            record.set("bridges", world->bridges);
            record.set("rooms", verdict.metrics.rooms);
        }
        return record;
    }
    if (const std::optional<TownMetrics>& town = verdict.town) {
        return Value::record({{"quads", town->quads},
                              {"houses", town->houses},
                              {"streets", town->streets},
                              {"bridges", town->bridges},
                              {"highest_storey", town->highest_storey}});
    }
    const Metrics& it = verdict.metrics;
    return Value::record({{"floors", it.floors},
                          {"rooms", it.rooms},
                          {"loops", it.loops},
                          {"dead_ends", it.dead_ends},
                          {"locks", it.locks},
                          {"secrets", it.secrets},
                          {"chests", it.chests},
                          {"main_path_m", it.main_path_m}});
}

SeedStudy::SeedStudy(Blueprint blueprint, std::optional<ChunkRange> region)
    : blueprint_(std::move(blueprint)), all_edits_(blueprint_.recipe.edits), region_(region) {
    blueprint_.recipe.seed.clear();
    std::erase_if(blueprint_.recipe.edits, [](const Edit& it) {
        return std::holds_alternative<ObjectEdit>(it) || std::holds_alternative<WallBreak>(it);
    });
}

Specimen SeedStudy::measure(std::uint64_t seed) const {
    const std::shared_ptr<const Level> level = level_for(seed);
    const Subject subject{*blueprint_.kit, {}, {}, plan_of(*level)};
    const Layout& plan = subject.layout;
    if (plan.floors.empty() && !plan.heightfield && !plan.town) {
        return {seed, count_pieces(*level, *blueprint_.kit)};
    }

    Verdict verdict{.metrics = undercroft::measure(plan)};
    verdict.land = plan.heightfield ? std::optional(measure_land(subject)) : std::nullopt;
    verdict.town = plan.town ? std::optional(measure_town(*plan.town)) : std::nullopt;
    verdict.world = level->atlas() != nullptr ? std::optional(measure_world(plan)) : std::nullopt;
    Value metrics = metrics_record(verdict);
    metrics.erase("trees");
    return {seed, std::move(metrics)};
}

Specimen SeedStudy::examine(std::uint64_t seed, const Query& query) const {
    Specimen specimen = measure(seed);
    if (query.wants_playable && query.accepts_metrics(specimen)) {
        const std::shared_ptr<const Level> level = level_for(seed)->with_edits(all_edits_);
        specimen.is_playable =
            check_level(Subject::of(*level, *blueprint_.kit, region_of(*level))).passes();
    }
    return specimen;
}

Image SeedStudy::draw(std::uint64_t seed, int side) const {
    const std::shared_ptr<const Level> level = level_for(seed);
    return draw_overview(*level, *blueprint_.kit, plan_of(*level), side);
}

std::shared_ptr<const Level> SeedStudy::level_for(std::uint64_t seed) const {
    Recipe recipe = blueprint_.recipe;
    recipe.seed = std::to_string(seed);
    return recipe.generate(blueprint_.kit);
}

ChunkRange SeedStudy::region_of(const Level& level) const {
    if (const std::optional<ChunkRange> chunks = level.extent() ? level.extent() : region_) {
        return *chunks;
    }
    return ChunkRange::around(ChunkCoord::containing(level.start().feet),
                              level.atlas() != nullptr ? 6 : 1);
}

}  // namespace undercroft
