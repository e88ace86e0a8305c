#include "engine/scene/loading/kit_loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "engine/scene/loading/json.h"
#include "engine/scene/loading/measure_piece.h"
#include "engine/scene/loading/obj_loader.h"
#include "engine/scene/loading/palette_reader.h"
#include "engine/scene/loading/read_file.h"
#include "engine/scene/loading/species_reader.h"
#include "engine/scene/loading/theme_reader.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr int manifest_version = 1;
constexpr std::size_t manifest_limit_mb = 4;
constexpr std::size_t max_pieces = 1024;
constexpr std::size_t max_files = 16;
constexpr std::size_t max_included = 8;
constexpr std::size_t max_coarser_details = 3;
constexpr float max_coordinate_m = 1e4F;
constexpr float min_module_m = 0.25F;
constexpr float max_piece_m = 32;
constexpr float module_wall_line = 0.9F;  ///< Just behind the front of its square.

float coordinate_or(const Setting& record, const char* key, float otherwise) {
    return record.real_or(key, -max_coordinate_m, max_coordinate_m, otherwise);
}

glm::vec3 point(const Setting& setting) {
    return setting.vector(-max_coordinate_m, max_coordinate_m);
}

std::vector<std::string> keys_for(const Piece& piece) {
    const Role role = piece.role;
    std::vector<std::string> keys{"name", "role",   "files", "details", "scale",
                                  "turn", "bounds", "light", "tags",    "module"};
    const std::vector<std::vector<std::string>> by_role{{"weight", "centre_line", "keep_clear"},
                                                        {"weight", "centre_line", "opening"},
                                                        {"weight", "joint"},
                                                        {"weight", "surface"},
                                                        {"weight"},
                                                        {"solid"},
                                                        {"weight", "see_through"},
                                                        {"weight", "rise"},
                                                        {"weight"},
                                                        {"weight"}};
    const std::vector<std::string>& own =
        is_wild(role) ? species_keys() : by_role.at(static_cast<std::size_t>(role));
    keys.insert(keys.end(), own.begin(), own.end());
    for (const char* const key : {"weight", "solid"}) {
        if (piece.module && std::find(keys.begin(), keys.end(), key) == keys.end()) {
            keys.emplace_back(key);
        }
    }
    return keys;
}

/// The models that `files` names, as one mesh in piece space.
Mesh read_models(const Setting& files, const Piece& piece, const fs::path& folder,
                 MaterialLibrary& library) {
    Mesh mesh;
    for (const Setting& file : files.list(max_files)) {
        const auto path = find_named_file(folder, file.text());
        if (!path) {
            file.fail(fmt::format(
                "the model {} is missing. Correct its name, or the manifest's \"folder\".",
                (folder / file.text()).string()));
        }
        mesh.append(load_obj(*path, library));
    }
    if (mesh.parts.empty()) {
        files.fail("name at least one OBJ file.");
    }
    mesh.transform(piece.scale, Heading::from_yaw(piece.turn));
    return mesh;
}

void read_meshes(const Setting& entry, Piece& piece, const fs::path& folder,
                 MaterialLibrary& library) {
    const Setting files = entry.require("files");
    piece.details.push_back({read_models(files, piece, folder, library)});
    for (const Setting& file : files.list(max_files)) {
        piece.files.push_back(file.text());
    }

    const auto details = entry.find("details");
    float coarsest = 10'000;
    for (const Setting& detail :
         details ? details->list(max_coarser_details) : std::vector<Setting>()) {
        detail.allow_only({"files", "below_pixels"});
        coarsest = detail.require("below_pixels").real(1, coarsest);
        piece.details.push_back(
            {read_models(detail.require("files"), piece, folder, library), coarsest});
    }
}

Bounds read_bounds(const Setting& entry, const Piece& piece) {
    Bounds bounds = piece.mesh().bounds();
    if (const auto given = entry.find("bounds")) {
        given->allow_only({"min", "max"});
        bounds = {point(given->require("min")), point(given->require("max"))};
        if (glm::min(bounds.min, bounds.max) != bounds.min) {
            given->fail("each number of \"min\" must be at most that of \"max\".");
        }
    }

    const glm::vec3 size = bounds.size();
    const bool is_upright =
        piece.role == Role::wall || piece.role == Role::doorway || piece.role == Role::door;
    const bool is_level =
        piece.role == Role::floor || piece.role == Role::ceiling || piece.role == Role::stairs;
    const float least_side = is_upright                   ? std::min(size.x, size.y)
                             : is_level                   ? std::min(size.x, size.z)
                             : piece.role == Role::pillar ? size.y
                                                          : min_module_m;
    const std::string measures =
        fmt::format("it measures {:.4g} x {:.4g} x {:.4g} m", size.x, size.y, size.z);
    if ((piece.role == Role::wall || piece.role == Role::door) && size.z > size.x * 1.5F) {
        entry.fail(fmt::format("{}, but a {} runs along X. Give it \"turn\": 90 or 270.", measures,
                               role_names()[static_cast<std::size_t>(piece.role)]));
    }
    if (least_side < min_module_m || std::max({size.x, size.y, size.z}) > max_piece_m) {
        entry.fail(fmt::format(
            "{}. Pieces may be up to {} m, and building pieces no less than {} m. Set \"scale\".",
            measures, max_piece_m, min_module_m));
    }
    return bounds;
}

