#include "generators/kit/manifest/piece_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/platform/read_file.h"
#include "engine/scene/mesh_edits.h"
#include "generators/kit/manifest/measure_piece.h"
#include "generators/kit/manifest/species_reader.h"
#include "generators/kit/manifest/theme_reader.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_files = 16;
constexpr std::size_t max_coarser_details = 3;
constexpr float module_wall_line = 0.9F;  ///< Just behind the front of its square.

/// How bright a material that a piece's "glow" names is, for its colour.
constexpr float glow_strength = 4;

float coordinate_or(const Setting& record, const char* key, float otherwise) {
    return record.real_or(key, -max_coordinate_m, max_coordinate_m, otherwise);
}

glm::vec3 point(const Setting& setting) {
    return setting.vector(-max_coordinate_m, max_coordinate_m);
}

ModelStore::Selection read_selection(const Setting& record, const fs::path& folder, FileLog& log) {
    const Setting files = record.require("files");
    const auto object = record.find("object");
    ModelStore::Selection selection{{}, object ? object->text() : ""};
    for (const Setting& file : files.list(max_files)) {
        const auto path = find_named_file(folder, file.text());
        if (!path) {
            log.watch(folder / file.text());
            file.fail(fmt::format(
                "the model {} is missing. Correct its name, or the manifest's \"folder\".",
                (folder / file.text()).string()));
        }
        selection.files.push_back(*path);
    }
    if (selection.files.empty()) {
        files.fail("name at least one model.");
    }
    return selection;
}

/// Layouts repeat it, so a whole path, which may hold its owner's name, is cut down to the file's.
std::string name_for_layouts(const std::string& given) {
    const bool is_whole = given.starts_with('/') || given.starts_with('\\') || given.find(':') == 1;
    return is_whole ? given.substr(given.find_last_of("/\\") + 1) : given;
}

/// Reads how the piece comes from its files.
Piece read_source(const Setting& entry, const KitConventions& conventions, ModelStore& store) {
    const ModelStore::Selection selection = read_selection(entry, conventions.folder, store.log);
    Piece piece;
    piece.details.push_back({store.mesh(selection)});
    for (const Setting& file : entry.require("files").list(max_files)) {
        piece.source.files.push_back(name_for_layouts(file.text()));
    }
    piece.source.object = selection.object;
    piece.source.is_z_up = conventions.is_z_up;
    piece.source.scale = conventions.scale * entry.real_or("scale", min_scale, max_scale, 1);
    piece.source.turn = entry.real_or("turn", -360, 360, 0);
    return piece;
}

void read_details(const Setting& entry, const KitConventions& conventions, ModelStore& store,
                  Piece& piece) {
    if (const auto details = entry.find("details")) {
        float coarsest = 10'000;
        for (const Setting& detail : details->list(max_coarser_details)) {
            detail.allow_only({"files", "object", "below_pixels"});
            coarsest = detail.require("below_pixels").real(1, coarsest);
            piece.details.push_back(
                {store.mesh(read_selection(detail, conventions.folder, store.log)), coarsest});
        }
    } else if (conventions.simplifies && !entry.find("module")) {
        const auto& coarser = store.coarser(read_selection(entry, conventions.folder, store.log));
        piece.details.insert(piece.details.end(), coarser.begin(), coarser.end());
    }
}

void read_materials(const Setting& entry, const KitConventions& conventions, Mesh& mesh) {
    const auto glow = entry.find("glow");
    const std::vector<Setting> glowing = glow ? glow->list(max_files) : std::vector<Setting>();
    for (Mesh::Part& part : mesh.parts) {
        Material& material = part.material;
        material.is_two_sided = entry.flag_or("two_sided", material.is_two_sided);
        if (conventions.has_srgb_colours) {
            material.colour = Colour::from_shares(material.colour).linear();
        }
        if (std::any_of(glowing.begin(), glowing.end(),
                        [&](const Setting& it) { return same_name(it.text(), material.name); })) {
            material.emission = material.colour * glow_strength;
        }
    }
}

/// Brings the meshes into piece space, but for the offset.
void shape(const Setting& entry, const KitConventions& conventions, Piece& piece) {
    for (Lod& detail : piece.details) {
        if (piece.source.is_z_up) {
            stand_up(detail.mesh);
        }
        detail.mesh.transform(piece.source.scale, Heading::from_yaw(piece.source.turn));
        read_materials(entry, conventions, detail.mesh);
    }
    if (const auto size = entry.find("size")) {
        piece.source.stretch = stretch_for(piece.mesh(), size->vector(0, max_piece_m));
    }
    for (Lod& detail : piece.details) {
        stretch_and_move(detail.mesh, piece.source.stretch, {});
    }
}

