#include "library/layout_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/scene/loading/json.h"
#include "generators/editing/edit_fields.h"
#include "generators/recipe_format.h"
#include "library/use.h"

namespace undercroft {
namespace {

constexpr std::array<std::string_view, 12> bulk_keys{
    "sites",  "roads", "stairs", "links",   "instances",   "lights",
    "floors", "rooms", "doors",  "markers", "heightfield", "quad_grid"};

/// Writes a list member, an item to a line. One that gets no items is left out.
class Section {
public:
    Section(const Sink& write, std::string_view key) : write_(write), key_(key) {}

    void add(std::string_view json) {
        write_(is_open_ ? ",\n    " : fmt::format(",\n  \"{}\": [\n    ", key_));
        write_(json);
        is_open_ = true;
    }
    void add(const Value& item) { add(std::string_view(compact_json(item))); }

    void close() const { write_(is_open_ ? "\n  ]" : ""); }

private:
    const Sink& write_;
    std::string_view key_;
    bool is_open_ = false;
};

/// To a hundredth of a millimetre, which drops the noise in a float's last digits.
glm::dvec3 rounded(glm::dvec3 vector) {
    return glm::round(vector * 1e5) / 1e5;
}

Value place_value(Place place) {
    return Value::list({place.floor, place.cell.x, place.cell.y});
}

/// A manifest outside the user's home may reach its models by way of their name.
Value files_value(const Piece& piece) {
    Value files = Value::list();
    for (const std::string& file : piece.files) {
        const std::filesystem::path folder = std::filesystem::path(file).parent_path();
        const bool is_private = std::any_of(folder.begin(), folder.end(), is_users_name);
        files.append(is_private ? std::filesystem::path(file).filename().string() : file);
    }
    return files;
}

Value piece_value(const Piece& piece) {
    Value source = Value::record({{"files", files_value(piece)},
                                  {"object", piece.object},
                                  {"up", piece.is_z_up ? "z" : "y"},
                                  {"scale", piece.scale},
                                  {"turn", piece.turn},
                                  {"stretch", piece.stretch},
                                  {"offset", piece.offset}});
    if (piece.tiles != glm::ivec2(0)) {
        source.set("tiles", Value::list({piece.tiles.x, piece.tiles.y}));
    }
    Value record = Value::record({{"name", piece.name},
                                  {"role", name_of(piece.role)},
                                  {"min", piece.bounds.min},
                                  {"max", piece.bounds.max},
                                  {"solid", piece.solid},
                                  {"source", source}});
    if (piece.module) {
        record.set("module", module_names()[static_cast<std::size_t>(*piece.module)]);
    }
    if (piece.is_borrowed) {
        record.set("borrowed", true);
    }
    if (!piece.tags.empty()) {
        record.set("tags", Value::list({piece.tags.begin(), piece.tags.end()}));
    }
    if (is_wild(piece.role)) {
        record.set("foot", piece.species.foot);
        record.set("spacing_factor", piece.species.spacing_factor);
    }
    if (piece.role == Role::stairs) {
        record.set("rise", piece.rise);
    }
    if (piece.role == Role::doorway) {
        const Rect& gap = piece.opening;
        record.set("opening", Value::record({{"min", Value::list({gap.min.x, gap.min.y})},
                                             {"max", Value::list({gap.max.x, gap.max.y})}}));
    }
    return record;
}

Value pair_value(glm::vec2 point) {
    return Value::list({double{point.x}, double{point.y}});
}

Value instance_value(const Instance& instance, const Kit& kit, glm::dvec3 offset) {
    Value record = Value::record({{"id", id_text(instance.id)}, {"piece", instance.piece}});
    if (instance.bend) {
        const Bounds& box = kit.pieces[instance.piece].bounds;
        Value corners = Value::list();
        for (const glm::vec2 corner : instance.bend.corners_of(on_plan(box))) {
            corners.append(pair_value(corner));
        }
        record.set("position", offset + glm::dvec3(instance.position));
        record.set("height", box.size().y * instance.scale.y);
        record.set("corners", corners);
    } else {
        record.set("position", rounded(offset + glm::dvec3(instance.position)));
        record.set("yaw", instance.yaw);
        record.set("scale", instance.scale);
    }
    record.set("tint", rounded(instance.tint));
    return record;
}

Value light_value(const Light& light, glm::dvec3 offset) {
    return Value::record({{"position", rounded(offset + glm::dvec3(light.position))},
                          {"colour", rounded(light.colour)},
                          {"radius", light.radius}});
}

void write_scenes(const std::shared_ptr<const Level>& level, const Kit& kit,
                  const ChunkRange& region, ChunkCoord origin, Workers& workers,
                  const Progress& progress, const Sink& write) {
    std::vector<std::string> light_lines;
    Section instances(write, "instances");
    build_in_order(level, region.chunks(), workers, progress,
                   [&](ChunkCoord chunk, const std::shared_ptr<const Scene>& scene) {
                       const glm::dvec3 offset = chunk.offset_from(origin);
                       for (const Instance& instance : scene->instances) {
                           Value record = instance_value(instance, kit, offset);
                           use_in_words(instance, *scene).add_to(record);
                           instances.add(record);
                       }
                       for (const Light& light : scene->lights) {
                           light_lines.push_back(compact_json(light_value(light, offset)));
                       }
                   });
    instances.close();

    Section lights(write, "lights");
    for (const std::string_view line : light_lines) {
        lights.add(line);
    }
    lights.close();
}

void write_floors(const Layout& layout, const Sink& write) {
    const GridRect area = layout.area();
    Section floors(write, "floors");
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        std::string text =
            fmt::format(R"({{"corner": [0, {}, 0], "cell_size": {}, "rows": [)",
                        static_cast<int>(layout.top_floor_m + height_of_floor(floor)),
                        Value(cell_size_m).number());
        for (const GridPoint cell : area) {
            text += cell.x > area.min.x ? "" : cell.y > area.min.y ? "\",\n      \"" : "\n      \"";
            text += static_cast<char>(layout.at(floor, cell));
        }
        floors.add(std::string_view(text + "\"]}"));
    }
    floors.close();

