#include "app/commands/arguments.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/commands/console.h"
#include "app/export/pictures/screenshot.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "generators/levels/registry.h"
#include "generators/recipe/edit_format.h"
#include "generators/recipe/recipe_format.h"
#include "generators/recipe/region.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr int max_threads = 256;
constexpr std::string_view look_prefix = "look.";

OpenedFile open_source(const std::optional<std::string>& source) {
    if (!source || !names_a_file(*source)) {
        const Generator& generator = source ? find_generator(*source) : generators().front();
        return {Recipe::newest(generator)};
    }
    OpenedFile opened = open_level_file(*source);
    if (!opened.recipe) {
        throw InputError(fmt::format("{0}: this is a kit, not a level. Use: --kit {0}", *source));
    }
    return opened;
}

void apply_set(const std::string& assignment, Recipe& recipe) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
        throw InputError("--set: " + quote(assignment) +
                         " has no value. Write KEY=VALUE, such as width=24.");
    }
    const std::string key(trim(std::string_view(assignment).substr(0, equals)));
    const Value value = typed_value(assignment.substr(equals + 1), "--set " + key);

    if (lower_case(key).starts_with(look_prefix)) {
        const Value record = Value::record({{key.substr(look_prefix.size()), value}});
        recipe.look = look_table().read(Setting(record, "--set look"), recipe.look);
    } else if (find_parameter(look_table().parameters(), key) != nullptr &&
               find_parameter(find_generator(recipe.generator).parameters, key) == nullptr) {
        throw InputError(fmt::format("--set: {0} is part of the look. Write look.{0}=VALUE.", key));
    } else {
        const Value record = Value::record({{key, value}});
        recipe.set_parameters(Setting(record, "--set"));
    }
}

/// Whether a file's level is still all there in the blueprint, however it is now looked at.
bool is_level_unchanged(Recipe stored, const Blueprint& blueprint, bool has_other_kit) {
    const bool is_same_kit =
        !has_other_kit || stored.kit_fingerprint == blueprint.recipe.kit_fingerprint;
    Notices heard_before;
    stored.kit = blueprint.recipe.kit;
    stored.complete(*blueprint.kit, heard_before);
    return is_same_kit && stored.same_level(blueprint.recipe);
}

/// `--view` alone frames the level afresh; `--camera` alone is a free camera.
void apply_view(const Arguments& arguments, Recipe& recipe) {
    if (arguments.view) {
        const std::string name =
            same_name(*arguments.view, "walk") ? "eye" : *arguments.view;  // As the panel calls it.
        recipe.view = static_cast<View>(Setting(name, "--view").choice(view_names()));
        if (recipe.camera && recipe.camera->view != recipe.view) {
            recipe.camera.reset();
        }
    }
    if (arguments.camera) {
        const bool has_distance = split(*arguments.camera, ',').size() == 6;
        const std::vector<double> numbers =
            read_numbers("--camera", *arguments.camera,
                         has_distance ? "X,Y,Z,YAW,PITCH,DISTANCE" : "X,Y,Z,YAW,PITCH");
        Value record = Value::record({{"position", glm::dvec3(numbers[0], numbers[1], numbers[2])},
                                      {"yaw", numbers[3]},
                                      {"pitch", numbers[4]}});
        if (has_distance) {
            record.set("distance", numbers[5]);
        }
        recipe.view = arguments.view ? recipe.view : has_distance ? View::orbit : View::fly;
        recipe.camera = read_camera(Setting(record, "--camera"), recipe.view);
    }
}

glm::ivec2 read_size(const std::string& text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    if (sides.size() != 2) {
        throw InputError("--size: " + quote(text) +
                         " is not a size. Write WIDTHxHEIGHT, such as 1920x1080.");
    }
    const auto side = [](std::string_view digits) {
        return Setting(std::string(digits), "--size").integer(1, max_picture_side);
    };
    return {side(sides[0]), side(sides[1])};
}

/// Every chunk that overlaps the half-open rectangle.
ChunkRange read_region(const std::string& text) {
    const std::vector<double> edges = read_numbers("--region", text, "X0,Z0,X1,Z1");
    if (edges[0] >= edges[2] || edges[1] >= edges[3]) {
        throw InputError("--region: it is empty. X1 must be more than X0, and Z1 more than Z0.");
    }
    const auto last = [](double edge) {
        return static_cast<std::int64_t>(std::ceil(edge / chunk_size_m)) - 1;
    };
    const ChunkCoord first = ChunkCoord::containing({edges[0], 0, edges[1]});
    return ChunkRange{first, first}.including({last(edges[2]), last(edges[3])});
}

}  // namespace

