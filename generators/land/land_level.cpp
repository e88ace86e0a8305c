#include "generators/land/land_level.h"

#include <fmt/core.h>

#include "generators/land/overview.h"
#include "generators/level/timeline.h"

namespace undercroft {
namespace {

constexpr int start_samples = 65;
constexpr int map_samples = 129;

/// Over the highest sample of the overview, for trees and for peaks that it missed.
constexpr float headroom_m = 30;

/// The stages that shape the ground, in order.
constexpr std::array<std::pair<const char*, float StageShares::*>, 7> stages{{
    {"Noise", &StageShares::noise},
    {"Warp", &StageShares::warp},
    {"Coast", &StageShares::coast},
    {"Ridges", &StageShares::ridges},
    {"Sea", &StageShares::sea},
    {"Moisture", &StageShares::moisture},
    {"Biomes", &StageShares::biomes},
}};

StageShares shares_at(std::size_t current, float progress) {
    StageShares stage_shares;
    for (std::size_t stage = current; stage < stages.size(); ++stage) {
        stage_shares.*stages.at(stage).second = stage == current ? progress : 0;
    }
    return stage_shares;
}

}  // namespace

LandLevel::LandLevel(const LandParameters& parameters, Landscape::Square square, Seed seed,
                     std::shared_ptr<const Kit> kit, std::shared_ptr<const Earthworks> earthworks)
    : size_(square.size),
      sea_level_(parameters.sea_level),
      landscape_(parameters, seed, std::move(kit), square),
      earthworks_(std::move(earthworks)) {
    const int last = (size_ - 2) / ground_squares;
    streaming_.extent = {{0, 0}, {last, last}};

    const Overview overview(landscape_, earthworks_.get(), size_, start_samples);
    start_ = overview.find_start();
    traits_ = {.has_roof = false,
               .roof_height = std::max(overview.highest(), sea_level_) + headroom_m,
               .can_be_blocked = false};
    if (overview.highest() < sea_level_) {
        traits_.notices.push_back(fmt::format(
            "The sea covers the land, which reaches {:.0f} m. Lower sea_level, or raise height.",
            overview.highest()));
    }
}

std::shared_ptr<const Scene> LandLevel::build(ChunkCoord chunk, ChunkDetail /*detail*/) const {
    return std::make_shared<const Scene>(
        extent()->contains(chunk) ? landscape_.build_chunk(chunk, earthworks_.get()) : Scene{});
}

std::unique_ptr<Plan> LandLevel::plan(const ChunkRange& chunks) const {
    const GridRect samples =
        GridRect{GridPoint(chunks.first.x, chunks.first.z) * ground_squares,
                 GridPoint(chunks.last.x + 1, chunks.last.z + 1) * ground_squares + 1}
            .clipped({{0, 0}, {size_, size_}});
    return std::make_unique<LandPlan>(
        landscape_.plan(landscape_.heights({{}, samples}, earthworks_.get()), sea_level_));
}

std::vector<Level::Map> LandLevel::maps() const {
    return Overview(landscape_, earthworks_.get(), size_, map_samples).draw_maps();
}

void LandLevel::record(Timeline& timeline) const {
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        timeline.add_stage({.name = stages.at(stage).first, .draft = [this, stage](float progress) {
                                return draft(shares_at(stage, progress));
                            }});
    }
    timeline.add_building_stage("Rocks", 0.5F, {Role::rock});
    timeline.add_building_stage("Trees", 1.5F, {Role::tree});
    timeline.add_building_stage("Undergrowth", 0.7F, {Role::bush, Role::cover});
}

Chunks LandLevel::draft(const StageShares& stage_shares) const {
    std::map<ChunkCoord, Scene> scenes;
    float lowest = sea_level_;
    for (const ChunkCoord chunk : extent()->chunks()) {
        scenes[chunk] = landscape_.draft_chunk(chunk, earthworks_.get(), stage_shares);
        lowest = std::min(lowest, scenes[chunk].bounds.min.y - 2);
    }

    Chunks chunks;
    for (auto& [chunk, scene] : scenes) {
        scene.ground->sea_level = glm::mix(lowest, sea_level_, stage_shares.sea);
        chunks[chunk] = std::make_shared<const Scene>(std::move(scene));
    }
    return chunks;
}

}  // namespace undercroft
