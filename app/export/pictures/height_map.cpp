#include "app/export/pictures/height_map.h"

#include "app/viewer/png.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/json.h"

namespace undercroft {

HeightMap::HeightMap(const LandPlan& land, glm::vec2 range)
    : field_(land), lowest_(range.x), highest_(range.y) {}

void HeightMap::write_raw(const Sink& sink) const {
    for (int row = 0; row < field_.heights.area().size().y; ++row) {
        const std::vector<std::uint8_t> bytes = row_bytes(row, false);
        sink(std::string(bytes.begin(), bytes.end()));
    }
}

void HeightMap::write_png(const Sink& sink, const Recipe& recipe) const {
    const GridPoint size = field_.heights.area().size();
    PngWriter png(sink, size, PngWriter::Format::grey_16);
    png.add_note(recipe_keyword, recipe_text(recipe));
    png.add_note("undercroft-heightmap", compact_json(describe()));
    for (int row = 0; row < size.y; ++row) {
        png.add_row(row_bytes(row, true));
    }
}

Value HeightMap::describe() const {
    const GridPoint size = field_.heights.area().size();
    return Value::record(
        {{"columns", size.x},
         {"rows", size.y},
         {"spacing", ground_spacing_m},
         {"origin", field_.origin.corner()},
         {"corner", Value::list({field_.map_area().min.x, field_.map_area().min.y})},
         {"min_height", lowest_},
         {"max_height", highest_},
         {"sea_level", field_.sea_level}});
}

std::vector<std::uint8_t> HeightMap::row_bytes(int row, bool is_big_endian) const {
    constexpr double top = 65535;
    const double scale = highest_ > lowest_ ? top / (double{highest_} - lowest_) : 0;
    const GridRect area = field_.heights.area();

    std::vector<std::uint8_t> bytes;
    for (int column = area.min.x; column < area.max.x; ++column) {
        const double height = field_.heights[{column, area.min.y + row}];
        const long value = std::lround((height - lowest_) * scale);
        bytes.push_back(static_cast<std::uint8_t>(is_big_endian ? value >> 8 : value));
        bytes.push_back(static_cast<std::uint8_t>(is_big_endian ? value : value >> 8));
    }
    return bytes;
}

}  // namespace undercroft
