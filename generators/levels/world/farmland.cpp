#include "generators/levels/world/farmland.h"

#include <optional>

#include "generators/algorithms/poisson_disk.h"
#include "generators/land/ramp.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

constexpr float field_spacing_m = 27;
constexpr float tilled_share = 0.8F;

/// Wheat, barley, flax, greens, mustard and fallow.
constexpr std::array<Colour, 7> crops{
    {{0xB8A03C}, {0xB8A03C}, {0xAEA85A}, {0x7E9C6A}, {0x4E8230}, {0xB4AC24}, {0x86694A}}};

struct Field {
    glm::vec2 middle;
    std::optional<Colour> crop;
};

std::vector<Field> plan_fields(const Site& town) {
    const Rect area =
        Rect{glm::vec2(0), glm::vec2(0)}.grown(town.radius + farmland_m + field_spacing_m);
    std::vector<Field> fields;
    for (const PoissonSite& point : poisson_disk(area, field_spacing_m, town.id.derive("fields"))) {
        Random random(point.id);
        const float out = glm::length(point.position) - town.radius;
        const bool is_tilled =
            out > 6 && out < farmland_m - field_spacing_m - 4 && random.chance(tilled_share);
        fields.push_back({point.position, is_tilled
                                              ? std::optional(crops.at(random.index(crops.size())))
                                              : std::nullopt});
    }
    return fields;
}

/// The field that a place is in, and how far it is from the nearest other.
std::pair<const Field*, float> field_at(const std::vector<Field>& fields, glm::vec2 place) {
    const auto square = [&](const Field& field) {
        return glm::dot(field.middle - place, field.middle - place);
    };
    std::array<const Field*, 2> nearest{&fields.at(0), &fields.at(1)};
    std::array<float, 2> least{std::numeric_limits<float>::max(),
                               std::numeric_limits<float>::max()};
    for (const Field& field : fields) {
        if (const float next = square(field); next < least[0]) {
            nearest = {&field, nearest[0]};
            least = {next, least[0]};
        } else if (next < least[1]) {
            nearest[1] = &field;
            least[1] = next;
        }
    }
    return {nearest[0],
            (least[1] - least[0]) / (2 * glm::distance(nearest[0]->middle, nearest[1]->middle))};
}

}  // namespace

void till_round(const Site& town, const SampleTile& tile, Grid<Wear>& wear) {
    const GridRect points =
        points_in(tile, WideRect{town.centre, town.centre}.grown(town.radius + farmland_m));
    const std::vector<Field> fields = points.empty() ? std::vector<Field>() : plan_fields(town);
    for (const GridPoint point : points) {
        const auto [field, to_edge] = field_at(fields, place_of(tile, point) - town.centre);
        if (!field->crop) {
            continue;
        }

        // A headland is left along its edges, and along roads and streets.
        Wear& here = wear[point];
        const float within = std::min(to_edge, here.room_m - 1.5F);
        here.crop = *field->crop;
        here.tilled = ramp(0.6F, 2.6F, within);
        here.hedge = to_edge < 1.8F ? 0.9F : 0;
        here.cleared = 1;
        here.room_m = std::min(here.room_m, std::max(5 - 1.3F * to_edge, 1.0F));
    }
}

}  // namespace undercroft