Rect read_opening(const Setting& entry, const Piece& piece) {
    const Bounds& bounds = piece.bounds;
    if (const auto given = entry.find("opening")) {
        given->allow_only({"width", "height"});
        const float half_width = given->require("width").real(0.1F, bounds.size().x) / 2;
        const float height = given->require("height").real(0.1F, bounds.size().y);
        return {{bounds.centre().x - half_width, bounds.min.y},
                {bounds.centre().x + half_width, bounds.min.y + height}};
    }
    const std::optional<Rect> measured = measure_opening(piece.mesh());
    if (!measured) {
        entry.fail(
            "this doorway has no gap to walk through along Z. Use an open model, \"turn\" it, "
            "or state \"opening\": {\"width\": 2, \"height\": 3}.");
    }
    return *measured;
}

float read_rise(const Setting& entry, const Piece& piece) {
    if (const auto given = entry.find("rise")) {
        return given->real(min_module_m, max_piece_m);
    }
    const std::optional<float> measured = measure_rise(piece.mesh());
    if (!measured || *measured < min_module_m) {
        entry.fail(
            "stairs must climb from their front, at +Z, to their back. Give these a \"turn\", "
            "or state their \"rise\".");
    }
    return *measured;
}

PieceLight read_light(const Setting& given, const Bounds& bounds) {
    given.allow_only({"position", "colour", "intensity", "radius", "flicker"});
    PieceLight light{.position = at_height(on_plan(bounds.centre()), bounds.max.y)};
    if (const auto position = given.find("position")) {
        light.position = point(*position);
    }
    if (const auto colour = given.find("colour")) {
        light.colour = colour->vector(0, 1);
    }
    light.intensity = given.real_or("intensity", 0, 100, light.intensity);
    light.radius = given.real_or("radius", 0.5F, 32, light.radius);
    light.flickers = given.flag_or("flicker", light.flickers);
    return light;
}

Piece read_piece(const Setting& entry, float kit_scale, const fs::path& folder,
                 MaterialLibrary& library) {
    Piece piece;
    piece.role = static_cast<Role>(entry.require("role").choice(role_names()));
    if (const auto module = entry.find("module")) {
        piece.module = static_cast<Module>(module->choice(module_names()));
    }
    entry.allow_only(keys_for(piece));
    piece.scale = kit_scale * entry.real_or("scale", 1e-4F, 1e4F, 1);
    piece.turn = entry.real_or("turn", -360, 360, 0);
    read_meshes(entry, piece, folder, library);

    const auto name = entry.find("name");
    const std::string& file = piece.files.front();
    piece.name = name ? name->text() : fs::path(file.substr(file.rfind('\\') + 1)).stem().string();
    piece.bounds = read_bounds(entry, piece);
    piece.weight = entry.real_or("weight", 0.001F, 1000, piece.weight);
    piece.keep_clear = entry.flag_or("keep_clear", piece.keep_clear);
    piece.joint = entry.flag_or("joint", piece.joint);
    piece.solid = entry.flag_or("solid", piece.role != Role::bush && piece.role != Role::cover);
    piece.is_see_through = entry.flag_or("see_through", piece.is_see_through);
    if (piece.role == Role::floor) {
        piece.surface = coordinate_or(entry, "surface", measure_surface(piece.mesh()));
    }
    if (piece.module && piece.role == Role::wall) {
        piece.centre_line = coordinate_or(entry, "centre_line", module_wall_line);
    }
    if (piece.role == Role::doorway) {
        piece.opening = read_opening(entry, piece);
    }
    if (piece.role == Role::stairs) {
        piece.rise = read_rise(entry, piece);
    }
    if (is_wild(piece.role)) {
        piece.species = read_species(entry, piece);
    }
    if (const auto tags = entry.find("tags")) {
        piece.tags = read_tags(*tags);
    } else if (piece.role == Role::prop) {
        piece.tags = words_of(piece.name);
    }
    if (const auto light = entry.find("light")) {
        piece.light = read_light(*light, piece.bounds);
    }
    return piece;
}

void read_pieces(const Setting& document, const std::vector<Setting>& entries,
                 const fs::path& folder, MaterialLibrary& library, Kit& kit) {
    const float scale = document.real_or("scale", 1e-4F, 1e4F, 1);

    for (const Setting& entry : entries) {
        Piece piece = read_piece(entry, scale, folder, library);
        if (std::any_of(kit.pieces.begin(), kit.pieces.end(),
                        [&](const Piece& other) { return same_name(other.name, piece.name); })) {
            entry.fail("another piece is already called " + quote(piece.name) +
                       ". Give this one its own \"name\".");
        }
        kit.pieces.push_back(std::move(piece));
    }
}

