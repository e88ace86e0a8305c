#include "app/export/models/glb_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "app/export/models/glb_builder.h"
#include "app/viewer/png.h"
#include "engine/core/json.h"

namespace undercroft {
namespace {

constexpr int float_type = 5126;
constexpr int unsigned_type = 5125;

/// Candelas for a light of intensity 1: what lights a wall as brightly as it is lit here, where
/// white is 1.
constexpr float candelas = 13;

constexpr const char* instancing_extension = "EXT_mesh_gpu_instancing";
constexpr const char* lights_extension = "KHR_lights_punctual";
constexpr const char* strength_extension = "KHR_materials_emissive_strength";

float greatest(glm::vec3 colour) {
    return std::max({colour.r, colour.g, colour.b});
}

glm::vec4 quaternion_of(float yaw) {
    const Heading half = Heading::from_yaw(yaw / 2);
    return {0, half.sine, 0, half.cosine};
}

/// A node's members, up to but not including its closing brace.
std::string begin_node(const std::string& name, glm::vec3 position, float yaw,
                       const std::string& extras) {
    std::string node = fmt::format(R"({{"name":{},"translation":[{},{},{}])", compact_json(name),
                                   position.x, position.y, position.z);
    if (yaw != 0) {
        const glm::vec4 turn = quaternion_of(yaw);
        node += fmt::format(R"(,"rotation":[0,{},0,{}])", turn.y, turn.w);
    }
    return extras.empty() ? node : node + ",\"extras\":" + extras;
}

class GlbWriter {
public:
    explicit GlbWriter(const Assembly& assembly)
        : assembly_(assembly), textures_(assembly.textures()) {}

    void write(bool has_instancing, const Sink& sink) {
        add_materials();
        add_meshes();
        std::vector<std::size_t> groups;
        for (const auto& [name, placements] : assembly_.groups) {
            add_parent(name, has_instancing ? add_instanced(placements) : add_nodes(placements),
                       groups);
        }
        add_parent("lights", add_lights(), groups);
        add_parent("markers", add_markers(), groups);
        std::vector<std::size_t> roots;
        add_parent(assembly_.name, groups, roots);

        Value scene = Value::record({{"name", assembly_.name}});
        if (!roots.empty()) {
            scene.set("nodes", Value::list({roots.front()}));
        }
        Value head =
            Value::record({{"asset", Value::record({{"version", "2.0"},
                                                    {"generator", "Undercroft " UNDERCROFT_VERSION},
                                                    {"extras", assembly_.extras}})},
                           {"scene", 0},
                           {"scenes", Value::list({scene})}});
        if (!extensions_.empty()) {
            head.set("extensionsUsed", Value::list({extensions_.begin(), extensions_.end()}));
        }
        if (extensions_.contains(instancing_extension)) {
            head.set("extensionsRequired", Value::list({instancing_extension}));
        }
        if (!lamps_.items().empty()) {
            head.set("extensions",
                     Value::record({{lights_extension, Value::record({{"lights", lamps_}})}}));
        }
        file_.write(head, sink);
    }

private:
    void add_materials() {
        for (std::size_t i = 0; i < textures_.size(); ++i) {
            file_.add(
                "images",
                fmt::format(R"({{"name":"texture_{}","mimeType":"image/png","bufferView":{}}})",
                            i + 1, file_.keep_view(encode_png(*textures_[i]))));
            file_.add("textures", fmt::format(R"({{"source":{}}})", i));
        }
        for (const Material& material : assembly_.materials) {
            file_.add("materials", compact_json(material_value(material)));
        }
    }

