#include "generators/land/land_plan.h"

#include <fmt/core.h>

#include "engine/collision/ground_hit.h"
#include "engine/core/figures.h"
#include "generators/land/check_land.h"
#include "generators/land/hillshade.h"
#include "generators/level/draw_image.h"

namespace undercroft {
namespace {

Image shade_land(const LandPlan& field, const Rect& area, int side) {
    return draw_image({{0, 0}, {side, side}}, [&](GridPoint pixel) {
        const GroundPoint ground =
            surface_at(field.heights, area.min + area.size() * (glm::vec2(pixel) + 0.5F) /
                                                     static_cast<float>(side));
        const float height = ground.height - field.sea_level;
        if (height < 0) {
            return glm::mix(glm::vec3(0.06F, 0.3F, 0.36F), glm::vec3(0.012F, 0.09F, 0.18F),
                            glm::smoothstep(0.0F, 7.0F, -height));
        }
        glm::vec3 colour = glm::mix(glm::vec3(0.66F, 0.56F, 0.34F), glm::vec3(0.15F, 0.29F, 0.08F),
                                    glm::smoothstep(0.5F, 2.5F, height));
        colour =
            glm::mix(colour, glm::vec3(0.3F, 0.25F, 0.19F), glm::smoothstep(14.0F, 50.0F, height));
        colour = glm::mix(colour, glm::vec3(0.8F), glm::smoothstep(60.0F, 85.0F, height));
        return colour * hillshade(ground.slope);
    });
}

}  // namespace

void LandPlan::check(const CheckInput& built, Faults& faults) const {
    check_land({built, *this}, faults);
    if (!land_at(built.chunks, built.start)) {
        faults.add(Faults::Kind::unreachable, "The start is off the land", built.start);
    }
}

Value LandPlan::metrics(const CheckInput* built) const {
    const glm::vec2 extremes = range();
    const auto dry =
        std::ranges::count_if(heights.values(), [&](float height) { return height > sea_level; });
    Value record =
        Value::record({{"lowest_m", to_hundredths(extremes.x)},
                       {"highest_m", to_hundredths(extremes.y)},
                       {"dry_share", to_hundredths(static_cast<float>(dry) /
                                                   static_cast<float>(heights.values().size()))}});
    if (built != nullptr) {
        record.set("trees", count_with_role(built->chunks, built->kit, Role::tree));
    }
    return record;
}

Chart LandPlan::chart(const ChartRequest& request) const {
    const Rect page = square_round(map_area(), 0);
    return {shade_land(*this, page, request.side), {.page = page}};
}

/// A row of samples to a line.
void LandPlan::write_json(const Sink& write) const {
    const GridRect area = heights.area();
    write(
        fmt::format(",\n  \"heightfield\": {{\"corner\": [{}, {}], \"spacing\": {}, \"columns\": "
                    "{}, \"rows\": {}, \"sea_level\": {}, \"heights\": [",
                    map_area().min.x, map_area().min.y, ground_spacing_m, area.size().x,
                    area.size().y, sea_level));
    for (int row = area.min.y; row < area.max.y; ++row) {
        std::string line = row > area.min.y ? ",\n    " : "\n    ";
        for (int column = area.min.x; column < area.max.x; ++column) {
            line += fmt::format("{}{}", column > area.min.x ? ", " : "", heights[{column, row}]);
        }
        write(line);
    }
    write("\n  ]}");
}

}  // namespace undercroft