void move_art(const Setting& entry, Piece& piece) {
    if (const auto offset = entry.find("offset")) {
        piece.source.offset = point(*offset);
        for (Lod& detail : piece.details) {
            stretch_and_move(detail.mesh, glm::vec3(1), piece.source.offset);
        }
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
                               name_of(piece.role)));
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

/// The centre line of a wall that is no module is measured later, against the kit's first wall.
decltype(Piece::of_role) read_role_part(const Setting& entry, const Piece& piece) {
    switch (piece.role) {
        case Role::wall:
            return Piece::Wall{
                .centre_line =
                    piece.module ? coordinate_or(entry, "centre_line", module_wall_line) : 0,
                .keep_clear = entry.flag_or("keep_clear", false)};
        case Role::doorway:
            return Piece::Wall{.opening = read_opening(entry, piece)};
        case Role::pillar:
            return Piece::Pillar{entry.flag_or("joint", false)};
        case Role::floor:
            return Piece::Floor{coordinate_or(entry, "surface", measure_surface(piece.mesh()))};
        case Role::door:
            return Piece::Door{entry.flag_or("see_through", false)};
        case Role::stairs:
            return Piece::Stairs{read_rise(entry, piece)};
        default:
            return is_wild(piece.role) ? read_species(entry, piece) : decltype(Piece::of_role)();
    }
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

}  // namespace

std::vector<std::string> piece_keys(Role role, bool is_module) {
    std::vector<std::string> keys{"name",   "role",      "files", "details", "scale",  "turn",
                                  "bounds", "light",     "tags",  "module",  "object", "size",
                                  "offset", "two_sided", "glow",  "note"};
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
        if (is_module && std::find(keys.begin(), keys.end(), key) == keys.end()) {
            keys.emplace_back(key);
        }
    }
    return keys;
}

std::optional<Role> read_role(const Setting& entry) {
    std::vector<std::string> names = role_names();
    names.emplace_back(unused_role);
    const std::size_t index = entry.require("role").choice(names);
    return index < role_count ? std::optional(static_cast<Role>(index)) : std::nullopt;
}

std::string read_piece_name(const Setting& entry) {
    for (const char* const key : {"name", "object"}) {
        if (const auto name = entry.find(key)) {
            return name->text();
        }
    }
    const std::vector<Setting> files = entry.require("files").list(max_files);
    const std::string file = files.empty() ? "" : files.front().text();
    return fs::path(file.substr(file.rfind('\\') + 1)).stem().string();
}

Mesh read_piece_mesh(const Setting& entry, const KitConventions& conventions, ModelStore& store) {
    Piece piece = read_source(entry, conventions, store);
    shape(entry, conventions, piece);
    return piece.mesh();
}

Piece read_piece(const Setting& entry, const KitConventions& conventions, ModelStore& store) {
    const Role role = read_role(entry).value();
    const auto module = entry.find("module");
    entry.allow_only(piece_keys(role, module.has_value()));

    Piece piece = read_source(entry, conventions, store);
    piece.role = role;
    piece.name = read_piece_name(entry);
    if (module) {
        piece.module = static_cast<Module>(module->choice(module_names()));
    }
    read_details(entry, conventions, store, piece);
    shape(entry, conventions, piece);

    // What stands on its pivot is measured where its offset puts it. Of any other piece, only the
    // art moves.
    const bool stands_on_pivot = is_wild(role) || piece.module;
    if (stands_on_pivot) {
        move_art(entry, piece);
    }
    piece.bounds = read_bounds(entry, piece);
    piece.weight = entry.real_or("weight", 0.001F, 1000, piece.weight);
    piece.solid = entry.flag_or("solid", piece.role != Role::bush && piece.role != Role::cover);
    piece.of_role = read_role_part(entry, piece);
    if (const auto tags = entry.find("tags")) {
        piece.tags = read_tags(*tags);
    } else if (piece.role == Role::prop) {
        piece.tags = words_of(piece.name);
    }
    if (const auto light = entry.find("light")) {
        piece.light = read_light(*light, piece.bounds);
    }
    if (!stands_on_pivot) {
        move_art(entry, piece);
        if (piece.light) {
            piece.light->position += piece.source.offset;
        }
    }
    return piece;
}

}  // namespace undercroft