    Value material_value(const Material& material) {
        const glm::vec3 colour = material.colour;
        const float tightness =
            std::pow(2 / (std::clamp(material.shininess, 1.0F, 1000.0F) + 1), 0.25F);
        const float roughness =
            std::max(tightness, 1 - std::sqrt(std::clamp(material.gloss, 0.0F, 1.0F)));
        Value surface =
            Value::record({{"baseColorFactor", Value::list({colour.r, colour.g, colour.b, 1})},
                           {"metallicFactor", 0},
                           {"roughnessFactor", roughness}});
        if (material.texture) {
            surface.set("baseColorTexture",
                        Value::record({{"index", std::find(textures_.begin(), textures_.end(),
                                                           material.texture.get()) -
                                                     textures_.begin()}}));
        }

        Value record = Value::record({{"name", material.name},
                                      {"pbrMetallicRoughness", surface},
                                      {"doubleSided", material.is_two_sided}});
        if (material.cutoff > 0) {
            record.set("alphaMode", "MASK");
            record.set("alphaCutoff", material.cutoff);
        }
        const float strength = std::max(greatest(material.emission), 1.0F);
        if (material.glows()) {
            record.set("emissiveFactor", material.emission / strength);
        }
        if (strength > 1) {
            extensions_.insert(strength_extension);
            record.set("extensions",
                       Value::record({{strength_extension,
                                       Value::record({{"emissiveStrength", strength}})}}));
        }
        return record;
    }

    std::size_t add_accessor(std::size_t view, std::size_t offset, std::size_t count,
                             const char* type, int component = float_type,
                             std::string_view more = {}) {
        return file_.add(
            "accessors",
            fmt::format(
                R"({{"bufferView":{},"byteOffset":{},"count":{},"type":"{}","componentType":{}{}}})",
                view, offset, count, type, component, more));
    }

    /// Returns a primitive's "attributes" and "indices".
    std::string add_geometry(const Assembly::Geometry& geometry) {
        const std::size_t count = geometry.vertices.size();
        const std::size_t view = file_.add_view(std::as_bytes(std::span(geometry.vertices)),
                                                GlbBuilder::Target::vertices, sizeof(Vertex));
        Bounds bounds;
        for (const Vertex& vertex : geometry.vertices) {
            bounds.include(vertex.position);
        }
        const std::string extent =
            fmt::format(R"(,"min":{},"max":{})", compact_json(glm::dvec3(bounds.min)),
                        compact_json(glm::dvec3(bounds.max)));

        Value attributes =
            Value::record({{"POSITION", add_accessor(view, offsetof(Vertex, position), count,
                                                     "VEC3", float_type, extent)}});
        attributes.set("NORMAL", add_accessor(view, offsetof(Vertex, normal), count, "VEC3"));
        if (geometry.is_textured) {
            attributes.set("TEXCOORD_0", add_accessor(view, offsetof(Vertex, uv), count, "VEC2"));
        }
        if (geometry.has_colours()) {
            attributes.set("COLOR_0", add_accessor(view, offsetof(Vertex, colour), count, "VEC3"));
        }
        const std::size_t indices =
            file_.add_view(std::as_bytes(std::span(geometry.indices)), GlbBuilder::Target::indices);
        return fmt::format(
            R"("attributes":{},"indices":{})", compact_json(attributes),
            add_accessor(indices, 0, geometry.indices.size(), "SCALAR", unsigned_type));
    }

    void add_meshes() {
        std::vector<std::string> geometries;
        geometries.reserve(assembly_.geometries.size());
        for (const Assembly::Geometry& geometry : assembly_.geometries) {
            geometries.push_back(add_geometry(geometry));
        }
        for (const Assembly::Shape& shape : assembly_.shapes) {
            std::vector<std::string> primitives;
            primitives.reserve(shape.surfaces.size());
            for (const Assembly::Surface& surface : shape.surfaces) {
                primitives.push_back(fmt::format(R"({{{},"material":{}}})",
                                                 geometries[surface.geometry], surface.material));
            }
            file_.add("meshes", fmt::format(R"({{"name":{},"primitives":[{}]}})",
                                            compact_json(shape.name), fmt::join(primitives, ",")));
        }
    }

    std::size_t add_node(const Assembly::Placement& it) {
        std::string node = begin_node(it.name, it.position, it.yaw, it.extras);
        node += it.scale != glm::vec3(1)
                    ? fmt::format(R"(,"scale":[{},{},{}])", it.scale.x, it.scale.y, it.scale.z)
                    : "";
        return file_.add("nodes", fmt::format(R"({},"mesh":{}}})", node, it.shape));
    }

