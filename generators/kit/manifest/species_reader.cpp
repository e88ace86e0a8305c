#include "generators/kit/manifest/species_reader.h"

#include <fmt/core.h>

namespace undercroft {
namespace {

constexpr float max_spacing = 3;
constexpr float pivot_slack_m = 0.15F;

Species usual_for(const Piece& piece) {
    const glm::vec3 size = piece.bounds.size();
    const float half_width = std::min(size.x, size.z) / 2;
    switch (piece.role) {
        case Role::tree:
            return {.habitat = {0, 0.01F, 0.01F, 0.4F, 0.4F, 0.4F, 0, 0},
                    .foot = half_width * 0.15F,
                    .sway = size.y * 0.015F};
        case Role::rock:
            return {.habitat = {0.03F, 0.02F, 0.08F, 0.03F, 0.06F, 0.03F, 0.2F, 0.03F},
                    .variety = 0.4F,
                    .foot = half_width * 0.75F};
        case Role::bush:
            return {.habitat = {0, 0.03F, 0.08F, 0.12F, 0.05F, 0.2F, 0, 0},
                    .foot = half_width * 0.5F,
                    .sway = size.y * 0.03F};
        default:
            return {.habitat = {0, 0.3F, 0.2F, 0.1F, 0.1F, 0.2F, 0, 0},
                    .foot = half_width * 0.5F,
                    .sway = size.y * 0.12F};
    }
}

/// The pivot is what is put on the ground, so a foot anywhere else would float or sink.
void check_pivot(const Setting& entry, const Piece& piece) {
    const Bounds whole = piece.mesh().bounds();
    Bounds foot;
    for (const Vertex& vertex : piece.mesh().vertices) {
        if (vertex.position.y <= glm::mix(whole.min.y, whole.max.y, 0.4F)) {
            foot.include(vertex.position);
        }
    }
    foot.max.y = whole.max.y;
    if (const float gap = glm::length(foot.nearest({})); gap > pivot_slack_m) {
        entry.fail(fmt::format(
            "its foot is {:.1f} m from its pivot. Put the pivot where it meets the ground.", gap));
    }
}

ByBiome read_habitat(const Setting& given) {
    given.allow_only(biome_names());
    ByBiome habitat{};
    for (std::size_t biome = 0; biome < biome_count; ++biome) {
        habitat.at(biome) = given.real_or(biome_names()[biome], 0, 1, 0);
    }
    return habitat;
}

}  // namespace

const std::vector<std::string>& species_keys() {
    static const std::vector<std::string> keys{"habitat", "spacing_factor", "patchiness", "variety",
                                               "foot",    "sway",           "blends_in",  "solid"};
    return keys;
}

Species read_species(const Setting& entry, const Piece& piece) {
    check_pivot(entry, piece);
    Species species = usual_for(piece);
    if (const auto habitat = entry.find("habitat")) {
        species.habitat = read_habitat(*habitat);
    }
    species.spacing_factor =
        entry.real_or("spacing_factor", 1, max_spacing, species.spacing_factor);
    species.patchiness = entry.real_or("patchiness", 0, 1, species.patchiness);
    species.variety = entry.real_or("variety", 0, 0.75F, species.variety);
    const float widest = max_foot_m / (1 + species.variety);
    species.foot = entry.real_or("foot", 0.01F, widest, std::min(species.foot, widest));
    species.sway = entry.real_or("sway", 0, 2, species.sway);
    species.blends_in = entry.flag_or("blends_in", species.blends_in);
    return species;
}

}  // namespace undercroft
