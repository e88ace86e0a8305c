#include "generators/kit/manifest/kit_loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/json.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/read_file.h"
#include "generators/kit/manifest/measure_piece.h"
#include "generators/kit/manifest/palette_reader.h"
#include "generators/kit/manifest/theme_reader.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t manifest_limit_mb = 4;
constexpr std::size_t max_included = 8;

std::vector<std::string> manifest_keys() {
    return {"format",  "version",  "name",       "folder", "scale",
            "up",      "colours",  "simplify",   "pieces", "without",
            "include", "palettes", "prop_rules", "themes", "missing"};
}

/// Runs `read`, and returns whether it got to its end.
template <typename Read>
bool read_part(const Manifest& manifest, FileLog& log, Read read) {
    try {
        read();
        return true;
    } catch (const OverBudget&) {
        throw;
    } catch (const InputError& error) {
        if (!manifest.is_lenient) {
            throw;
        }
        log.note(fmt::format("{} The level opens without it.", error.what()));
        return false;
    }
}

/// The entries that are not unused. The files of the others are the kit's too.
std::vector<Setting> read_entries(const Setting& document, const fs::path& folder, FileLog& log) {
    if (document.find("include") && !document.find("pieces")) {
        return {};
    }
    std::vector<Setting> entries;
    for (const Setting& entry : document.require("pieces").list(max_kit_pieces)) {
        if (read_role(entry)) {
            entries.push_back(entry);
        } else if (const auto files = entry.find("files")) {
            for (const Setting& file : files->list(max_kit_pieces)) {
                log.watch(folder / file.text());
            }
        }
    }
    return entries;
}

/// Takes out of `entries` those that are left out.
std::vector<Piece> read_pieces(const Manifest& manifest, std::vector<Setting>& entries,
                               const KitConventions& conventions, ModelStore& store) {
    std::vector<std::optional<Piece>> read(entries.size());
    FileLog copies;  // Several pieces may be made of one file.
    parallel_for(entries.size(), [&](std::size_t i) {
        store.log.progress("Reading the models", i, entries.size());
        if (read_part(manifest, store.log,
                      [&] { read[i] = read_piece(entries[i], conventions, store); })) {
            copies.spend_triangles(read[i]->mesh().triangle_count(), read[i]->source.files.front());
        }
    });

    std::vector<Piece> pieces;
    for (std::optional<Piece>& piece : read) {
        if (piece) {
            pieces.push_back(std::move(*piece));
        } else {
            entries.erase(entries.begin() + std::ssize(pieces));
        }
    }
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        if (std::any_of(pieces.begin(), piece,
                        [&](const Piece& other) { return same_name(other.name, piece->name); })) {
            entries[piece - pieces.begin()].fail("another piece is already called " +
                                                 quote(piece->name) +
                                                 ". Give this one its own \"name\".");
        }
    }
    return pieces;
}

/// Walls are measured against the kit's first, which may be one that it includes.
void align_walls(const std::vector<Setting>& entries, Kit& kit) {
    const std::vector<PieceIndex> walls = kit.with_role(Role::wall);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Piece& piece = kit.pieces[i];
        if ((piece.role == Role::wall || piece.role == Role::doorway) && !piece.module) {
            const Bounds plain = walls.empty() ? piece.bounds : kit.pieces[walls.front()].bounds;
            piece.set<Piece::Wall>().centre_line =
                entries[i].real_or("centre_line", -max_coordinate_m, max_coordinate_m,
                                   measure_centre_line(piece.bounds, plain));
        }
    }
}

fs::path read_folder(const Manifest& manifest) {
    const fs::path& base = manifest.base;
    const auto given = Setting(manifest.document, manifest.source).find("folder");
    if (!given) {
        return base;
    }
    const auto folder = find_named_file(base, given->text());
    if (!folder) {
        throw NoUsablePieces(fmt::format("{}: folder: {} is missing. Point it at the kit's models.",
                                         manifest.source,
                                         (base / given->text()).lexically_normal().string()));
    }
    return *folder;
}

/// Without rules of its own, a kit scatters a few of each prop.
void read_prop_rules(const Manifest& manifest, Kit& kit) {
    const std::vector<std::string> props = kit.prop_names();
    const auto rules = Setting(manifest.document, manifest.source).find("prop_rules");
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
        const PropRule read = prop_rule_table().read(rule);
        if (kit.find_prop(read.piece)) {
            kit.prop_rules.push_back(read);
        } else if (!manifest.is_lenient) {
            rule.fail("the kit has no prop " + quote(read.piece) + ". " +
                      suggest(read.piece, props));
        }
    }
}