Request read_request(const Arguments& arguments, KitLibrary& kits) {
    Request request;
    if (arguments.threads) {
        request.threads = Setting(*arguments.threads, "--threads").integer(1, max_threads);
    }
    if (arguments.quality) {
        request.quality =
            static_cast<Quality>(Setting(*arguments.quality, "--quality").choice(quality_names()));
    }

    const OpenedFile opened = open_source(arguments.source);
    request.finish = opened.finish;
    if (arguments.size) {
        request.size = read_size(*arguments.size);
    } else if (opened.picture_size) {
        request.size = glm::clamp(*opened.picture_size, 1, max_picture_side);
    }

    Recipe recipe = opened.recipe.value();
    if (arguments.seed) {
        recipe.seed = read_seed(Setting(*arguments.seed, "--seed"));
    }
    if (arguments.revision) {
        recipe.set_revision(Setting(*arguments.revision, "--revision"));
    }
    if (arguments.preset) {
        recipe.use_preset(Setting(*arguments.preset, "--preset"));
    }
    if (arguments.edits) {
        recipe.edits = read_edits(Setting(parse_json(*arguments.edits, "--edits"), "--edits"),
                                  find_generator(recipe.generator));
    }
    apply_view(arguments, recipe);

    // The kit comes before --set, so that rules given there are never replaced by the kit's.
    Notices notices;
    const fs::path folder = fs::path(arguments.source.value_or("")).parent_path();
    const std::optional<std::string> other_kit = arguments.kit_id ? std::nullopt : arguments.kit;
    if (arguments.kit_id) {  // A copied command is a stored recipe, and this is its own kit.
        if (!arguments.kit) {
            throw InputError("--kit-id: it goes with --kit, as a copied command has them.");
        }
        recipe.kit = kits.identify(*arguments.kit, {}, *arguments.kit_id);
        recipe.kit_id.clear();
    }
    show_progress("Reading the kit", 0, 0);
    request.blueprint = prepare_blueprint(std::move(recipe), folder, other_kit, kits, notices);
    show_progress("Generating", 0, 0);
    Recipe& chosen = request.blueprint.recipe;
    const Value stored_rules = chosen.parameters["prop_rules"];
    for (const std::string& assignment : arguments.sets) {
        apply_set(assignment, chosen);
    }
    if (chosen.parameters["prop_rules"] != stored_rules) {
        arguments.kit_id ? chosen.note_idle_rules(*request.blueprint.kit, notices)
                         : chosen.check_prop_rules(*request.blueprint.kit);
    }
    chosen.complete(*request.blueprint.kit, notices);
    report(notices);

    request.destination = {
        .target = arguments.output.value_or(""),
        .if_present =
            arguments.force ? Destination::IfPresent::force : Destination::IfPresent::protect,
        .kit_files = kits.files_of(chosen.kit),
        .level_file = arguments.source && names_a_file(*arguments.source) ? *arguments.source : "",
        .is_level_unchanged =
            is_level_unchanged(*opened.recipe, request.blueprint, arguments.kit.has_value())};
    return request;
}

Blueprint shareable(Blueprint blueprint, const KitLibrary& kits) {
    Notices notices;
    blueprint.recipe = for_sharing(std::move(blueprint.recipe), kits, notices);
    report(notices);
    return blueprint;
}

ChunkRange choose_region(const Arguments& arguments, const EditedLevel& level,
                         std::string_view job) {
    const std::optional<ChunkRange> extent = level.extent();
    if (!arguments.region) {
        if (!extent) {
            throw InputError(fmt::format(
                "An endless level needs a region to {}, in metres. Add: --region 0,0,128,128",
                job));
        }
        return *extent;
    }

    const ChunkRange region = read_region(*arguments.region);
    if (extent) {
        const ChunkRange part = region.clipped(*extent);
        if (part.width() <= 0 || part.depth() <= 0) {
            throw InputError(fmt::format(
                "--region: it lies outside this level. Leave it out to {} the whole level.", job));
        }
        return part;
    }
    check_region_size(region);
    return region;
}

bool names_a_file(const std::string& source) {
    const std::vector<std::string> names = generator_names();
    if (std::any_of(names.begin(), names.end(),
                    [&](const std::string& name) { return same_name(name, source); })) {
        return false;
    }
    std::error_code ignored;
    return source.find_first_of("./\\") != std::string::npos ||
           fs::is_regular_file(source, ignored);
}

std::size_t check_extension(const std::string& output, const std::vector<std::string>& extensions) {
    for (std::size_t i = 0; i < extensions.size(); ++i) {
        if (lower_case(output).ends_with(extensions[i])) {
            return i;
        }
    }
    throw InputError(fmt::format("{}: this command cannot write that kind of file. Allowed: {}.",
                                 output, join(extensions, ", ")));
}

double read_number(const std::string& flag, const std::string& text, double min, double max) {
    return Setting(text, flag).number(min, max);
}

std::vector<double> read_numbers(const std::string& flag, const std::string& text,
                                 std::string_view shape) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != split(shape, ',').size()) {
        throw InputError(fmt::format("{}: {} is not of the form {}.", flag, quote(text), shape));
    }
    std::vector<double> numbers;
    numbers.reserve(parts.size());
    for (const std::string_view part : parts) {
        numbers.push_back(read_number(flag, std::string(part), -world_limit_m, world_limit_m));
    }
    return numbers;
}

}  // namespace undercroft
