#include "generators/recipe/layout_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/json.h"
#include "generators/level/edit_fields.h"
#include "generators/level/json_list.h"
#include "generators/recipe/recipe_format.h"
#include "generators/recipe/use.h"

namespace undercroft {
namespace {

constexpr std::array<std::string_view, 12> bulk_keys{
    "sites",  "roads", "stairs", "links",   "instances",   "lights",
    "floors", "rooms", "doors",  "markers", "heightfield", "quad_grid"};

/// A manifest outside the user's home may reach its models by way of their name.
Value files_value(const Piece& piece) {
    Value files = Value::list();
    for (const std::string& file : piece.source.files) {
        const std::filesystem::path folder = std::filesystem::path(file).parent_path();
        const bool is_private = std::any_of(folder.begin(), folder.end(), is_users_name);
        files.append(is_private ? std::filesystem::path(file).filename().string() : file);
    }
    return files;
}

Value piece_value(const Piece& piece) {
    Value source = Value::record({{"files", files_value(piece)},
                                  {"object", piece.source.object},
                                  {"up", piece.source.is_z_up ? "z" : "y"},
                                  {"scale", piece.source.scale},
                                  {"turn", piece.source.turn},
                                  {"stretch", piece.source.stretch},
                                  {"offset", piece.source.offset}});
    if (piece.source.tiles != glm::ivec2(0)) {
        source.set("tiles", Value::list({piece.source.tiles.x, piece.source.tiles.y}));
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
        record.set("foot", piece.species().foot);
        record.set("spacing_factor", piece.species().spacing_factor);
    }
    if (piece.role == Role::stairs) {
        record.set("rise", piece.stairs().rise);
    }
    if (piece.role == Role::doorway) {
        const Rect& gap = piece.wall().opening;
        record.set("opening", Value::record({{"min", Value::list({gap.min.x, gap.min.y})},
                                             {"max", Value::list({gap.max.x, gap.max.y})}}));
    }
    return record;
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
        record.set("position", to_five_places(offset + glm::dvec3(instance.position)));
        record.set("yaw", instance.yaw);
        record.set("scale", instance.scale);
    }
    record.set("tint", to_five_places(instance.tint));
    return record;
}

Value light_value(const Light& light, glm::dvec3 offset) {
    return Value::record({{"position", to_five_places(offset + glm::dvec3(light.position))},
                          {"colour", to_five_places(light.colour)},
                          {"radius", light.radius}});
}

void write_scenes(const std::shared_ptr<const EditedLevel>& level, const Kit& kit,
                  const ChunkRange& region, ChunkCoord origin, ThreadPool& workers,
                  const Progress& progress, const Sink& write) {
    std::vector<std::string> light_lines;
    JsonList instances(write, "instances");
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

    JsonList lights(write, "lights");
    for (const std::string_view line : light_lines) {
        lights.add(line);
    }
    lights.close();
}

}  // namespace

bool is_bulk_of_layout(std::string_view key) {
    return std::find(bulk_keys.begin(), bulk_keys.end(), key) != bulk_keys.end();
}

void write_layout_json(const Blueprint& blueprint, const std::shared_ptr<const EditedLevel>& level,
                       const ChunkRange& region, ThreadPool& workers, const Progress& progress,
                       const Sink& write) {
    const std::unique_ptr<const Plan> plan = level->plan(region);
    write(fmt::format(
        "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"recipe\": {},\n  \"origin\": {}",
        layout_format, layout_version, compact_json(write_recipe(blueprint.recipe)),
        compact_json(plan->origin.corner())));

    const Level::Start start = level->start();
    write(",\n  \"start\": " +
          compact_json(Value::record(
              {{"position", start.feet - plan->origin.corner()}, {"yaw", start.yaw}})));

    JsonList pieces(write, "pieces");
    for (const Piece& piece : blueprint.kit->pieces) {
        pieces.add(piece_value(piece));
    }
    pieces.close();

    write_scenes(level, *blueprint.kit, region, plan->origin, workers, progress, write);
    plan->write_json(write);
    write("\n}\n");
}

}  // namespace undercroft
