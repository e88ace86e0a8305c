#include "generators/recipe/recipe_format.h"

#include <fmt/core.h>

#include "generators/levels/registry.h"
#include "generators/recipe/edit_format.h"

namespace undercroft {
namespace {

constexpr const char* format_name = "undercroft-recipe";
constexpr int format_version = 1;

void read_viewpoint(const Setting& record, Recipe& recipe) {
    record.allow_only({"view", "position", "yaw", "pitch", "distance", "field_of_view"});
    const bool is_placed = record.find("position") || record.find("yaw") || record.find("pitch") ||
                           record.find("distance");
    if (const auto view = record.find("view")) {
        recipe.view = static_cast<View>(view->choice(view_names()));
    } else if (is_placed) {
        recipe.view = View::fly;
    }
    if (is_placed) {
        recipe.camera = read_camera(record, recipe.view);
    }
}

Value write_viewpoint(const Recipe& recipe) {
    Value record = Value::record({{"view", view_names()[static_cast<std::size_t>(recipe.view)]}});
    if (recipe.camera) {
        record.set("position", recipe.camera->position);
        record.set("yaw", recipe.camera->yaw);
        record.set("pitch", recipe.camera->pitch);
        if (recipe.camera->orbits()) {
            record.set("distance", recipe.camera->distance);
        } else {
            record.set("field_of_view", recipe.camera->field_of_view);
        }
    }
    return record;
}

}  // namespace

Camera read_camera(const Setting& record, View view) {
    Camera camera{.view = view};
    camera.position = record.require("position").vector(-world_limit_m, world_limit_m);
    if (const auto yaw = record.find("yaw")) {
        camera.yaw = yaw->real(-3600, 3600);
    }
    if (const auto pitch = record.find("pitch")) {
        camera.pitch = pitch->real(-90, 90);
    }

    camera.field_of_view =
        record.real_or("field_of_view", min_field_of_view, max_field_of_view, usual_field_of_view);
    if (const auto distance = record.find("distance")) {
        camera.distance = distance->real(min_orbit_distance_m, max_orbit_distance_m);
    } else if (camera.orbits() && camera.forward().y < 0 && camera.position.y > 0) {
        const auto to_ground = static_cast<float>(camera.position.y / -camera.forward().y);
        camera.distance = std::clamp(to_ground, min_orbit_distance_m, max_orbit_distance_m);
    }
    return camera;
}

Recipe read_recipe(const Setting& document) {
    const std::vector<std::string> keys{
        "format", "version",         "generator", "revision",  "seed", "parameters", "kit",
        "kit_id", "kit_fingerprint", "edits",     "bookmarks", "look", "camera"};
    check_is_ours(document, "recipe, layout or kit", keys, "generator");
    check_format(document, format_name, format_version);
    document.allow_only(keys);

    const Generator& generator =
        generators()[document.require("generator").choice(generator_names())];
    Recipe recipe{.generator = generator.name, .view = generator.first_view};
    if (const auto revision = document.find("revision")) {
        recipe.set_revision(*revision);
    }
    if (const auto edits = document.find("edits")) {
        recipe.edits = read_edits(*edits, generator);
    }

    if (const auto bookmarks = document.find("bookmarks")) {
        recipe.bookmarks = read_bookmarks(*bookmarks);
    }
    if (const auto seed = document.find("seed")) {
        recipe.seed = read_seed(*seed);
    }
    if (const auto parameters = document.find("parameters")) {
        recipe.set_parameters(*parameters);
    }
    if (const auto kit = document.find("kit")) {
        recipe.kit = kit->text();
    }
    if (const auto id = document.find("kit_id")) {
        recipe.kit_id = id->text();
    }
    if (const auto fingerprint = document.find("kit_fingerprint")) {
        recipe.kit_fingerprint = fingerprint->text();
    }
    if (const auto look = document.find("look")) {
        recipe.look = look_table().read(*look);
    }
    if (const auto camera = document.find("camera")) {
        read_viewpoint(*camera, recipe);
    }
    return recipe;
}

Value write_recipe(const Recipe& recipe) {
    Value document = Value::record({{"format", format_name},
                                    {"version", format_version},
                                    {"generator", recipe.generator},
                                    {"revision", recipe.revision},
                                    {"seed", recipe.seed},
                                    {"parameters", recipe.parameters},
                                    {"kit", recipe.kit},
                                    {"kit_id", recipe.kit_id},
                                    {"kit_fingerprint", recipe.kit_fingerprint},
                                    {"edits", write_edits(recipe.edits)},
                                    {"bookmarks", write_bookmarks(recipe.bookmarks)},
                                    {"look", look_table().write(recipe.look)},
                                    {"camera", write_viewpoint(recipe)}});
    if (recipe.kit_id.empty()) {
        document.erase("kit_id");
    }
    return document;
}

}  // namespace undercroft
