#include "generators/townscape/townscape.h"

#include <fmt/core.h>

#include <set>

#include "generators/townscape/aim.h"
#include "generators/townscape/build_house.h"
#include "generators/townscape/build_street.h"
#include "generators/townscape/sea_bed.h"

namespace undercroft {
namespace {

constexpr int city_load_radius = 4;
constexpr float farthest_aim_m = 2000;

class Townscape final : public Level {
public:
    Townscape(std::shared_ptr<const Wards> wards, Seed seed, std::shared_ptr<const Kit> kit)
        : wards_(std::move(wards)), seed_(seed), kit_(std::move(kit)), modules_(*kit_) {}

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return wards_->extent(); }
    [[nodiscard]] int load_radius() const override { return city_load_radius; }
    [[nodiscard]] Start start() const override { return wards_->start(); }
    [[nodiscard]] bool has_roof() const override { return false; }
    [[nodiscard]] float roof_height() const override { return foot_of_storey(max_storey + 3); }
    void record(Timeline& timeline) const override { wards_->record(timeline); }

    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override {
        Scene scene;
        if (!extent() || extent()->contains(chunk)) {
            const std::shared_ptr<const Ward> ward = edited_ward_of(chunk);
            for (const int vertex : plots_in(*ward->grid, chunk)) {
                const Site site(*ward, vertex, chunk, modules_, seed_, scene);
                build_street(site);
                build_house(site);
            }
            scene.set_ground(sea_bed_of(*ward, chunk));
        }
        return std::make_shared<const Scene>(std::move(scene));
    }

    /// A vertex is known by its place as well as by its name. So if two wards ever disagreed, the
    /// mesh would have a crack for `check` to find.
    [[nodiscard]] Layout layout(const ChunkRange& chunks) const override {
        const ChunkRange range = extent().value_or(chunks);
        Layout layout{.origin = extent() ? ChunkCoord{} : range.first};
        TownPlan& plan = layout.town.emplace();
        std::map<std::tuple<std::int64_t, std::int64_t, float, float>, int> known;
        std::set<QuadGrid::Corners> quads;

        for (const ChunkCoord chunk : range.chunks()) {
            const std::shared_ptr<const Ward> ward = edited_ward_of(chunk);
            const auto index_of = [&](int vertex) {
                const WidePoint id = ward->grid->id(vertex);
                const glm::vec2 place = ward->grid->place(vertex, layout.origin);
                const auto [entry, is_new] =
                    known.try_emplace({id.x, id.y, place.x, place.y}, std::ssize(known));
                if (const Plot& plot = ward->plots[vertex]; is_new) {
                    plan.plots.push_back(
                        {place, id, plot.surface, plot.storeys,
                         plot.is_public() && (plot.surface != Surface::square || !plot.ornament),
                         ward->grid->is_boundary(vertex)});
                }
                return entry->second;
            };
            for (const int vertex : plots_in(*ward->grid, chunk)) {
                for (const QuadGrid::Wedge& wedge : ward->grid->wedges(vertex)) {
                    QuadGrid::Corners quad{};
                    std::transform(wedge.corners.begin(), wedge.corners.end(), quad.begin(),
                                   index_of);
                    quads.insert(starting_at(
                        quad, std::min_element(quad.begin(), quad.end()) - quad.begin()));
                }
            }
        }
        plan.quads.assign(quads.begin(), quads.end());
        return layout;
    }

    [[nodiscard]] Notices notices() const override {
        const auto lost = std::count_if(edits_.begin(), edits_.end(), [&](const Edit& edit) {
            return !wards_->has_plot(edit.plot);
        });
        if (lost == 0) {
            return {};
        }
        return {
            fmt::format("{} of the edits are on plots that this grid lacks. They are kept, and "
                        "will apply again where it has them.",
                        lost)};
    }

    [[nodiscard]] std::shared_ptr<const Level> with_edits(
        const std::vector<Edit>& edits) const override {
        auto edited = std::make_shared<Townscape>(*this);
        edited->edits_ = edits;
        return edited;
    }

