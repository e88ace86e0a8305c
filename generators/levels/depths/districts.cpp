#include "generators/levels/depths/districts.h"

namespace undercroft {
namespace {

constexpr float blend_cells = 5;

// Shapes: rectangle, L, cross, round, pillared, cave.
constexpr std::array<District, 5> kinds{{
    // Catacombs
    {{2, 1, 4, 3, 2, 0}, {"crypt", "crypt", "crypt", "shrine", "treasury"}, {0.62F, 0.78F, 1.05F}},
    // Garrison
    {{5, 4, 0, 1, 1, 0},
     {"armoury", "armoury", "prison", "prison", plain_theme},
     {1.0F, 0.7F, 0.62F}},
    // Archives
    {{3, 1, 1, 4, 3, 0},
     {"library", "library", "library", "shrine", "treasury"},
     {1.3F, 1.14F, 0.76F}},
    // Caverns
    {{0, 0, 0, 0, 0, 1},
     {cave_theme, cave_theme, cave_theme, "crypt", "prison"},
     {0.72F, 0.9F, 0.72F}},
    // Cellars
    {{5, 3, 1, 1, 2, 0},
     {plain_theme, plain_theme, plain_theme, "entrance", "great_hall"},
     {1, 1, 1}},
}};

}  // namespace

glm::vec3 DistrictMap::tint_at(GridPoint cell) const {
    const auto [own, next] = nearest(cell);
    const float lead = std::sqrt(static_cast<float>(next.square_distance)) -
                       std::sqrt(static_cast<float>(own.square_distance));
    return glm::mix(own.district->tint, next.district->tint,
                    0.5F * std::max(0.0F, 1 - lead / blend_cells));
}

std::array<DistrictMap::Site, 2> DistrictMap::nearest(GridPoint cell) const {
    const std::int64_t x = origin_.x * chunk_cells + cell.x;
    const std::int64_t z = origin_.z * chunk_cells + cell.y;
    const Site none{std::numeric_limits<int>::max(), nullptr};

    std::array<Site, 2> best{none, none};
    for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
        const std::int64_t block_x = floor_divide(x, size_) + step.x;
        const std::int64_t block_z = floor_divide(z, size_) + step.y;
        Random random(seed_.derive(block_x, block_z));
        const auto off_x =
            static_cast<int>(block_x * size_ + random.between(size_ / 6, size_ * 5 / 6) - x);
        const auto off_z =
            static_cast<int>(block_z * size_ + random.between(size_ / 6, size_ * 5 / 6) - z);

        // Along a row or a column, the kinds take turns, so that neighbours differ.
        const std::int64_t turn =
            block_x + 2 * block_z + static_cast<std::int64_t>(seed_.bits() % kinds.size());
        const auto count = static_cast<std::int64_t>(kinds.size());
        const Site site{off_x * off_x + off_z * off_z,
                        &kinds[turn - floor_divide(turn, count) * count]};
        if (site.square_distance < best[0].square_distance) {
            best = {site, best[0]};
        } else if (site.square_distance < best[1].square_distance) {
            best[1] = site;
        }
    }
    return best;
}

}  // namespace undercroft
