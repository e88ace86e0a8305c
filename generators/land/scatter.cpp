#include "generators/land/scatter.h"

#include <numeric>

#include "generators/algorithms/poisson_disk.h"
#include "generators/land/paint.h"
#include "generators/land/ramp.h"

namespace undercroft {
namespace {

constexpr float rock_spacing_m = 7;
constexpr float bush_spacing_m = 3.5F;
constexpr float cover_spacing_m = 1.3F;

/// A thing keeps clear of those of earlier roles as far as this, which is where the land ends.
constexpr float clearing_m = (scatter_margin - 1) * ground_spacing_m;

constexpr Rect chunk_area{glm::vec2(0), glm::vec2(chunk_size_m)};

/// Points by cell, to look up those near a place.
class NeighbourGrid {
public:
    NeighbourGrid(const Rect& area, float reach)
        : reach_(reach), last_(GridRect::under(area, reach).grown(1), -1) {}

    void add(glm::vec2 point) {
        int& last = last_[cell_holding(point, reach_)];
        entries_.push_back({point, last});
        last = static_cast<int>(entries_.size()) - 1;
    }

    /// Calls `visit(index, distance)` for at least those within reach, by the order of adding.
    template <typename Visit>
    void around(glm::vec2 point, Visit visit) const {
        const GridPoint centre = cell_holding(point, reach_);
        for (const GridPoint cell : GridRect{centre - 1, centre + 2}) {
            for (int i = last_[cell]; i >= 0; i = entries_[i].earlier) {
                visit(static_cast<std::size_t>(i), glm::distance(point, entries_[i].point));
            }
        }
    }

private:
    struct Entry {
        glm::vec2 point;
        int earlier;
    };

