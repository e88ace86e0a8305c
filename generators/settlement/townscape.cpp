#include "generators/settlement/townscape.h"

#include <set>

#include "generators/settlement/aim.h"
#include "generators/settlement/build_house.h"
#include "generators/settlement/build_street.h"
#include "generators/settlement/plan_of.h"
#include "generators/settlement/sea_bed.h"
#include "generators/settlement/town_start.h"

namespace undercroft {
namespace {

constexpr int city_load_radius = 4;
constexpr float farthest_aim_m = 2000;

/// Gives wards with the edits made. It keeps the last, since neighbouring chunks share theirs.
class EditedWards {
public:
    EditedWards(const Wards& wards, std::span<const BlockEdit> edits)
        : wards_(wards), edits_(edits) {}

    /// It lasts until the next call.
    const Ward& operator()(ChunkCoord chunk) {
        const std::shared_ptr<const Ward> planned = wards_.ward_of(chunk);
        if (planned != planned_ && !edits_.empty()) {
            edited_ = *planned;
            edited_.apply(edits_);
        }
        planned_ = planned;
        return edits_.empty() ? *planned_ : edited_;
    }

private:
    const Wards& wards_;
    std::span<const BlockEdit> edits_;
    std::shared_ptr<const Ward> planned_;
    Ward edited_;
};

class Townscape final : public Level, public BlockBuilding {
public:
    Townscape(std::shared_ptr<const Wards> wards, Seed seed, Rolls rolls,
              std::shared_ptr<const Kit> kit)
        : wards_(std::move(wards)), seed_(seed), kit_(std::move(kit)), modules_(*kit_, rolls) {
        streaming_ = {.extent = wards_->extent(), .load_radius = city_load_radius};
        traits_ = {.has_roof = false, .roof_height = town_skyline_m};
    }

    void record(Timeline& timeline) const override { wards_->record(timeline); }

    [[nodiscard]] Start start() const override {
        return find_town_start(edited()({}), wards_->start_hint());
    }

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override {
        Scene scene;
        if (!extent() || extent()->contains(chunk)) {
            EditedWards ward_of = edited();
            const Ward& ward = ward_of(chunk);
            for (const int vertex : ward.grid->vertices_in(chunk)) {
                const BuildingSite site(ward, vertex, chunk, modules_, seed_, scene);
                build_street(site);
                build_house(site);
            }
            scene.set_ground(sea_bed_of(ward, chunk));
        }
        return std::make_shared<const Scene>(std::move(scene));
    }

    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& chunks) const override {
        const ChunkCoord origin = extent() ? ChunkCoord{} : chunks.first;
        return std::make_unique<TownPlan>(plan_of(extent().value_or(chunks), origin, edited()));
    }

    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return lost_; }

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override {
        const auto level = std::make_shared<Townscape>(*this);
        level->edits_ = edits_of_kind<BlockEdit>(edits);
        const std::span<const BlockEdit> before = edits_;
        const std::span<const BlockEdit> after = level->edits_;
        const auto shared = static_cast<std::size_t>(
            std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first -
            after.begin());

        level->refusals_.resize(shared);
        for (const BlockEdit& edit : after.subspan(shared)) {
            level->refusals_.emplace_back(
                wards_->has_plot(edit.plot) ? "" : "This grid has no such plot.");
        }
        level->lost_.clear();
        list_lost<BlockEdit>(edits, level->refusals_, level->lost_);
        list_lost<WallBreak>(
            edits,
            std::vector<std::string>(edits.size() - after.size(), "This level has no cells."),
            level->lost_);

        for (const std::span<const BlockEdit> list : {before, after}) {
            for (std::size_t index = shared; changed != nullptr && index < list.size(); ++index) {
                add_chunks_changed_by(list[index], *changed);
            }
        }
        return level;
    }

    [[nodiscard]] Aim aim(const Ray& ray, const ChunkRange& chunks) const override {
        Aim found{.distance = farthest_aim_m};
        EditedWards ward_of = edited();
        for (const ChunkCoord chunk : chunks.chunks()) {
            if (may_meet(ray, chunk)) {
                aim_within(ward_of(chunk), chunk, ray, found);
            }
        }
        return found;
    }

private:
    [[nodiscard]] EditedWards edited() const { return {*wards_, edits_}; }

    void add_chunks_changed_by(const BlockEdit& edit, std::set<ChunkCoord>& changed) const {
        const WidePoint near = floor_divide(position_of(edit.plot), ticks_of({1, 1}).x);
        const std::shared_ptr<const Ward> ward = wards_->ward_of({near.x, near.y});
        const std::optional<int> vertex = ward->grid->find(edit.plot);
        if (!vertex) {
            return;
        }

        // A quay changes the sea bed too, round each plot that it makes a shore of.
        const ChunkCoord own = ward->grid->chunk_of(*vertex);
        const float reach = edit.storey == 0 ? shallows_m + ground_spacing_m : 0;
        for (const QuadGrid::Wedge& wedge : ward->grid->wedges(*vertex)) {
            for (const glm::vec2 corner : ward->grid->place(wedge.corners, own)) {
                for (const GridPoint step :
                     GridRect::under(Rect{corner, corner}.grown(reach), chunk_size_m)) {
                    changed.insert({own.x + step.x, own.z + step.y});
                }
            }
        }
    }

    std::shared_ptr<const Wards> wards_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    Modules modules_;
    std::vector<BlockEdit> edits_;
    std::vector<std::string> refusals_;  ///< For each. Empty if it applies.
    std::vector<LostEdit> lost_;
};

}  // namespace

std::shared_ptr<const Level> make_townscape(std::shared_ptr<const Wards> wards, Seed seed,
                                            Rolls rolls, std::shared_ptr<const Kit> kit) {
    return std::make_shared<const Townscape>(std::move(wards), seed, rolls, std::move(kit));
}

}  // namespace undercroft
