#include "app/export/models/obj_writer.h"

#include <fmt/compile.h>

#include <algorithm>
#include <set>

#include "app/viewer/png.h"
#include "engine/core/encoding.h"
#include "engine/core/random.h"
#include "engine/core/srgb.h"

namespace undercroft {
namespace {

/// The format has no quotes: a space would cut a name short, and a line break begin a statement.
std::string as_word(const std::string& name) {
    std::string word = is_utf8(name) ? name : decode_text(name);
    std::replace_if(
        word.begin(), word.end(),
        [](unsigned char letter) {
            return letter <= ' ' || letter == '#' || letter == '\\' || letter == 127;
        },
        '_');
    return word.starts_with('-') ? "_" + word : word;
}

std::vector<std::string> material_words(const Assembly& assembly) {
    std::vector<std::string> words;
    std::set<std::string> taken;
    for (const Material& material : assembly.materials) {
        std::string word = as_word(material.name);
        while (!taken.insert(word).second) {
            word += '_';
        }
        words.push_back(word);
    }
    return words;
}

void write_materials(const Assembly& assembly, const std::vector<std::string>& words,
                     const std::string& stem, OutputFiles& outputs) {
    // Named for what they hold, so that an older OBJ beside them keeps its own.
    std::map<const Image*, std::string> files;
    for (const Image* const image : assembly.textures()) {
        const std::string png = encode_png(*image);
        files[image] = fmt::format("{}_{:08x}.png", stem, Seed().derive(png).bits() >> 32);
        outputs.add_beside(files[image], png);
    }

    std::string text;
    const auto triple = [](glm::vec3 it) {
        return fmt::format("{:.4f} {:.4f} {:.4f}", it.r, it.g, it.b);
    };
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Material& material = assembly.materials[i];
        text += fmt::format("newmtl {}\nKd {}\nKs {}\nKe {}\nNs {:.1f}\nillum 2\n", words[i],
                            triple(material.colour), triple(glm::vec3(material.gloss)),
                            triple(material.emission), material.shininess);
        if (material.texture) {
            text += fmt::format("map_Kd {}\n", files[material.texture.get()]);
        }
        if (material.cutoff > 0) {
            text += fmt::format("map_d {}\n", files[material.texture.get()]);
        }
        text += '\n';
    }
    outputs.add_beside(mtl_name_for(stem), outputs.with_signature(text));
}

class ObjWriter {
public:
    /// Readers want all vertices to have a colour, or none.
    ObjWriter(const Sink& sink, bool has_colours) : sink_(sink), has_colours_(has_colours) {}

    /// All its placements share its texture coordinates.
    void begin(const Assembly::Geometry& geometry, const std::string& material) {
        text_ += fmt::format("usemtl {}\n", material);
        first_uv_ = next_uv_;
        colours_.assign(geometry.vertices.size(), "\n");
        for (std::size_t i = 0; i < geometry.vertices.size(); ++i) {
            const Vertex& vertex = geometry.vertices[i];
            text_ += fmt::format("vt {:.6g} {:.6g}\n", vertex.uv.x, 1 - vertex.uv.y);
            if (const glm::vec3 colour = to_srgb(vertex.colour); has_colours_) {
                colours_[i] = fmt::format(" {:.3g} {:.3g} {:.3g}\n", colour.r, colour.g, colour.b);
            }
        }
        next_uv_ += geometry.vertices.size();
    }

    void place(const Assembly::Geometry& geometry, const Assembly::Placement& placement) {
        const Heading heading = Heading::from_yaw(placement.yaw);
        for (std::size_t i = 0; i < geometry.vertices.size(); ++i) {
            const Vertex& vertex = geometry.vertices[i];
            add_vector("v", placement.position + heading.turn(placement.scale * vertex.position));
            text_ += colours_[i];
            add_vector("vn", heading.turn(glm::normalize(vertex.normal / placement.scale)));
            text_ += '\n';
        }
        for (std::size_t i = 0; i < geometry.indices.size(); ++i) {
            const std::size_t index = geometry.indices[i];
            fmt::format_to(std::back_inserter(text_), FMT_COMPILE("{} {}/{}/{}{}"),
                           i % 3 == 0 ? "f" : "", next_vertex_ + index, first_uv_ + index,
                           next_vertex_ + index, i % 3 == 2 ? "\n" : "");
        }
        next_vertex_ += geometry.vertices.size();
        sink_(text_);
        text_.clear();
    }

private:
    /// To a tenth of a millimetre. Whole numbers are written several times as fast as floats.
    void add_vector(std::string_view keyword, glm::vec3 vector) {
        text_ += keyword;
        for (int axis = 0; axis < 3; ++axis) {
            const long long units = std::llround(vector[axis] * 1e4);
            fmt::format_to(std::back_inserter(text_), FMT_COMPILE(" {}{}.{:04}"),
                           units < 0 ? "-" : "", std::abs(units) / 10'000,
                           std::abs(units) % 10'000);
            text_.erase(text_.find_last_not_of('0') + 1);
            text_.erase(text_.find_last_not_of('.') + 1);
        }
    }

    const Sink& sink_;
    bool has_colours_;
    std::string text_;
    std::vector<std::string> colours_;
    std::size_t next_vertex_ = 1;
    std::size_t next_uv_ = 1;
    std::size_t first_uv_ = 1;
};

}  // namespace

std::string mtl_name_for(const std::string& stem) {
    return as_word(stem) + ".mtl";
}

void write_obj(const Assembly& assembly, OutputFiles& files, const Progress& progress) {
    const std::string stem = files.target().stem().string();
    const Sink sink = files.sink();
    std::size_t total = 0;
    for (const auto& [name, placements] : assembly.groups) {
        for (const Assembly::Placement& placement : placements) {
            for (const Assembly::Surface& surface : assembly.shapes[placement.shape].surfaces) {
                total += assembly.geometries[surface.geometry].indices.size() / 3;
            }
        }
    }

    const std::vector<std::string> materials = material_words(assembly);
    write_materials(assembly, materials, as_word(stem), files);
    sink(fmt::format("# Undercroft level {}\nmtllib {}\n", as_word(assembly.name),
                     mtl_name_for(stem)));

    ObjWriter writer(sink, std::any_of(assembly.geometries.begin(), assembly.geometries.end(),
                                       [](const auto& it) { return it.has_colours(); }));
    std::size_t done = 0;
    for (const auto& [name, placements] : assembly.groups) {
        std::map<std::pair<std::size_t, std::size_t>, std::vector<const Assembly::Placement*>>
            by_surface;
        for (const Assembly::Placement& placement : placements) {
            for (const Assembly::Surface& surface : assembly.shapes[placement.shape].surfaces) {
                by_surface[{surface.material, surface.geometry}].push_back(&placement);
            }
        }
        sink(fmt::format("o {}\n", name));
        for (const auto& [surface, all] : by_surface) {
            const Assembly::Geometry& geometry = assembly.geometries[surface.second];
            writer.begin(geometry, materials[surface.first]);
            for (const Assembly::Placement* const placement : all) {
                writer.place(geometry, *placement);
                progress("Writing", done += geometry.indices.size() / 3, total);
            }
        }
    }
}

}  // namespace undercroft
