#include "generators/api/undercroft.h"

#include <fmt/core.h>

#include <mutex>

#include "engine/core/json.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/data_folder.h"
#include "engine/platform/user_folders.h"
#include "generators/kit/material_names.h"
#include "generators/levels/registry.h"
#include "generators/recipe/layout_json.h"
#include "generators/recipe/recipe_format.h"
#include "generators/recipe/use.h"

namespace undercroft::v1 {
namespace {

/// Our own kinds of error are not part of the interface.
template <typename Work>
auto guarded(Work work) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        throw Error(error.what());
    }
}

Vector to_vector(glm::vec3 it) {
    return {it.x, it.y, it.z};
}

Position to_position(glm::dvec3 it) {
    return {it.x, it.y, it.z};
}

undercroft::ChunkCoord checked(ChunkCoord coord) {
    constexpr auto farthest = static_cast<std::int64_t>(world_limit_m / chunk_size_m);
    if (std::min(coord.x, coord.z) < -farthest || std::max(coord.x, coord.z) > farthest) {
        throw Error(fmt::format("The chunk {}, {} is more than {} chunks from the origin.", coord.x,
                                coord.z, farthest));
    }
    return {coord.x, coord.z};
}

using Textures = std::map<const Image*, std::shared_ptr<const Texture>>;

Textures textures_of(const Kit& kit, Palette palette) {
    Textures textures{{nullptr, nullptr}};
    for (const undercroft::Piece& piece : kit.pieces) {
        for (const undercroft::Mesh::Part& part : piece.mesh().parts) {
            if (const Image* const it = part.material_in(palette).texture.get();
                !textures.contains(it)) {
                textures[it] =
                    std::make_shared<const Texture>(Texture{it->width, it->height, it->rgba});
            }
        }
    }
    return textures;
}

Mesh to_mesh(const undercroft::Piece& piece, Palette palette, const Textures& textures) {
    Mesh mesh;
    for (const Vertex& it : piece.mesh().vertices) {
        mesh.vertices.push_back(
            {to_vector(it.position), to_vector(it.normal), to_vector(it.colour), it.uv.x, it.uv.y});
    }
    for (const undercroft::Mesh::Part& part : piece.mesh().parts) {
        const Material& it = part.material_in(palette);
        mesh.parts.push_back({it.name, to_vector(it.colour), to_vector(it.emission),
                              textures.at(it.texture.get()), it.cutoff, it.is_two_sided,
                              takes_tint(part.material, piece.module.has_value()),
                              glows_only_by_night(part.material), part.indices});
    }
    return mesh;
}

Collider to_collider(const OrientedBox& box) {
    Collider collider{.bottom = box.bottom};
    Vector* top = collider.top.data();
    for (const glm::vec2 corner : box.corners()) {
        *top++ = to_vector(top_at(box, corner));
    }
    return collider;
}

Ground to_ground(const undercroft::Ground& it) {
    const GridPoint size = it.heights.area().size();
    Ground ground{size.x, size.y, ground_spacing_m, it.sea_level, it.heights.values()};
    if (const std::optional<Shaft>& shaft = it.shaft) {
        ground.hole = {to_vector(at_height(shaft->mouth.min, shaft->top)),
                       to_vector(at_height(shaft->mouth.max, shaft->top))};
    }
    if (it.underside > std::numeric_limits<float>::lowest()) {
        ground.underside = it.underside;
    }
    return ground;
}

Instance to_instance(const undercroft::Instance& it, const Scene& scene, const Kit& kit) {
    Instance instance{
        it.id, it.piece, to_vector(it.position), it.yaw, to_vector(it.scale), to_vector(it.tint)};
    if (it.bend) {
        const Quad quad = it.bend.corners_of(on_plan(kit.pieces[it.piece].bounds));
        const auto corner = [&](std::size_t i) { return to_vector(at_height(quad.at(i), 0)); };
        instance.corners = {corner(0), corner(1), corner(2), corner(3)};
    }
    const UseInWords use = use_in_words(it, scene);
    instance.opens = use.opens;
    instance.key = use.key;
    return instance;
}

}  // namespace

struct Level::State {
    /// A recipe that `is_stored` opens whatever has become of its kit's pieces.
    State(Recipe recipe, const Folders& folders, bool is_stored)
        : assets(folders.assets.empty() ? data_folder() / "assets"
                                        : std::filesystem::path(folders.assets)) {
        KitLibrary kits = kit_library();
        std::optional<std::string> named_kit;
        if (!is_stored && !recipe.kit.empty()) {
            named_kit = recipe.kit = kits.identify(recipe.kit, folders.kit);
        }
        blueprint = prepare_blueprint(std::move(recipe), folders.kit, named_kit, kits, notices);
        if (!is_stored) {
            blueprint.recipe.check_prop_rules(*blueprint.kit);
        }

        level = blueprint.recipe.generate(blueprint.kit);
        for (const std::string& notice : level->traits().notices) {
            notices.push_back(notice);
        }
        for (const undercroft::Piece& it : blueprint.kit->pieces) {
            pieces.push_back({it.name, name_of(it.role), to_vector(it.bounds.min),
                              to_vector(it.bounds.max), it.solid});
        }
    }