void read_without(const Setting& roles, Kit& kit) {
    const std::vector<std::string> optional{"doorway", "pillar", "ceiling", "torch"};
    for (const Setting& role : roles.list(optional.size())) {
        kit.without.push_back(optional[role.choice(optional)]);
    }
}

/// They are read side by side. Their files are named from `folder`.
void include_kits(const Manifest& including, const Setting& list, const fs::path& folder,
                  ModelStore& store, Kit& kit, Notices& notices) {
    const fs::path& base = including.base;
    const std::vector<Setting> names = list.list(max_included);
    std::vector<Kit> others(names.size());
    std::vector<Notices> said(names.size());
    const auto read_one = [&](std::size_t i) {
        const std::string name = names[i].text();
        const auto path = find_named_file(base, name);
        if (!path || fs::is_directory(*path)) {
            names[i].fail(fmt::format("there is no manifest at {}.",
                                      (base / name).lexically_normal().string()));
        }
        Manifest manifest = read_manifest(*path, store.log);
        manifest.is_lenient = including.is_lenient;
        if (const auto nested = Setting(manifest.document, manifest.source).find("include")) {
            nested->fail(
                "a kit that is included cannot include others. List them all in the first.");
        }
        others[i] = build_kit(manifest, store, said[i]);
        // Layouts repeat these names, so nothing of a whole path goes into them.
        const fs::path theirs = fs::relative(read_conventions(manifest).folder / ".", folder / ".");
        for (Piece& piece : others[i].pieces) {
            for (std::string& file : piece.source.files) {
                file = fs::path(name).is_absolute()
                           ? file
                           : (theirs / file).lexically_normal().generic_string();
            }
        }
    };
    parallel_for(names.size(),
                 [&](std::size_t i) { read_part(including, store.log, [&] { read_one(i); }); });

    for (std::size_t i = 0; i < names.size(); ++i) {
        kit.include(std::move(others[i]));
        notices.insert(notices.end(), said[i].begin(), said[i].end());
    }
}

}  // namespace

Manifest read_manifest(const fs::path& path, FileLog& log) {
    Manifest manifest{parse_json(log.read(path, manifest_limit_mb), path.string()),
                      path.parent_path(), path.string()};
    const Setting document(manifest.document, manifest.source);
    check_is_ours(document, "kit manifest", manifest_keys(), "pieces");
    check_format(document, kit_format, kit_version);
    document.allow_only(manifest_keys());
    return manifest;
}

KitConventions read_conventions(const Manifest& manifest) {
    const Setting document(manifest.document, manifest.source);
    const auto up = document.find("up");
    const auto colours = document.find("colours");
    return {.folder = read_folder(manifest),
            .scale = document.real_or("scale", min_scale, max_scale, 1),
            .is_z_up = up && up->choice({"y", "z"}) == 1,
            .has_srgb_colours = colours && colours->choice({"linear", "srgb"}) == 1,
            .simplifies = document.flag_or("simplify", true)};
}

Kit build_kit(const Manifest& manifest, ModelStore& store, Notices& notices) {
    const Setting document(manifest.document, manifest.source);

    const KitConventions conventions = read_conventions(manifest);
    std::vector<Setting> entries = read_entries(document, conventions.folder, store.log);

    Kit kit;
    const auto name = document.find("name");
    kit.name = name ? name->text() : fs::path(manifest.source).stem().string();
    kit.pieces = read_pieces(manifest, entries, conventions, store);
    if (const auto palettes = document.find("palettes")) {
        read_part(manifest, store.log,
                  [&] { read_palettes(*palettes, conventions, store.materials, kit, notices); });
    }
    if (const auto included = document.find("include")) {
        include_kits(manifest, *included, conventions.folder, store, kit, notices);
    }
    if (kit.pieces.empty()) {
        throw NoUsablePieces(
            manifest.source +
            R"(: a kit needs at least one piece, such as {"role": "wall", "files": ["wall.obj"]}.)");
    }
    if (const auto roles = document.find("without")) {
        read_without(*roles, kit);
    }
    align_walls(entries, kit);
    read_prop_rules(manifest, kit);
    if (const auto themes = document.find("themes")) {
        read_themes(*themes, kit, notices);
    }

    const Notices said = store.log.take_notices();
    notices.insert(notices.end(), said.begin(), said.end());
    return kit;
}

Kit load_kit(const fs::path& manifest, Notices& notices) {
    ModelStore store;
    return build_kit(read_manifest(manifest, store.log), store, notices);
}

}  // namespace undercroft
