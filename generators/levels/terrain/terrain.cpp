#include "generators/levels/terrain/terrain.h"

#include <fmt/core.h>

#include "generators/land/land_plan.h"
#include "generators/land/overview.h"
#include "generators/level/timeline.h"

namespace undercroft {
namespace {

constexpr int min_size = 16;
constexpr int max_size = 2049;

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

StageShares making_at(std::size_t current, float progress) {
    StageShares stage_shares;
    for (std::size_t stage = current; stage < stages.size(); ++stage) {
        stage_shares.*stages.at(stage).second = stage == current ? progress : 0;
    }
    return stage_shares;
}

class TerrainLevel final : public Level {
public:
    TerrainLevel(const TerrainParameters& parameters, Seed seed,
                 const std::shared_ptr<const Kit>& kit)
        : size_(parameters.size),
          sea_level_(parameters.land.sea_level),
          landscape_(parameters.land, seed, kit, {{size_, parameters.island}}),
          overview_(landscape_, size_, start_samples),
          start_(overview_.find_start(landscape_.relief())) {
        const int last = (size_ - 2) / ground_squares;
        streaming_.extent = {{0, 0}, {last, last}};
        traits_ = {.has_roof = false,
                   .roof_height = std::max(overview_.highest(), sea_level_) + headroom_m,
                   .can_be_blocked = false};
        if (overview_.highest() < sea_level_) {
            traits_.notices.push_back(
                fmt::format("The sea covers the land, which reaches {:.0f} m. Lower sea_level, or "
                            "raise height.",
                            overview_.highest()));
        }
    }

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override {
        return std::make_shared<const Scene>(
            extent()->contains(chunk) ? landscape_.build_chunk(chunk) : Scene{});
    }

    [[nodiscard]] Start start() const override { return start_; }

    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& chunks) const override {
        const GridRect samples =
            GridRect{GridPoint(chunks.first.x, chunks.first.z) * ground_squares,
                     GridPoint(chunks.last.x + 1, chunks.last.z + 1) * ground_squares + 1}
                .clipped({{0, 0}, {size_, size_}});
        return std::make_unique<LandPlan>(
            landscape_.plan(landscape_.relief().heights({{}, samples}), sea_level_));
    }

    [[nodiscard]] std::vector<Map> maps() const override {
        return Overview(landscape_, size_, map_samples).draw_maps();
    }

    void record(Timeline& timeline) const override {
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            timeline.add_stage(
                {.name = stages.at(stage).first, .draft = [this, stage](float progress) {
                     return draft(making_at(stage, progress));
                 }});
        }
        timeline.add_building_stage("Rocks", 0.5F, {Role::rock});
        timeline.add_building_stage("Trees", 1.5F, {Role::tree});
        timeline.add_building_stage("Undergrowth", 0.7F, {Role::bush, Role::cover});
    }

private:
    /// The sea rises from under the lowest ground.
    [[nodiscard]] Chunks draft(const StageShares& stage_shares) const {
        std::map<ChunkCoord, Scene> scenes;
        float lowest = sea_level_;
        for (const ChunkCoord chunk : extent()->chunks()) {
            scenes[chunk] = landscape_.draft_chunk(chunk, stage_shares);
            lowest = std::min(lowest, scenes[chunk].bounds.min.y - 2);
        }

        Chunks chunks;
        for (auto& [chunk, scene] : scenes) {
            scene.ground->sea_level = glm::mix(lowest, sea_level_, stage_shares.sea);
            chunks[chunk] = std::make_shared<const Scene>(std::move(scene));
        }
        return chunks;
    }

    int size_;
    float sea_level_;
    Landscape landscape_;
    Overview overview_;
    Start start_;
};

const ParameterTable<TerrainParameters>& terrain_table() {
    using P = TerrainParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("size", &P::size, min_size, max_size, "samples",
                     "Along each side. Samples are 2 m apart.")
            .flag("island", &P::island,
                  "Sink the land into the sea on all sides. Otherwise it is cut off square.")
            .include(&P::land, land_table());
    return table;
}

std::vector<Preset> terrain_presets() {
    return {
        {"classic", "One octave of plain Perlin noise, on 64 x 64 samples.",
         Value::record({{"size", 64},
                        {"island", false},
                        {"frequency", 0.1},
                        {"height", 15},
                        {"octaves", 1},
                        {"warp", 0},
                        {"ridges", 0},
                        {"plains", 0},
                        {"sea_level", -6}}),
         "1"},
        {"highlands", "A cold, wooded stretch of mainland, with lochs.",
         Value::record({{"size", 513},
                        {"island", false},
                        {"frequency", 0.005},
                        {"height", 130},
                        {"temperature", 14},
                        {"moisture", 0.54}}),
         "2"},
        {"tropics", "A low, hot island of palms, ringed by cays.",
         Value::record({{"frequency", 0.016},
                        {"height", 55},
                        {"gain", 0.4},
                        {"sea_level", 2},
                        {"warp", 0.8},
                        {"ridges", 0.6},
                        {"temperature", 34}}),
         "2", Value::record({{"time_of_day", 11}})},
    };
}

}  // namespace

std::shared_ptr<const Level> generate_terrain(const TerrainParameters& parameters, Seed seed,
                                              const std::shared_ptr<const Kit>& kit) {
    return std::make_shared<const TerrainLevel>(parameters, seed.derive("landscape"), kit);
}

Generator terrain_generator() {
    return Generator{.name = "terrain",
                     .summary = "A landscape from noise, with seas, mountains and forests.",
                     .own_kit = "nature",
                     .presets = terrain_presets()}
        .bound_to(terrain_table(), generate_terrain);
}

}  // namespace undercroft