    [[nodiscard]] std::vector<ChunkCoord> chunks_changed_by(const Edit& edit) const override {
        const WidePoint near = floor_divide(position_of(edit.plot), ticks_of({1, 1}).x);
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
        for (const ChunkCoord chunk : chunks.chunks()) {
            const Bounds box{at_height(glm::vec2(-plot_reach_m), town_sea_level - 1),
                             at_height(glm::vec2(chunk_size_m + plot_reach_m), roof_height())};
            if (passes_through(box, glm::vec3(ray.origin - chunk.corner()), ray.direction)) {
                aim_within(*edited_ward_of(chunk), chunk, ray, found);
            }
        }
        return found;
    }

private:
    static bool passes_through(const Bounds& box, glm::vec3 from, glm::vec3 way) {
        const glm::vec3 per_metre =
            1.0F / glm::mix(way, glm::vec3(1e-9F), glm::equal(way, glm::vec3(0)));
        const glm::vec3 enters =
            glm::min((box.min - from) * per_metre, (box.max - from) * per_metre);
        const glm::vec3 leaves =
            glm::max((box.min - from) * per_metre, (box.max - from) * per_metre);
        return std::max({enters.x, enters.y, enters.z, 0.0F}) <=
               std::min({leaves.x, leaves.y, leaves.z});
    }

    /// From north to south on the lattice, which is the same order in any ward.
    static std::vector<int> plots_in(const QuadGrid& grid, ChunkCoord chunk) {
        std::vector<int> found;
        for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
            if (grid.chunk_of(vertex) == chunk) {
                found.push_back(vertex);
            }
        }
        std::sort(found.begin(), found.end(), [&](int a, int b) {
            return std::pair(grid.lattice(a).y, grid.lattice(a).x) <
                   std::pair(grid.lattice(b).y, grid.lattice(b).x);
        });
        return found;
    }

    [[nodiscard]] std::shared_ptr<const Ward> edited_ward_of(ChunkCoord chunk) const {
        std::shared_ptr<const Ward> planned = wards_->ward_of(chunk);
        if (edits_.empty()) {
            return planned;
        }
        const auto ward = std::make_shared<Ward>(*planned);
        ward->apply(edits_);
        return ward;
    }

    std::shared_ptr<const Wards> wards_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    Modules modules_;
    std::vector<Edit> edits_;
};

}  // namespace

std::shared_ptr<const Level> make_townscape(std::shared_ptr<const Wards> wards, Seed seed,
                                            std::shared_ptr<const Kit> kit) {
    return std::make_shared<const Townscape>(std::move(wards), seed, std::move(kit));
}

Level::Start find_outlook(const Ward& ward, glm::vec2 near, glm::vec2 subject) {
    const QuadGrid& grid = *ward.grid;
    Level::Start start{at_height(near, 0)};
    float least = std::numeric_limits<float>::max();
    for (int vertex = 0; vertex < grid.vertex_count(); ++vertex) {
        const Plot& plot = ward.plots[vertex];
        if (!plot.is_public() || plot.storeys != 0 || plot.ornament) {
            continue;
        }
        const glm::vec2 place = grid.place(vertex);
        const glm::vec2 wanted = glm::normalize(subject - place + 0.01F);
        for (const QuadGrid::Wedge& wedge : grid.wedges(vertex)) {
            const Plot& ahead = ward.plots[wedge.corners[1]];
            const glm::vec2 way = glm::normalize(grid.place(wedge.corners[1]) - place);
            const float cost = glm::distance(place, near) - 12 * glm::dot(way, wanted) +
                               (plot.surface == Surface::bridge ? 0 : 25) +
                               (ahead.has(0) || ahead.has(1) ? 60 : 0) + (ahead.has(1) ? 60 : 0);
            if (cost < least) {
                least = cost;
                start = {at_height(place, 0), yaw_towards(way + wanted)};
            }
        }
    }
    return start;
}

}  // namespace undercroft