    float reach_;
    Grid<int> last_;
    std::vector<Entry> entries_;
};

const LandSample& sample_near(const Land& land, glm::vec2 point) {
    return land.samples[cell_holding(point + ground_spacing_m / 2, ground_spacing_m)];
}

/// Blended between the four samples round a point.
float clearance_at(const Land& land, glm::vec2 point) {
    const GridPoint first = cell_holding(point, ground_spacing_m);
    const glm::vec2 within = point / ground_spacing_m - glm::vec2(first);
    const auto along_row = [&](GridPoint from) {
        return glm::mix(land.samples[from].wear.room_m,
                        land.samples[from + GridPoint(1, 0)].wear.room_m, within.x);
    };
    return glm::mix(along_row(first), along_row(first + GridPoint(0, 1)), within.y);
}

/// How far a role keeps from roads and buildings.
float clearance_for(Role role) {
    return role == Role::cover ? 0.3F : role == Role::bush ? 1.6F : 3.5F;
}

/// The chance that a species takes a site, if no other wants it. Each is thickest at other values
/// of the grove noise, and its patches leave its average about the same.
float claim_of(const Species& species, std::size_t index, const LandSample& sample) {
    constexpr float golden_ratio = 0.618034F;
    const float phase = 4 + sample.grove * 0.9F + static_cast<float>(index) * golden_ratio;
    const float off_centre = std::abs(phase - static_cast<float>(static_cast<int>(phase)) - 0.5F);
    return std::inner_product(sample.biomes.begin(), sample.biomes.end(), species.habitat.begin(),
                              0.0F) *
           glm::mix(1.0F, 4 * ramp(0.22F, 0.03F, off_centre), species.patchiness);
}

Instance plant(const PoissonSite& site, PieceIndex piece, const Species& species, Random& random) {
    const float yaw = wrap_degrees(random.uniform(0, 360));
    const float size = 1 + species.variety * random.uniform(-1, 1);
    const float stretch = random.uniform(0.9F, 1.12F);
    return {site.id.bits(), piece, at_height(site.position, 0), yaw,
            glm::vec3(1, stretch, 1) * size};
}

/// The height at which a piece's foot meets the ground all round, if it can stand there at all.
std::optional<float> seat(const Instance& instance, const Piece& piece, const Land& land,
                          const Rect& limits) {
    const glm::vec2 centre = on_plan(instance.position);
    const GroundPoint middle = surface_at(land.heights, centre);
    if (middle.is_steeper_than(steepest_planted)) {
        return std::nullopt;
    }

    float lowest = middle.height;
    const float foot = piece.species().foot * instance.scale.x;
    for (const glm::vec2 way : foot_points) {
        const glm::vec2 edge = centre + way * foot;
        const GroundPoint there = surface_at(land.heights, edge);
        if (!limits.contains(edge) || there.is_steeper_than(cliff_slope)) {
            return std::nullopt;
        }
        lowest = std::min(lowest, there.height);
    }
    if (lowest < land.sea_level + least_altitude_m) {
        return std::nullopt;
    }

    // Roots that reach below the pivot let it stay on the surface.
    const float height = std::min(middle.height, lowest - piece.bounds.min.y * instance.scale.y);
    const bool is_buried = height + piece.bounds.max.y * instance.scale.y <= middle.height;
    return is_buried ? std::nullopt : std::optional(height);
}

glm::vec3 tint_for(const Instance& instance, const Piece& piece, const LandSample& sample) {
    Random random(Seed(instance.id).derive("tint"));
    const float lightness = random.uniform(0.82F, 1.15F);
    const float warmth = random.uniform(-0.12F, 0.12F) + sample.grove * 0.2F;
    if (piece.species().blends_in) {
        return glm::min(turf_of(sample) / meadow_colour * lightness, 2.0F);
    }
    const glm::vec3 hue =
        piece.role == Role::rock ? glm::vec3(0.2F, 0, -0.3F) : glm::vec3(1, 0.2F, -0.6F);
    return (1.0F + hue * warmth) * lightness;
}

}  // namespace

Scatter::Scatter(const LandParameters& parameters, Seed seed, const Kit& kit)
    : kit_(kit),
      layers_{{Role::rock, rock_spacing_m, 1},
              {Role::tree, parameters.tree_spacing, 1},
              {Role::bush, bush_spacing_m, parameters.undergrowth},
              {Role::cover, cover_spacing_m, parameters.undergrowth}} {
    for (Layer& layer : layers_) {
        layer.seed = seed.derive(name_of(layer.role));
        layer.pieces = kit.with_role(layer.role);
        for (const PieceIndex piece : layer.pieces) {
            layer.widest =
                std::max(layer.widest, layer.spacing * kit.pieces[piece].species().spacing_factor);
        }
    }
}

float Scatter::spacing_of(Role role) const {
    return std::find_if(layers_.begin(), layers_.end(),
                        [&](const Layer& layer) { return layer.role == role; })
        ->spacing;
}

void Scatter::populate(ChunkCoord chunk, const Land& land, const Rect& limits, Role last,
                       Scene& scene) const {
    if (scene.bounds.max.y < land.sea_level + least_altitude_m) {
        return;
    }

    // What was chosen counts even if it finds no footing, since only its own chunk can tell that.
    NeighbourGrid earlier(chunk_area.grown(clearing_m), clearing_m);
    std::vector<float> earlier_feet;
    const auto foot_of = [&](const Instance& it) {
        return kit_.pieces[it.piece].species().foot * it.scale.x;
    };

    for (const Layer& layer : layers_) {
        if (layer.role > last) {
            break;
        }
        const bool is_solid = layer.role == Role::rock || layer.role == Role::tree;
        const std::vector<Instance> chosen =
            choose(layer, chunk, chunk_area.grown(is_solid ? clearing_m : 0), land);

        for (Instance instance : chosen) {
            const glm::vec2 point = on_plan(instance.position);
            bool is_clear = cell_holding(point, chunk_size_m) == GridPoint(0) &&
                            clearance_at(land, point) >= clearance_for(layer.role);
            earlier.around(point, [&](std::size_t other, float distance) {
                const float wanted = (earlier_feet[other] + foot_of(instance)) * 1.4F;
                is_clear = is_clear && distance >= std::min(wanted, clearing_m * 0.99F);
            });
            const Piece& piece = kit_.pieces[instance.piece];
            if (const auto height = is_clear ? seat(instance, piece, land, limits) : std::nullopt) {
                instance.position.y = *height;
                instance.tint = tint_for(instance, piece, sample_near(land, point));
                add_piece(scene, instance, kit_);
            }
        }
        for (std::size_t i = 0; is_solid && i < chosen.size(); ++i) {
            earlier.add(on_plan(chosen[i].position));
            earlier_feet.push_back(foot_of(chosen[i]));
        }
    }
}

std::vector<Instance> Scatter::choose(const Layer& layer, ChunkCoord chunk, const Rect& area,
                                      const Land& land) const {
    if (layer.pieces.empty() || layer.share == 0) {
        return {};
    }
    const bool has_wide_species = layer.widest > layer.spacing;
    const Rect surveyed = area.grown(has_wide_species ? layer.widest : 0);
    const std::vector<PoissonSite> sites = poisson_disk(surveyed, layer.spacing, layer.seed, chunk);
    NeighbourGrid neighbours(surveyed, has_wide_species ? layer.widest : chunk_size_m);
    for (std::size_t i = 0; has_wide_species && i < sites.size(); ++i) {
        neighbours.add(sites[i].position);
    }

    // A species takes only sites with no senior one within its spacing. Of any two, one is junior.
    const auto space_at = [&](const PoissonSite& site) {
        float room = layer.widest;
        neighbours.around(site.position, [&](std::size_t other, float distance) {
            room = sites[other].id.bits() > site.id.bits() ? std::min(room, distance) : room;
        });
        return std::max(room, layer.spacing);
    };

    std::vector<Instance> chosen;
    std::vector<float> claims(layer.pieces.size());
    for (const PoissonSite& site : sites) {
        Random random(site.id);
        if (!area.contains(site.position) || !random.chance(layer.share) ||
            surface_at(land.heights, site.position).height < land.sea_level) {
            continue;
        }
        const LandSample& sample = sample_near(land, site.position);
        const float room = has_wide_species ? space_at(site) : layer.spacing;
        float total = 0;
        for (std::size_t i = 0; i < claims.size(); ++i) {
            const Species& species = kit_.pieces[layer.pieces[i]].species();
            const bool fits = layer.spacing * species.spacing_factor <= room;
            claims[i] = fits ? claim_of(species, i, sample) : 0;
            total += claims[i];
        }
        if (random.chance(total +
                          (layer.role == Role::bush && total > 0 ? sample.wear.hedge : 0))) {
            const PieceIndex piece = layer.pieces[random.weighted(claims)];
            chosen.push_back(plant(site, piece, kit_.pieces[piece].species(), random));
            chosen.back().scale *= layer.role == Role::bush ? 1 + 0.7F * sample.wear.hedge : 1;
        }
    }
    return chosen;
}

}  // namespace undercroft
