#include "engine/scene/lighting/glows.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr float joining_gap_m = 0.03F;
constexpr float largest_glow_m = 1.2F;
constexpr std::size_t max_glows = 32;

bool is_bright(const Material& material) {
    return std::max({material.emission.r, material.emission.g, material.emission.b}) >= 0.75F;
}

}  // namespace

std::vector<Glow> find_glows(const Mesh& mesh) {
    const auto is_dimmer = [&](std::size_t a, std::size_t b) {
        return glm::length(mesh.parts[a].material.emission) <
               glm::length(mesh.parts[b].material.emission);
    };

    std::vector<Glow> glows;
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
        const std::vector<std::uint32_t>& indices = mesh.parts[part].indices;
        for (std::size_t i = 0; is_bright(mesh.parts[part].material) && i < indices.size();
             i += 3) {
            Glow glow{{}, part};
            for (std::size_t corner = i; corner < i + 3; ++corner) {
                glow.bounds.include(mesh.vertices[indices[corner]].position);
            }

            // It swallows each clump that it touches.
            const Bounds reach = glow.bounds.grown(joining_gap_m);
            std::erase_if(glows, [&](const Glow& other) {
                if (!reach.meets(other.bounds)) {
                    return false;
                }
                glow.bounds.include(other.bounds);
                glow.part = std::min(glow.part, other.part, is_dimmer);
                return true;
            });
            if (glows.size() < max_glows) {
                glows.push_back(glow);
            }
        }
    }

    std::erase_if(glows, [](const Glow& glow) {
        const glm::vec3 size = glow.bounds.size();
        return std::max({size.x, size.y, size.z}) > largest_glow_m;
    });
    return glows;
}

}  // namespace undercroft