    std::vector<std::size_t> add_nodes(const std::vector<Assembly::Placement>& placements) {
        std::vector<std::size_t> nodes(placements.size());
        std::transform(placements.begin(), placements.end(), nodes.begin(),
                       [&](const Assembly::Placement& it) { return add_node(it); });
        return nodes;
    }

    template <typename Get>
    std::size_t add_column(const std::vector<const Assembly::Placement*>& placements,
                           const char* type, Get get) {
        std::string bytes;
        for (const Assembly::Placement* const placement : placements) {
            const auto vector = get(*placement);
            bytes.append(reinterpret_cast<const char*>(&vector), sizeof vector);
        }
        return add_accessor(file_.keep_view(std::move(bytes)), 0, placements.size(), type);
    }

    std::vector<std::size_t> add_instanced(const std::vector<Assembly::Placement>& placements) {
        std::vector<std::size_t> nodes;
        std::map<std::size_t, std::vector<const Assembly::Placement*>> by_shape;
        for (const Assembly::Placement& placement : placements) {
            if (placement.extras.empty()) {
                by_shape[placement.shape].push_back(&placement);
            } else {
                nodes.push_back(add_node(placement));
            }
        }
        for (const auto& [shape, all] : by_shape) {
            if (all.size() == 1) {
                nodes.push_back(add_node(*all.front()));
                continue;
            }
            const Value columns = Value::record(
                {{"TRANSLATION",
                  add_column(all, "VEC3", [](const auto& it) { return it.position; })},
                 {"ROTATION",
                  add_column(all, "VEC4", [](const auto& it) { return quaternion_of(it.yaw); })},
                 {"SCALE", add_column(all, "VEC3", [](const auto& it) { return it.scale; })}});
            extensions_.insert(instancing_extension);
            nodes.push_back(file_.add(
                "nodes", compact_json(Value::record(
                             {{"name", assembly_.shapes[shape].name + "_instances"},
                              {"mesh", shape},
                              {"extensions",
                               Value::record({{instancing_extension,
                                               Value::record({{"attributes", columns}})}})}}))));
        }
        return nodes;
    }

    std::vector<std::size_t> add_lights() {
        std::vector<std::size_t> nodes;
        for (const Light& light : assembly_.lights) {
            const float strength = std::max(greatest(light.colour), 1e-6F);
            const Value lamp = Value::record({{"type", "point"},
                                              {"color", light.colour / strength},
                                              {"intensity", strength * candelas},
                                              {"range", light.radius}});
            const auto index = std::find(lamps_.items().begin(), lamps_.items().end(), lamp) -
                               lamps_.items().begin();
            if (index == std::ssize(lamps_.items())) {
                lamps_.append(lamp);
            }
            extensions_.insert(lights_extension);
            nodes.push_back(
                file_.add("nodes", fmt::format(R"({},"extensions":{{"{}":{{"light":{}}}}}}})",
                                               begin_node(fmt::format("light_{}", nodes.size() + 1),
                                                          light.position, 0, {}),
                                               lights_extension, index)));
        }
        return nodes;
    }

    std::vector<std::size_t> add_markers() {
        std::vector<std::size_t> nodes;
        nodes.reserve(assembly_.markers.size());
        for (const Assembly::Mark& mark : assembly_.markers) {
            nodes.push_back(file_.add(
                "nodes", begin_node(mark.name, mark.position, mark.yaw, mark.extras) + "}"));
        }
        return nodes;
    }

    /// Adds it to `siblings`, unless it would have no children.
    void add_parent(const std::string& name, const std::vector<std::size_t>& children,
                    std::vector<std::size_t>& siblings) {
        if (!children.empty()) {
            siblings.push_back(
                file_.add("nodes", fmt::format(R"({{"name":{},"children":[{}]}})",
                                               compact_json(name), fmt::join(children, ","))));
        }
    }

    const Assembly& assembly_;
    std::vector<const Image*> textures_;
    GlbBuilder file_;
    std::set<std::string> extensions_;
    Value lamps_ = Value::list();
};

}  // namespace

void write_glb(const Assembly& assembly, bool has_instancing, const Sink& sink) {
    GlbWriter(assembly).write(has_instancing, sink);
}

}  // namespace undercroft