/// Walls are measured against the kit's first, which may be one that it includes.
void align_walls(const Setting& document, const std::vector<Setting>& entries, Kit& kit) {
    if (std::all_of(kit.pieces.begin(), kit.pieces.end(),
                    [](const Piece& piece) { return is_wild(piece.role) || piece.module; }) &&
        !kit.pieces.empty()) {
        return;
    }
    if (!kit.can_build()) {
        document.fail(
            "a kit needs a piece with \"role\": \"wall\" and one with \"role\": \"floor\", not "
            "tagged cave or round, unless it is all trees, rocks, bushes, cover and town modules.");
    }

    const Bounds plain_wall = kit.first(Role::wall).bounds;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Piece& piece = kit.pieces[i];
        if ((piece.role == Role::wall || piece.role == Role::doorway) && !piece.module) {
            piece.centre_line = coordinate_or(entries[i], "centre_line",
                                              measure_centre_line(piece.bounds, plain_wall));
        }
    }
}

fs::path read_folder(const Setting& document, const fs::path& manifest) {
    const auto given = document.find("folder");
    if (!given) {
        return manifest.parent_path();
    }
    const auto folder = find_named_file(manifest.parent_path(), given->text());
    if (!folder) {
        given->fail(
            fmt::format("{} is missing. Point it at the kit's models.",
                        (manifest.parent_path() / given->text()).lexically_normal().string()));
    }
    return *folder;
}

/// Without rules of its own, a kit scatters a few of each prop.
void read_prop_rules(const Setting& document, Kit& kit) {
    const std::vector<std::string> props = kit.prop_names();
    const auto rules = document.find("prop_rules");
    if (!rules && !kit.prop_rules.empty()) {
        return;
    }
    kit.prop_rules.clear();
    if (!rules) {
        for (std::size_t i = 0; i < std::min(props.size(), max_prop_rules); ++i) {
            kit.prop_rules.push_back({.piece = props[i], .probability = 1, .min = 0, .max = 5});
        }
        return;
    }
    for (const Setting& rule : rules->list(max_prop_rules)) {
        kit.prop_rules.push_back(prop_rule_table().read(rule));
        const std::string& name = kit.prop_rules.back().piece;
        if (!kit.find_prop(name)) {
            rule.fail("the kit has no prop " + quote(name) + ". " + suggest(name, props));
        }
    }
}

Kit read_kit(const fs::path& manifest, bool is_included, Notices& notices);

/// They are read side by side, each on a thread of its own.
void include_kits(const Setting& names, const fs::path& manifest, Kit& kit, Notices& notices) {
    std::vector<std::future<std::pair<Kit, Notices>>> readings;
    for (const Setting& name : names.list(max_included)) {
        const auto path = find_named_file(manifest.parent_path(), name.text());
        if (!path || fs::is_directory(*path)) {
            name.fail(
                fmt::format("there is no manifest at {}.",
                            (manifest.parent_path() / name.text()).lexically_normal().string()));
        }
        const fs::path way = fs::path(name.text()).parent_path();
        readings.push_back(std::async(std::launch::async, [path, way] {
            Notices said;
            Kit other = read_kit(*path, true, said);
            for (Piece& piece : other.pieces) {
                for (std::string& file : piece.files) {
                    file = (way / file).generic_string();
                }
            }
            return std::pair(std::move(other), std::move(said));
        }));
    }

    for (auto& reading : readings) {
        auto [other, said] = reading.get();
        kit.include(std::move(other));
        notices.insert(notices.end(), said.begin(), said.end());
    }
}

Kit read_kit(const fs::path& manifest, bool is_included, Notices& notices) {
    const Value json = parse_json(read_file(manifest, manifest_limit_mb), manifest.string());
    const Setting document(json, manifest.string());
    check_format(document, "undercroft-kit", manifest_version);
    document.allow_only({"format", "version", "name", "folder", "scale", "pieces", "include",
                         "palettes", "prop_rules", "themes"});
    const auto included = document.find("include");
    if (included && is_included) {
        included->fail("a kit that is included cannot include others. List them all in the first.");
    }

    Kit kit;
    const auto name = document.find("name");
    kit.name = name ? name->text() : manifest.stem().string();

    const fs::path folder = read_folder(document, manifest);
    MaterialLibrary library(notices);
    const std::vector<Setting> entries = included && !document.find("pieces")
                                             ? std::vector<Setting>()
                                             : document.require("pieces").list(max_pieces);
    read_pieces(document, entries, folder, library, kit);
    if (const auto palettes = document.find("palettes")) {
        read_palettes(*palettes, folder, library, kit, notices);
    }
    if (included) {
        include_kits(*included, manifest, kit, notices);
    }
    align_walls(document, entries, kit);
    read_prop_rules(document, kit);
    if (const auto themes = document.find("themes")) {
        read_themes(*themes, kit, notices);
    }
    return kit;
}

}  // namespace

Kit load_kit(const fs::path& manifest, Notices& notices) {
    return read_kit(manifest, false, notices);
}

}  // namespace undercroft
