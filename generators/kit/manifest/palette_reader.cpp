#include "generators/kit/manifest/palette_reader.h"

#include <fmt/core.h>

#include "engine/core/colour.h"
#include "engine/core/text.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

/// Returns whether any piece has a material of that name.
bool repaint(Kit& kit, Palette palette, const Material& material) {
    bool is_used = false;
    for (Piece& piece : kit.pieces) {
        for (Lod& detail : piece.details) {
            for (Mesh::Part& part : detail.mesh.parts) {
                if (part.material.name == material.name) {
                    part.repaints[palette] = material;
                    part.repaints[palette].is_two_sided = part.material.is_two_sided;
                    is_used = true;
                }
            }
        }
    }
    return is_used;
}

}  // namespace

void read_palettes(const Setting& palettes, const KitConventions& conventions,
                   MaterialLibrary& library, Kit& kit, Notices& notices) {
    const std::filesystem::path& folder = conventions.folder;
    palettes.allow_only(palette_names());
    for (std::size_t palette = 0; palette < palette_names().size(); ++palette) {
        const std::optional<Setting> file = palettes.find(palette_names()[palette]);
        if (!file) {
            continue;
        }
        const auto path = find_named_file(folder, file->text());
        if (!path) {
            file->fail(fmt::format(
                "the material file {} is missing. Correct its name, or the manifest's \"folder\".",
                (folder / file->text()).string()));
        }

        const std::vector<Material>& materials = library.read(*path);
        if (materials.empty()) {
            file->fail(path->string() + " defines no material. A palette is an MTL file.");
        }
        for (Material material : materials) {
            if (conventions.has_srgb_colours) {
                material.colour = Colour::from_shares(material.colour).linear();
            }
            if (!repaint(kit, static_cast<Palette>(palette), material)) {
                notices.push_back(
                    fmt::format("{}: no piece has a material called {}, so it repaints nothing.",
                                path->string(), quote(material.name)));
            }
        }
    }
}

}  // namespace undercroft