    Section stairs(write, "stairs");
    for (const Stair& stair : layout.stairs) {
        if (stair.upper >= 0 && stair.upper + 1 < layout.floor_count()) {
            stairs.add(Value::record({{"from", place_value({stair.upper, stair.head})},
                                      {"to", place_value({stair.upper + 1, stair.foot()})}}));
        }
    }
    stairs.close();
}

/// A row of samples to a line.
void write_heightfield(const Heightfield& field, const Sink& write) {
    const GridRect area = field.heights.area();
    write(
        fmt::format(",\n  \"heightfield\": {{\"corner\": [{}, {}], \"spacing\": {}, \"columns\": "
                    "{}, \"rows\": {}, \"sea_level\": {}, \"heights\": [",
                    field.corner().x, field.corner().y, ground_spacing_m, area.size().x,
                    area.size().y, field.sea_level));
    for (int row = area.min.y; row < area.max.y; ++row) {
        std::string line = row > area.min.y ? ",\n    " : "\n    ";
        for (int column = area.min.x; column < area.max.x; ++column) {
            line +=
                fmt::format("{}{}", column > area.min.x ? ", " : "", field.heights[{column, row}]);
        }
        write(line);
    }
    write("\n  ]}");
}

/// `vertices` and `plots` are in the same order.
void write_quad_grid(const TownPlan& plan, const Sink& write) {
    const auto write_list = [&](const char* opening, const auto& items, auto value_of) {
        write(opening);
        for (const auto& item : items) {
            write((&item == items.data() ? "\n    " : ",\n    ") + compact_json(value_of(item)));
        }
    };
    write_list(",\n  \"quad_grid\": {\"vertices\": [", plan.plots,
               [](const TownPlan::Vertex& it) { return pair_value(it.position); });
    write_list("\n  ], \"quads\": [", plan.quads, [](const std::array<int, 4>& quad) {
        return Value::list({quad[0], quad[1], quad[2], quad[3]});
    });
    write_list("\n  ], \"plots\": [", plan.plots, [](const TownPlan::Vertex& it) {
        Value storeys = Value::list();
        for (int storey = 1; it.storeys >> storey != 0; ++storey) {
            if ((it.storeys >> storey & 1) != 0) {
                storeys.append(storey);
            }
        }
        return Value::record({{"plot", Value::list({it.id.x, it.id.y})},
                              {"surface", surface_names[static_cast<std::size_t>(it.surface)]},
                              {"storeys", storeys}});
    });
    write("\n  ]}");
}

void write_sites(const Layout& layout, const Sink& write) {
    Section sites(write, "sites");
    for (const Site& site : layout.sites) {
        sites.add(Value::record({{"id", id_text(site.id.bits())},
                                 {"kind", Site::kind_names.at(static_cast<std::size_t>(site.kind))},
                                 {"name", site.name},
                                 {"position", site.in_world({}) - layout.origin.corner()},
                                 {"radius", site.radius},
                                 {"yaw", site.yaw}}));
    }
    sites.close();

    Section roads(write, "roads");
    for (const Road& road : layout.roads) {
        Value points = Value::list();
        Value bridges = Value::list();
        for (std::size_t i = 0; i < road.points.size(); ++i) {
            points.append(rounded(wide_at_height(road.origin, 0) - layout.origin.corner() +
                                  glm::dvec3(road.points[i].position)));
            if (road.points[i].is_bridge) {
                bridges.append(i);
            }
        }
        roads.add(Value::record({{"from", id_text(road.from.bits())},
                                 {"to", id_text(road.to.bits())},
                                 {"width", 2 * Road::half_width_m},
                                 {"points", points},
                                 {"bridges", bridges}}));
    }
    roads.close();
}

void write_rooms(const Layout& layout, const Sink& write) {
    Section rooms(write, "rooms");
    for (const Room& room : layout.rooms) {
        Value cells = Value::list();
        for (const GridPoint cell : room.bounds) {
            if (layout.holds(room, cell)) {
                cells.append(point_value(cell));
            }
        }
        rooms.add(Value::record({{"id", id_text(room.id.bits())},
                                 {"floor", room.floor},
                                 {"shape", shape_names.at(static_cast<std::size_t>(room.shape))},
                                 {"theme", theme_names()[static_cast<std::size_t>(room.theme)]},
                                 {"cells", cells}}));
    }
    rooms.close();

    Section links(write, "links");
    for (const Link& link : layout.links) {
        links.add(
            Value::record({{"from", link.from},
                           {"to", link.to},
                           {"kind", Link::kind_names.at(static_cast<std::size_t>(link.kind))}}));
    }
    links.close();
}

void write_places(const Layout& layout, const Sink& write) {
    const auto entry = [](const char* kind, Place place, const char* key_member, int key,
                          GridPoint facing) {
        Value record = Value::record({{"kind", kind}, {"cell", place_value(place)}});
        if (key >= 0) {
            record.set(key_member, key_colours.at(key).name);
        }
        if (facing != GridPoint(0)) {
            record.set("facing", point_value(facing));
        }
        return record;
    };

    Section doors(write, "doors");
    for (const DoorPlan& door : layout.doors) {
        doors.add(entry(door_kind_names.at(static_cast<std::size_t>(door.kind)), door.place, "key",
                        door.key, door.towards));
    }
    doors.close();

    Section markers(write, "markers");
    for (const Marker& marker : layout.markers) {
        Value record = entry(Marker::kind_names.at(static_cast<std::size_t>(marker.kind)),
                             marker.place, "name", marker.key, marker.facing);
        if (!marker.name.empty()) {
            record.set("name", marker.name);
        }
        markers.add(record);
    }
    markers.close();
}

}  // namespace