    [[nodiscard]] KitLibrary kit_library() const {
        return KitLibrary(assets, kit_registry_folder());
    }

    std::filesystem::path assets;
    Notices notices;
    Blueprint blueprint;
    std::shared_ptr<const EditedLevel> level;
    std::vector<Piece> pieces;

    /// Copied when a mesh is first asked for, since many games bring their own.
    mutable Textures textures;
    mutable std::once_flag are_textures_copied;
};

Level::Level(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Level Level::generate(const std::string& generator, const std::string& seed,
                      const std::map<std::string, std::string>& parameters, const std::string& kit,
                      const Folders& folders) {
    return guarded([&] {
        const Generator& chosen = find_generator(generator);
        Recipe recipe{.generator = chosen.name,
                      .seed = read_seed(Setting(seed, "seed")),
                      .kit = kit,
                      .view = chosen.first_view};
        for (const auto& [key, text] : parameters) {
            recipe.set_parameters(
                Setting(Value::record({{key, typed_value(text, key)}}), "parameters"));
        }
        return Level(std::make_shared<const State>(recipe, folders, false));
    });
}

Level Level::from_recipe(const std::string& json, const Folders& folders) {
    return guarded([&] {
        return Level(std::make_shared<const State>(
            read_recipe(Setting(parse_json(json, "recipe"), "recipe")), folders, true));
    });
}

std::string Level::recipe() const {
    return pretty_json(write_recipe(state_->blueprint.recipe));
}

const std::vector<std::string>& Level::notices() const {
    return state_->notices;
}

const std::vector<Piece>& Level::pieces() const {
    return state_->pieces;
}

Mesh Level::mesh(std::size_t piece) const {
    if (piece >= pieces().size()) {
        throw Error(fmt::format("There is no piece {}: the kit has {}.", piece, pieces().size()));
    }
    const Kit& kit = *state_->blueprint.kit;
    const Palette palette = state_->blueprint.recipe.look.palette;
    std::call_once(state_->are_textures_copied,
                   [&] { state_->textures = textures_of(kit, palette); });
    return to_mesh(kit.pieces[piece], palette, state_->textures);
}

Start Level::start() const {
    const undercroft::Level::Start own = state_->level->start();
    return {to_position(own.feet), own.yaw};
}

std::optional<ChunkRange> Level::extent() const {
    if (const auto range = state_->level->extent()) {
        return ChunkRange{{range->first.x, range->first.z}, {range->last.x, range->last.z}};
    }
    return std::nullopt;
}

Chunk Level::chunk(ChunkCoord coord) const {
    const undercroft::ChunkCoord own = checked(coord);
    const std::shared_ptr<const Scene> scene =
        guarded([&] { return state_->level->build_chunk(own); });
    Chunk chunk{to_position(own.corner())};
    for (const undercroft::Instance& it : scene->instances) {
        chunk.instances.push_back(to_instance(it, *scene, *state_->blueprint.kit));
    }
    for (const undercroft::Light& it : scene->lights) {
        chunk.lights.push_back({to_vector(it.position), to_vector(it.colour), it.radius});
    }
    for (const OrientedBox& it : scene->colliders) {
        chunk.colliders.push_back(to_collider(it));
    }
    if (const auto& ground = scene->ground) {
        chunk.ground = to_ground(*ground);
    }
    return chunk;
}

std::string Level::layout(const ChunkRange& range) const {
    return guarded([&] {
        const auto extent = state_->level->extent();
        const undercroft::ChunkRange wanted{checked(range.first), checked(range.last)};
        const undercroft::ChunkRange region = wanted.clipped(extent.value_or(wanted));
        if (region.width() <= 0 || region.depth() <= 0) {
            throw Error("The range holds none of the level's chunks.");
        }
        if (!extent) {
            check_region_size(region);
        }
        std::string json;
        ThreadPool workers;
        Notices unheard;
        write_layout_json({for_sharing(state_->blueprint.recipe, state_->kit_library(), unheard),
                           state_->blueprint.kit},
                          state_->level, region, workers, ignore_progress,
                          [&](std::string_view text) { json += text; });
        return json;
    });
}

std::vector<std::string> generator_names() {
    return undercroft::generator_names();
}

std::string version() {
    return UNDERCROFT_VERSION;
}

}  // namespace undercroft::v1
