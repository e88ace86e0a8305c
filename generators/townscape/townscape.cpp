#include "generators/townscape/townscape.h"

#include <fmt/core.h>

#include <set>

#include "generators/townscape/aim.h"
#include "generators/townscape/build_house.h"
#include "generators/townscape/build_street.h"
#include "generators/townscape/outlook.h"
#include "generators/townscape/plan_of.h"
#include "generators/townscape/sea_bed.h"

namespace undercroft {
namespace {

constexpr int city_load_radius = 4;
constexpr float farthest_aim_m = 2000;

/// Gives wards with the edits made. It keeps the last, since neighbouring chunks share theirs.
class EditedWards {
public:
    EditedWards(const Wards& wards, std::span<const Edit> edits) : wards_(wards), edits_(edits) {}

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
    std::span<const Edit> edits_;
    std::shared_ptr<const Ward> planned_;
    Ward edited_;
};

class Townscape final : public Level {
public:
    Townscape(std::shared_ptr<const Wards> wards, Seed seed, std::shared_ptr<const Kit> kit)
        : wards_(std::move(wards)), seed_(seed), kit_(std::move(kit)), modules_(*kit_) {}

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return wards_->extent(); }
    [[nodiscard]] int load_radius() const override { return city_load_radius; }
    [[nodiscard]] bool has_roof() const override { return false; }
    [[nodiscard]] float roof_height() const override { return town_skyline_m; }
    void record(Timeline& timeline) const override { wards_->record(timeline); }

    [[nodiscard]] Start start() const override {
        return find_outlook(edited()({}), wards_->outlook());
    }

    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override {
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

    [[nodiscard]] Layout layout(const ChunkRange& chunks) const override {
        const ChunkCoord origin = extent() ? ChunkCoord{} : chunks.first;
        return {.origin = origin, .town = plan_of(extent().value_or(chunks), origin, edited())};
    }

    [[nodiscard]] Notices notices() const override {
        if (lost_.empty()) {
            return {};
        }
        const std::string others =
            lost_.size() > 1 ? fmt::format(", nor for {} more", lost_.size() - 1) : "";
        return {
            fmt::format("This grid has no plot for edits[{}]{}. Such edits are kept, and apply "
                        "again in a grid that has their plots.",
                        lost_.front(), others)};
    }

    [[nodiscard]] std::shared_ptr<const Level> with_edits(
        const std::vector<Edit>& edits) const override {
        const auto shared = static_cast<std::size_t>(
            std::mismatch(edits.begin(), edits.end(), edits_.begin(), edits_.end()).first -
            edits.begin());
        const auto level = std::make_shared<Townscape>(*this);
        level->edits_ = edits;
        std::erase_if(level->lost_, [&](std::size_t index) { return index >= shared; });
        for (std::size_t index = shared; index < edits.size(); ++index) {
            if (!wards_->has_plot(edits[index].plot)) {
                level->lost_.push_back(index);
            }
        }
        return level;
    }

    [[nodiscard]] std::vector<ChunkCoord> chunks_changed_by(
        const Edit& edit, const ChunkRange& among) const override {
        // Far from those, no ward is planned just to find that out.
        const WidePoint near = floor_divide(position_of(edit.plot), ticks_of({1, 1}).x);
        if (!among.padded(2).contains({near.x, near.y})) {
            return {};
        }
        const std::shared_ptr<const Ward> ward = wards_->ward_of({near.x, near.y});
        const std::optional<int> vertex = ward->grid->find(edit.plot);
        if (!vertex) {
            return {};
        }

        // A quay changes the sea bed too, round each plot that it makes a shore of.
        const ChunkCoord own = ward->grid->chunk_of(*vertex);
        const float reach = edit.storey == 0 ? shallows_m + ground_spacing_m : 0;
        std::set<ChunkCoord> changed;
        for (const QuadGrid::Wedge& wedge : ward->grid->wedges(*vertex)) {
            for (const glm::vec2 corner : ward->grid->place(wedge.corners, own)) {
                for (const GridPoint step :
                     GridRect::under(Rect{corner, corner}.grown(reach), chunk_size_m)) {
                    changed.insert({own.x + step.x, own.z + step.y});
                }
            }
        }
        return {changed.begin(), changed.end()};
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

    std::shared_ptr<const Wards> wards_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    Modules modules_;
    std::vector<Edit> edits_;
    std::vector<std::size_t> lost_;  ///< The edits that have no plot.
};

}  // namespace

std::shared_ptr<const Level> make_townscape(std::shared_ptr<const Wards> wards, Seed seed,
                                            std::shared_ptr<const Kit> kit) {
    return std::make_shared<const Townscape>(std::move(wards), seed, std::move(kit));
}

}  // namespace undercroft