bool is_bulk_of_layout(std::string_view key) {
    return std::find(bulk_keys.begin(), bulk_keys.end(), key) != bulk_keys.end();
}

void write_layout_json(const Blueprint& blueprint, const std::shared_ptr<const Level>& level,
                       const ChunkRange& region, Workers& workers, const Progress& progress,
                       const Sink& write) {
    const Layout layout = level->layout(region);
    write(fmt::format(
        "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"recipe\": {},\n  \"origin\": {}",
        layout_format, layout_version, compact_json(write_recipe(blueprint.recipe)),
        compact_json(layout.origin.corner())));

    const Level::Start start = level->start();
    write(",\n  \"start\": " +
          compact_json(Value::record(
              {{"position", start.feet - layout.origin.corner()}, {"yaw", start.yaw}})));

    Section pieces(write, "pieces");
    for (const Piece& piece : blueprint.kit->pieces) {
        pieces.add(piece_value(piece));
    }
    pieces.close();

    write_scenes(level, *blueprint.kit, region, layout.origin, workers, progress, write);
    write_floors(layout, write);
    write_rooms(layout, write);
    write_places(layout, write);
    write_sites(layout, write);
    if (layout.heightfield) {
        write_heightfield(*layout.heightfield, write);
    }
    if (layout.town) {
        write_quad_grid(*layout.town, write);
    }
    write("\n}\n");
}

}  // namespace undercroft
